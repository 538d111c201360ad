// DSH applies one row of `cordis.patch.yml` to a plugin, and drops in silence whatever else was meant for it.
import { isDeepStrictEqual } from 'node:util'
import type { Text } from '@dsh-approvals/risk-core'
import { resembles } from '../storage/settings.ts'
import { isMapping, shown, shownKey } from '../storage/wording.ts'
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
  let above: Above

  for (const row of rows) {
    const target = row['id'] === undefined ? undefined : targetOf(row)
    const isOurs: boolean = !row['insert'] && (target ? target.id === name : isMeantFor(addressee, row, above))
    above = isOurs ? 'ours' : 'id' in row && !('config' in row) ? 'bare id' : undefined
    if (!isOurs || (!target && row['disabled'] === true)) continue
    const misplaced = misplacedIn(row, addressee)
    if (target && 'config' in row) own.push(row['config'])
    if (!target && row['config']) parts.push(row['config'])
    if (!target && (row['config'] || misplaced.length > 0)) slips.push(wrongAddress(row, name))
    for (const [key, value] of misplaced) {
      const isSetting = addressee.configKeys.some((known) => resembles(key, known))
      parts.push(isSetting ? { [key]: value } : value)
      if (isSetting || target) slips.push(isSetting ? wrongLevel(key) : wrongHolder(key))
    }
  }

  const replaced = own.slice(0, -1).filter((config) => !isDeepStrictEqual(merge(config, own.at(-1)), own.at(-1)))
  const overruled = own.slice(0, -1).filter((config) => !isDeepStrictEqual(merge(own.at(-1), config), own.at(-1)))
  if (replaced.length + overruled.length > 0) slips.push(secondRow(name))
  return { config: [...parts, ...replaced, applied].reduce((earlier, later) => merge(earlier, later)), slips }
}

/** The row before: this plugin's, or another's id with no config. A stray dash cuts a config from its id. */
type Above = 'ours' | 'bare id' | undefined

/** Whether a row that DSH could match to no plugin was meant for this one. */
function isMeantFor({ name, formerIds = [], configKeys }: Addressee, row: Row, above: Above): boolean {
  const addresses = Object.entries(row)
    .flatMap(([key, value]) => (/^(id|name)$/i.test(key) && typeof value === 'string' ? [value] : []))
    .map((address) => address.replace(/^.*\//, ''))
  const names = [name, `dsh-${name}`, `dsh-approvals-${name}`, ...formerIds]
  if (addresses.some((typed) => names.some((one) => resembles(typed, one)))) return true
  if (addresses.length === 0 && above) return above === 'ours'
  // With no address, or a piece of ours such as `ledger`, it goes by what the row sets.
  const isPiece = (typed: string) => `dsh-approvals-${name}`.includes(typed.toLowerCase())
  return addresses.every(isPiece) && [row, ...Object.values(row)].some((one) => holdsSettings(one, configKeys))
}

const holdsSettings = (value: unknown, configKeys: string[]) =>
  isMapping(value) && configKeys.some((key) => Object.hasOwn(value, key))

/** The settings that stand level with `config:`, and a `config:` under another name. */
const misplacedIn = (row: Row, { configKeys }: Addressee) =>
  Object.entries(row).filter(
    ([key, value]) =>
      !/^(id|name|config|disabled|inject|intercept|isolate)$/.test(key) &&
      (['config', ...configKeys].some((known) => resembles(key, known)) || holdsSettings(value, configKeys)),
  )

/** Later values win and lists add up, as deep as any config of ours goes. */
function merge(earlier: unknown, later: unknown, depth = 3): unknown {
  const both = [later, earlier]
  if (both.some(Array.isArray) && both.every((one) => Array.isArray(one) || typeof one === 'string'))
    return [...new Set(both.flat())]
  if (depth === 0 || !isMapping(earlier) || !isMapping(later)) return later ?? earlier
  const keys = Object.keys({ ...earlier, ...later })
  return Object.fromEntries(keys.map((key) => [key, merge(earlier[key], later[key], depth - 1)]))
}

function wrongAddress(row: Row, name: string): Text {
  const [key, value] = Object.entries(row).find(([one, typed]) => /^(id|name)$/i.test(one) && typed !== name) ??
    Object.entries(row)[0] ?? ['id', undefined]
  const typed = `${shownKey(key)}:${typeof value === 'string' ? ` ${shown(value)}` : ''}`
  return {
    en: `DSH matches the row with ${typed} to no plugin, so it is taken as this one's. Write one row that starts "- id: ${name}" and has only "config:" under it.`,
    zh: `DSH 无法把含 ${typed} 的那一行对应到任何插件，已按本插件的配置处理。请只写一行以“- id: ${name}”开头的配置，其下只放“config:”。`,
  }
}

const wrongLevel = (key: string): Text => ({
  en: `${shownKey(key)} stands beside "id:", where DSH ignores it, and is taken as config. Put it on a line below "config:", two plain spaces further in.`,
  zh: `${shownKey(key)} 与“id:”同级，DSH 会忽略它，现已按配置处理。请把它写在“config:”的下一行，并比“config:”多缩进两个半角空格。`,
})

const wrongHolder = (key: string): Text => ({
  en: `${shownKey(key)} stands beside "id:", where DSH ignores it, and is taken as config. Rename it to "config:".`,
  zh: `${shownKey(key)} 与“id:”同级，DSH 会忽略它，现已按配置处理。请把它改名为“config:”。`,
})

const secondRow = (name: string): Text => ({
  en: `there is more than one "- id: ${name}" row, in the profile's cordis.patch.yml and the one in DSH's home together, and DSH keeps only the last. They are merged, and the later value wins. Put every setting under one row's "config:".`,
  zh: `profile 和 DSH 主目录下的 cordis.patch.yml 中共有多行“- id: ${name}”，而 DSH 只保留最后一行。现已合并处理，以靠后的值为准。请把所有设置写在同一行的“config:”之下。`,
})
