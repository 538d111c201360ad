import type { Text } from '@dsh-approvals/risk-core'

const formats = new Map<string, Intl.DateTimeFormat>()

/** A time in the local zone. One that is no time is shown as it was recorded. */
export function localTime(
  ts: string | number | null,
  language: keyof Text,
  options: Intl.DateTimeFormatOptions,
): string {
  const time = new Date(ts ?? NaN)
  if (Number.isNaN(time.getTime())) return String(ts ?? '—')
  const key = language + JSON.stringify(options)
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(language, { hourCycle: 'h23', ...options }))
  return formats.get(key)!.format(time)
}

export function shortTime(ts: string | null, language: keyof Text): string {
  const year = new Date(ts ?? NaN).getFullYear() === new Date().getFullYear() ? undefined : 'numeric'
  return localTime(ts, language, { year, month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' })
}

export const count = (value: number): string => value.toLocaleString('en')

export const joined = (...parts: (string | false | 0 | null | undefined)[]): string => parts.filter(Boolean).join(' · ')
