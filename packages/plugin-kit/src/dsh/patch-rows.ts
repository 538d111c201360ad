// DSH applies one row of `cordis.patch.yml` to a plugin, and drops in silence whatever else was meant for it.
import { isDeepStrictEqual } from 'node:util'
import type { Text } from '@dsh-approvals/risk-core'
import { isMapping, resembles, shown } from '../storage/settings.ts'
import { service, type Context } from './types.ts'

type Row = Record<string, unknown>

/** What DSH's loader holds: every layer's rows in the order applied, and the plugins that they can address. */
export interface Patches {
  rows: Row[]
  plugins: { id?: string; name?: string }[]
}

/** Whose rows to look for. */
export interface Addressee {
  /** Its row id. */
  name: string
  /** The keys at the top of its config. */
  configKeys: string[]
  /** The row ids of older plugins whose config it understands. */
  formerIds?: string[]
}

/** A plugin's config as its author meant it. */
export interface RowConfig {
  config: unknown
  /** What DSH would have dropped, and how to write it. */
  slips: Text[]
}

export function patchesOf(ctx: Context): Patches {
  const plugins = [...(service(ctx, 'loader')?.entries?.() ?? [])].map(({ options }) => options)
  const lists = plugins.map(({ config }) => (isMapping(config) ? config['patches'] : undefined))
  return { rows: lists.filter(Array.isArray).flat().filter(isMapping), plugins }
}

/** Adds to the config that DSH `applied` whatever else the rows meant for this plugin. */
export function configAsMeant(applied: unknown, { rows, plugins }: Patches, addressee: Addressee): RowConfig {
  const { name } = addressee
  const targetOf = (row: Row) =>
    plugins.find((plugin) => plugin.id === row['id'] && (!row['name'] || plugin.name === row['name']))
  const slips: Text[] = []
  const parts: unknown[] = []
  const own: unknown[] = []
  let afterOurs = false

  for (const row of rows) {
    const target = row['id'] === undefined ? undefined : targetOf(row)
    const isOurs: boolean = !row['insert'] && (target ? target.id === name : isMeantFor(addressee, row, afterOurs))
    afterOurs = isOurs
    if (!isOurs || (!target && row['disabled'] === true)) continue
    const misplaced = misplacedIn(row, addressee)
    if (target && 'config' in row) own.push(row['config'])
    if (!target && row['config']) parts.push(row['config'])
    if (!target && (row['config'] || misplaced.length > 0)) slips.push(wrongAddress(row, name))
    for (const [key, value] of misplaced) {
      parts.push(resembles(key, 'config') ? value : { [key]: value })
      slips.push(wrongLevel(key, name))
    }
  }

  const replaced = own.slice(0, -1).filter((config) => !isDeepStrictEqual(merge(config, own.at(-1)), own.at(-1)))
  const overruled = own.slice(0, -1).filter((config) => !isDeepStrictEqual(merge(own.at(-1), config), own.at(-1)))
  if (replaced.length + overruled.length > 0) slips.push(secondRow(name))
  return { config: [...parts, ...replaced, applied].reduce((earlier, later) => merge(earlier, later)), slips }
}

/** Whether a row that DSH could match to no plugin was meant for this one. A stray dash cuts a row from its id. */
function isMeantFor({ name, formerIds = [] }: Addressee, row: Row, afterOurs: boolean): boolean {
  const addresses = Object.entries(row)
    .flatMap(([key, value]) => (/^(id|name)$/i.test(key) && typeof value === 'string' ? [value] : []))
    .map((address) => address.replace(/^.*\//, ''))
  const names = [name, `dsh-${name}`, `dsh-approvals-${name}`, ...formerIds]
  return addresses.length === 0 ? afterOurs : addresses.some((typed) => names.some((one) => resembles(typed, one)))
}

/** The settings that stand level with `config:`, and a `config:` that is misspelt. */
const misplacedIn = (row: Row, { configKeys }: Addressee) =>
  Object.entries(row).filter(
    ([key]) =>
      !/^(id|name|config|disabled)$/.test(key) && ['config', ...configKeys].some((known) => resembles(key, known)),
  )

/** Later values win and lists add up, as deep as any config of ours goes. */
function merge(earlier: unknown, later: unknown, depth = 3): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...new Set([...later, ...earlier])]
  if (depth === 0 || !isMapping(earlier) || !isMapping(later)) return later ?? earlier
  const keys = Object.keys({ ...earlier, ...later })
  return Object.fromEntries(keys.map((key) => [key, merge(earlier[key], later[key], depth - 1)]))
}

function wrongAddress(row: Row, name: string): Text {
  const [key, value] = Object.entries(row).find(([one, typed]) => /^(id|name)$/i.test(one) && typed !== name) ??
    Object.entries(row)[0] ?? ['id', undefined]
  const typed = `${key}: ${shown(value)}`
  return {
    en: `DSH matches the row with ${typed} to no plugin, so it is taken as this one's. Write one row that starts "- id: ${name}" and has only "config:" under it.`,
    zh: `DSH 无法把含 ${typed} 的那一行对应到任何插件，已按本插件的配置处理。请只写一行以“- id: ${name}”开头的配置，其下只放“config:”。`,
  }
}

const wrongLevel = (key: string, name: string): Text => ({
  en: `${key} stands beside "id:", where DSH ignores it, and is taken as config. Indent every setting under "config:", as in - { id: ${name}, config: { ${resembles(key, 'config') ? '…' : `${key}: …`} } }`,
  zh: `${key} 与“id:”同级，DSH 会忽略它，现已按配置处理。请把所有设置缩进到“config:”之下，如 - { id: ${name}, config: { ${resembles(key, 'config') ? '…' : `${key}: …`} } }`,
})

const secondRow = (name: string): Text => ({
  en: `there is more than one "- id: ${name}" row, and DSH keeps only the last. They are merged, and the later value wins. Put every setting under one row's "config:".`,
  zh: `存在多行“- id: ${name}”，而 DSH 只保留最后一行。现已合并处理，以靠后的值为准。请把所有设置写在同一行的“config:”之下。`,
})
