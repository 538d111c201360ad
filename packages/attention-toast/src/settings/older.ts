// The settings of dsh-approval-toast and dsh-attention-toast. They clamped numbers and ignored what was mistyped.
import { isMapping } from '@dsh-approvals/plugin-kit/storage'
import { Color, parseSettings } from './parse.ts'
import { KINDS, MAX_SESSIONS, RANGES, type Settings } from './settings.ts'

type Raw = Record<string, unknown>

const record = (value: unknown): Raw => (isMapping(value) ? value : {})
const valid = (raw: Raw): Partial<Settings> => parseSettings(raw).settings

function clamped(raw: Raw, key: keyof typeof RANGES): Raw {
  const value = raw[key]
  const [min, max] = RANGES[key]
  return typeof value === 'number' ? { [key]: Math.min(max, Math.max(min, Math.floor(value))) } : {}
}

/** From `storages/<plugin>/config.json`. */
export function fromOlderFile(raw: Raw): Partial<Settings> {
  const palettes = KINDS.flatMap((kind) => {
    const parts = Object.entries(record(record(raw['colors'])[kind])).filter(
      ([part, color]) => ['bg', 'fg', 'accent'].includes(part) && Color.safeParse(color).success,
    )
    return parts.length > 0 ? [[kind, Object.fromEntries(parts)] as const] : []
  })
  return valid({
    locale: raw['locale'],
    ...clamped(raw, 'width'),
    ...clamped(raw, 'durationMs'),
    ...clamped(raw, 'maxVisible'),
    ...(palettes.length > 0 && { customColors: true, colors: Object.fromEntries(palettes) }),
  })
}

/** From the browser's `dsh-attention-toast:config`. */
export function fromOlderBrowser(raw: Raw): Partial<Settings> {
  const types = record(raw['types'])
  const ids = (value: unknown) =>
    Array.isArray(value) ? value.filter((id) => typeof id === 'string').slice(-MAX_SESSIONS) : undefined
  return {
    // The earliest keys count only where their successors are missing or invalid.
    ...((raw['taskMode'] === 'balanced' || raw['sidelineMode'] === 'per-session') && { taskMode: 'balanced' }),
    ...(raw['notifyCurrent'] === true && { currentSession: 'always' }),
    ...valid({
      enabled: raw['enabled'],
      taskMode: raw['mainlineMode'],
      currentSession: raw['currentSessionMode'],
      waitForSubagents: raw['waitForSubagents'],
      notifySubagents: raw['notifySubagents'],
      completed: types['completed'],
      failed: types['failed'],
      question: types['question'],
      permission: raw['approvalToasts'] === false ? false : types['permission'],
      ...clamped(record(raw['toast']), 'durationMs'),
      ...clamped(record(raw['toast']), 'maxVisible'),
      marked: ids(raw['mainlineSessionIds']),
      muted: ids(raw['mutedSessionIds']),
    }),
  }
}
