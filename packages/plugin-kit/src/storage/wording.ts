// How a message quotes what was typed, and spells what to type instead.
import { inspect } from 'node:util'
import type { Text } from '@dsh-approvals/risk-core'
import { replaceHidden } from '@dsh-approvals/risk-core/text'
import type { Problem } from '../common/status.ts'

export type Syntax = 'yaml' | 'json'

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const escaped = (char: string) => `\\u${char.codePointAt(0)?.toString(16).padStart(4, '0')}`

/** A value for a message, whatever it is: YAML can make a list that contains itself. */
export const shown = (value: unknown): string =>
  replaceHidden(
    (typeof value === 'string' ? JSON.stringify(value) : inspect(value, { breakLength: Infinity })).slice(0, 120),
    escaped,
  )

/** A key for a message. One with a space in it, seen or unseen, is quoted. */
export const shownKey = (key: string): string => (/[\p{Z}\p{C}]/u.test(key) ? shown(key) : key.slice(0, 100))

function yaml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(yaml).join(', ')}]`
  if (isMapping(value)) return `{ ${entries(value, 'yaml')} }`
  if (typeof value !== 'string' || /^[a-z][\w-]*$/i.test(value)) return String(value)
  return `'${value.replaceAll("'", "''")}'`
}

const entries = (mapping: object, syntax: Syntax): string =>
  syntax === 'json'
    ? JSON.stringify(mapping, null, 1).replace(/\n */g, ' ').slice(2, -2)
    : Object.entries(mapping)
        .map(([key, value]) => `${key}: ${yaml(value)}`)
        .join(', ')

/** The ways to set the key at `path`, each of which can be pasted as it is. */
export function formsOf(path: string[], values: readonly unknown[], syntax: Syntax = 'yaml'): Text {
  const forms = values.map((value) =>
    entries(path.reduceRight((inner, key) => ({ [key]: inner }), value) as object, syntax),
  )
  return { en: forms.join(' or '), zh: forms.join(' 或 ') }
}

/** The sentence for a value that a key cannot have. */
export const cannotBe = (path: string, value: unknown, forms: Text, why?: Text): Problem => ({
  en: `${path} cannot be ${shown(value)}.${why ? ` ${why.en}` : ''} Valid example: ${forms.en}`,
  zh: `${path} 不能是 ${shown(value)}。${why?.zh ?? ''}正确示例：${forms.zh}`,
  unquoted: {
    en: `${path} has a wrong value. Valid example: ${forms.en}`,
    zh: `${path} 的值有误。正确示例：${forms.zh}`,
  },
})
