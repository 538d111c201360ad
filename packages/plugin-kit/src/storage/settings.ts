// Reads what a person typed into a config row or a settings file, key by key, so that one slip costs nothing else.
import { inspect } from 'node:util'
import type { Text } from '@dsh-approvals/risk-core'
import { closest, distance } from 'fastest-levenshtein'
import * as z from 'zod/mini'
import type { Problem } from '../common/status.ts'

/** What a key accepts, and a valid value as a person would type it. */
export type Setting<T> = readonly [schema: z.ZodMiniType<T>, example: string]

export interface Fields {
  readonly [key: string]: Setting<unknown> | Fields
}

/** A key that is absent, empty or wrong has no value. A group of keys is always there. */
export type Values<F extends Fields> = {
  -readonly [K in keyof F as F[K] extends Setting<unknown> ? K : never]?: F[K] extends Setting<infer T> ? T : never
} & {
  -readonly [K in keyof F as F[K] extends Setting<unknown> ? never : K]: F[K] extends Fields ? Values<F[K]> : never
}

export interface Slip {
  /** `respelled`: only case or punctuation differed, and the value was used. */
  kind: 'respelled' | 'unknown-key' | 'wrong-value'
  /** The path of the key that was probably meant, such as `gate.action`. Undefined when none is near. */
  meant?: string
  /** The key as typed. */
  key: string
  value: unknown
  /** Names the slip and gives a valid example. */
  text: Problem
}

export const flag: Setting<boolean> = [z.boolean(), 'true | false']

export const oneOf = <const T extends string>(...choices: T[]): Setting<T> => [z.enum(choices), choices.join(' | ')]

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** A value for a message, whatever it is: YAML can make a list that contains itself. */
export const shown = (value: unknown): string =>
  (typeof value === 'string' ? JSON.stringify(value) : inspect(value, { breakLength: Infinity })).slice(0, 120)

const bare = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

/** Whether `typed` is `name`, give or take case, punctuation and a slip or two of the fingers. */
export const resembles = (typed: string, name: string): boolean =>
  distance(bare(typed.slice(0, 100)), bare(name)) <= Math.min(2, name.length / 2)

const isSetting = (field: Setting<unknown> | Fields): field is Setting<unknown> => Array.isArray(field)

function exampleOf(key: string, field: Setting<unknown> | Fields): string {
  if (isSetting(field)) return `${key}: ${field[1]}`
  const [first] = Object.entries(field)
  return `${key}: { ${first ? exampleOf(...first) : ''} }`
}

/** The sentence for a value that a key cannot have. */
export const cannotBe = (path: string, value: unknown, example: string, why?: Text): Problem => ({
  en: `${path} cannot be ${shown(value)}.${why ? ` ${why.en}` : ''} Valid example: ${example}`,
  zh: `${path} 不能是 ${shown(value)}。${why?.zh ?? ''}正确示例：${example}`,
  unquoted: {
    en: `${path} has a wrong value. Valid example: ${example}`,
    zh: `${path} 的值有误。正确示例：${example}`,
  },
})

/** The valid values in `raw`, and each slip in it. `name` is what to call the whole, if it is not a mapping. */
export function readSettings<F extends Fields>(
  fields: F,
  raw: unknown,
  name = 'config',
): { values: Values<F>; slips: Slip[] } {
  const slips: Slip[] = []
  const wrong = (path: string, key: string, value: unknown, field: Setting<unknown> | Fields) =>
    slips.push({ kind: 'wrong-value', meant: path, key, value, text: cannotBe(path, value, exampleOf(key, field)) })

  function readGroup(group: Fields, given: Record<string, unknown>, prefix: string): Record<string, unknown> {
    const typedAs = spellingsIn(group, given, prefix, slips)
    const values: Record<string, unknown> = {}
    for (const [key, field] of Object.entries(group)) {
      const typed = typedAs.get(key)
      const value = typed === undefined ? undefined : (given[typed] ?? undefined)
      if (isSetting(field)) {
        const parsed = value === undefined ? undefined : field[0].safeParse(value)
        if (parsed?.success) values[key] = parsed.data
        else if (parsed) wrong(prefix + key, key, value, field)
      } else {
        if (value !== undefined && !isMapping(value)) wrong(prefix + key, key, value, field)
        values[key] = readGroup(field, isMapping(value) ? value : {}, `${prefix}${key}.`)
      }
    }
    return values
  }

  if (raw !== undefined && raw !== null && !isMapping(raw)) wrong(name, name, raw, fields)
  return { values: readGroup(fields, isMapping(raw) ? raw : {}, '') as Values<F>, slips }
}

/** How each of a group's keys was typed. Adds a slip for every key that is not exactly one of them. */
function spellingsIn(group: Fields, given: Record<string, unknown>, prefix: string, slips: Slip[]) {
  const keys = Object.keys(group)
  const typedAs = new Map(keys.filter((key) => Object.hasOwn(given, key)).map((key) => [key, key]))
  for (const [typed, value] of Object.entries(given)) {
    if (keys.includes(typed) || value === undefined) continue
    const nearest = keys.find((key) => bare(key) === bare(typed))
    const key = nearest ?? closest(typed.slice(0, 100), keys)
    const example = exampleOf(key, group[key] ?? {})
    const [stray, path] = [prefix + typed.slice(0, 100), prefix + key]
    if (nearest && !typedAs.has(key)) {
      typedAs.set(key, typed)
      const text = {
        en: `${stray} is taken as ${path}. Write it as ${example}`,
        zh: `${stray} 已按 ${path} 处理。请写成 ${example}`,
      }
      slips.push({ kind: 'respelled', meant: path, key: typed, value, text })
    } else {
      const text = {
        en: `there is no key ${stray}. The keys here are ${keys.join(', ')}. Valid example: ${example}`,
        zh: `不存在 ${stray} 这个键。此处可用的键有 ${keys.join('、')}。正确示例：${example}`,
      }
      slips.push({ kind: 'unknown-key', meant: resembles(typed, key) ? path : undefined, key: typed, value, text })
    }
  }
  return typedAs
}
