// Reads what a person typed into a config row or a settings file, key by key, so that one slip costs nothing else.
import type { Text } from '@dsh-approvals/risk-core'
import { closest, distance } from 'fastest-levenshtein'
import * as z from 'zod/mini'
import type { Problem } from '../common/status.ts'
import { cannotBe, formsOf, isMapping, shownKey, type Syntax } from './wording.ts'

/** What a key accepts, valid values to show a person, and what those leave unsaid. */
export type Setting<T> = readonly [schema: z.ZodMiniType<T>, examples: readonly T[], rule?: Text]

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

export const flag: Setting<boolean> = [z.boolean(), [true, false]]

export const oneOf = <const T extends string>(...choices: T[]): Setting<T> => [z.enum(choices), choices]

const bare = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

/** Whether `typed` is `name`, give or take case, punctuation and a slip or two of the fingers. */
export const resembles = (typed: string, name: string): boolean =>
  distance(bare(typed.slice(0, 100)), bare(name)) <= Math.min(2, name.length / 2)

const isSetting = (field: Setting<unknown> | Fields): field is Setting<unknown> => Array.isArray(field)

/** A key, by its path from the top. */
interface Place {
  path: string[]
  field: Setting<unknown> | Fields
}

const placesIn = (group: Fields, above: string[] = []): Place[] =>
  Object.entries(group).flatMap(([key, field]) => [
    { path: [...above, key], field },
    ...(isSetting(field) ? [] : placesIn(field, [...above, key])),
  ])

const accepts = ({ field }: Place, value: unknown) => isSetting(field) && field[0].safeParse(value).success

/** A group is shown by its first key, and a choice that was made rightly by itself. */
function examplesOf(field: Place['field'], typed?: unknown): readonly unknown[] {
  if (isSetting(field)) return field[1].includes(typed) ? [typed] : field[1]
  return Object.entries(field)
    .slice(0, 1)
    .flatMap(([key, first]) => examplesOf(first).map((example) => ({ [key]: example })))
}

const COLON: Text = {
  en: 'A key ends in an ASCII colon and a space.',
  zh: '键名后应是英文冒号加一个空格。',
}

/** The valid values in `raw`, and each slip in it. */
export function readSettings<F extends Fields>(
  fields: F,
  raw: unknown,
  syntax: Syntax = 'yaml',
): { values: Values<F>; slips: Slip[] } {
  const slips: Slip[] = []

  function wrong(path: string[], value: unknown, field: Place['field']): void {
    const [meant, key] = [path.join('.'), path.at(-1) ?? '']
    const why = isSetting(field) ? field[2] : typeof value === 'string' && /[:：]/.test(value) ? COLON : undefined
    const text = cannotBe(meant, value, formsOf([key], examplesOf(field), syntax), why)
    slips.push({ kind: 'wrong-value', meant, key, value, text })
  }

  function readGroup(group: Fields, given: Record<string, unknown>, above: string[]): Record<string, unknown> {
    const keys = Object.keys(group)
    const typedAs = new Map(keys.filter((key) => Object.hasOwn(given, key)).map((key) => [key, key]))
    for (const [typed, value] of Object.entries(given)) {
      if (keys.includes(typed) || value === undefined) continue
      const respelled = keys.find((key) => bare(key) === bare(typed) && !typedAs.has(key))
      if (respelled) typedAs.set(respelled, typed)
      slips.push(straySlip({ fields, above, syntax }, typed, value, respelled !== undefined))
    }

    const values: Record<string, unknown> = {}
    for (const [key, field] of Object.entries(group)) {
      const typed = typedAs.get(key)
      const value = typed === undefined ? undefined : (given[typed] ?? undefined)
      if (isSetting(field)) {
        const parsed = value === undefined ? undefined : field[0].safeParse(value)
        if (parsed?.success) values[key] = parsed.data
        else if (parsed) wrong([...above, key], value, field)
      } else {
        if (value !== undefined && !isMapping(value)) wrong([...above, key], value, field)
        values[key] = readGroup(field, isMapping(value) ? value : {}, [...above, key])
      }
    }
    return values
  }

  if (raw !== undefined && raw !== null && !isMapping(raw)) wrong(['config'], raw, fields)
  return { values: readGroup(fields, isMapping(raw) ? raw : {}, []) as Values<F>, slips }
}

const TOP: Record<Syntax, Text> = {
  yaml: { en: 'Directly under "config:"', zh: '在“config:”的下一级' },
  json: { en: 'Inside the outermost braces', zh: '在最外层的花括号内' },
}

/** Says what to write for a key that is not exactly one of those under `above`. */
function straySlip(
  { fields, above, syntax }: { fields: Fields; above: string[]; syntax: Syntax },
  typed: string,
  value: unknown,
  respelled: boolean,
): Slip {
  const places = placesIn(fields)
  const nameOf = ({ path }: Place) => path.at(-1) ?? ''
  const here = places.filter(({ path }) => path.slice(0, -1).join() === above.join())
  const stray = [...above, shownKey(typed)].join('.')
  const slip = { kind: respelled ? 'respelled' : 'unknown-key', key: typed, value } as const

  const same = here.find((place) => bare(nameOf(place)) === bare(typed))
  const elsewhere = places.filter((place) => [nameOf(place), place.path.join('')].map(bare).includes(bare(typed)))
  const moved = same ? undefined : (elsewhere.find((place) => accepts(place, value)) ?? elsewhere[0])
  if (moved) {
    const forms = formsOf(moved.path, examplesOf(moved.field, value), syntax)
    const text = {
      en: `${stray} is not read where it stands. ${TOP[syntax].en}, write it as ${forms.en}`,
      zh: `${stray} 写在这里不会生效。请${TOP[syntax].zh}写成 ${forms.zh}`,
    }
    return { ...slip, meant: moved.path.join('.'), text }
  }

  const keys = here.map(nameOf)
  const alike = keys.filter((key) => bare(typed).startsWith(bare(key).slice(0, 4)))
  const key = same ? nameOf(same) : closest(typed.slice(0, 100), alike.length > 0 ? alike : keys)
  const meant = [...above, key].join('.')
  const forms = formsOf([key], examplesOf(here[keys.indexOf(key)]?.field ?? {}, value), syntax)
  const text = respelled
    ? {
        en: `${stray} is taken as ${meant}. Write it as ${forms.en}`,
        zh: `${stray} 已按 ${meant} 处理。请写成 ${forms.zh}`,
      }
    : {
        en: `there is no key ${stray}. The keys here are ${keys.join(', ')}. Valid example: ${forms.en}`,
        zh: `不存在 ${stray} 这个键。此处可用的键有 ${keys.join('、')}。正确示例：${forms.zh}`,
      }
  return { ...slip, meant: resembles(typed, key) ? meant : undefined, text }
}
