import { language } from '@dsh-approvals/plugin-kit/client/language.ts'

const formats = new Map<string, Intl.DateTimeFormat>()

/** A time in the browser's zone. One that is no time is shown as it was recorded. */
export function localTime(ts: string | number | null, options: Intl.DateTimeFormatOptions): string {
  const time = new Date(ts ?? NaN)
  if (Number.isNaN(time.getTime())) return String(ts ?? '—')
  const key = language() + JSON.stringify(options)
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(language(), { hourCycle: 'h23', ...options }))
  return formats.get(key)!.format(time)
}

export function shortTime(ts: string | null): string {
  const year = new Date(ts ?? NaN).getFullYear() === new Date().getFullYear() ? undefined : 'numeric'
  return localTime(ts, { year, month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' })
}

export const timeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone

export const count = (value: number): string => value.toLocaleString('en')

/** Keys that stay the same when new items come in at the top. */
export function keyed<T>(items: T[], nameOf: (item: T) => string): [key: string, item: T][] {
  const seen = new Map<string, number>()
  return items.map((item) => {
    const name = nameOf(item)
    seen.set(name, (seen.get(name) ?? 0) + 1)
    return [`${name}#${seen.get(name)}`, item]
  })
}
