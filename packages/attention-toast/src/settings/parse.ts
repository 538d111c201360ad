import type { Text } from '@dsh-approvals/risk-core'
import * as z from 'zod/mini'
import { KINDS, MAX_SESSIONS, RANGES, type Settings } from './settings.ts'

interface Field<T> {
  schema: z.ZodMiniType<T>
  expected: string
}

const flag: Field<boolean> = { schema: z.boolean(), expected: 'true | false' }
const oneOf = <const T extends string>(...values: T[]): Field<T> => ({
  schema: z.enum(values),
  expected: values.join(' | '),
})
const within = ([min, max]: readonly [number, number]): Field<number> => ({
  schema: z.int().check(z.gte(min), z.lte(max)),
  expected: `${min}–${max}`,
})
export const SessionId = z.string().check(z.maxLength(200))
const sessions: Field<string[]> = {
  schema: z.array(SessionId).check(z.maxLength(MAX_SESSIONS)),
  expected: `["session-…"] (≤ ${MAX_SESSIONS})`,
}
/** Anything else could fetch a URL from a style. */
export const Color = z.string().check(z.regex(/^#([\da-f]{3}|[\da-f]{6})$/i))

const FIELDS: { [K in keyof Settings]-?: Field<Settings[K]> } = {
  enabled: flag,
  taskMode: oneOf('mainline', 'balanced', 'silent'),
  currentSession: oneOf('hidden', 'unfocused', 'always'),
  waitForSubagents: flag,
  notifySubagents: flag,
  permission: flag,
  question: flag,
  blocked: flag,
  failed: flag,
  completed: flag,
  reminderMs: within(RANGES.reminderMs),
  private: flag,
  sound: flag,
  channel: oneOf('auto', 'page', 'browser', 'host'),
  width: within(RANGES.width),
  durationMs: within(RANGES.durationMs),
  maxVisible: within(RANGES.maxVisible),
  customColors: flag,
  colors: {
    schema: z.partialRecord(z.enum(KINDS), z.partialRecord(z.enum(['bg', 'fg', 'accent']), Color)),
    expected: '{ "completed": { "bg": "#12351f", "fg": "#e6f4ea", "accent": "#2ea043" } }',
  },
  marked: sessions,
  muted: sessions,
  locale: oneOf('en', 'zh'),
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The valid settings in `raw`, and a sentence for each key that is not. One bad value costs no other. */
export function parseSettings(raw: Record<string, unknown>): { settings: Partial<Settings>; faults: Text[] } {
  const settings: Record<string, unknown> = {}
  const faults: Text[] = []
  for (const [key, value] of Object.entries(raw)) {
    if (value === undefined) continue
    const field = Object.hasOwn(FIELDS, key) ? FIELDS[key as keyof Settings] : undefined
    const got = JSON.stringify(value).slice(0, 80)
    if (field?.schema.safeParse(value).success) settings[key] = value
    else if (field) {
      faults.push({
        en: `${key} must be ${field.expected}, not ${got}.`,
        zh: `${key} 应为 ${field.expected}，实际为 ${got}。`,
      })
    } else faults.push({ en: `${key} is not a setting.`, zh: `${key} 不是有效的设置项。` })
  }
  // Someone who mistyped this one wanted it on, and a toast cannot be unseen.
  if (raw['private'] !== undefined) settings['private'] ??= true
  return { settings, faults }
}

/** The plugin's patch row: `toast.spawn`, and any setting as a default for the settings page to override. */
export function parseRow(raw: unknown): { spawn: boolean; settings: Partial<Settings>; faults: Text[] } {
  const { toast, ...rest } = isRecord(raw) ? raw : {}
  const { settings, faults } = parseSettings(rest)
  const spawn = toast === undefined || toast === null ? true : isRecord(toast) ? (toast['spawn'] ?? true) : undefined
  if (typeof spawn !== 'boolean') {
    faults.push({ en: 'toast must be { spawn: true | false }.', zh: 'toast 应为 { spawn: true | false }。' })
  }
  if (raw !== undefined && raw !== null && !isRecord(raw)) {
    faults.push({ en: 'config must be a mapping.', zh: 'config 应为键值映射。' })
  }
  return { spawn: spawn === true, settings, faults }
}

/** Throws unless the text is a JSON object. An empty file holds nothing to lose, so it counts as one. */
export function parseObject(text: string): Record<string, unknown> {
  const value: unknown = JSON.parse(text.trim() || '{}')
  if (!isRecord(value)) throw new Error('expected a JSON object')
  return value
}
