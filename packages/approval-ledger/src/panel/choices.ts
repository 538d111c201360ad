/** The filters as the form holds them. `from` and `to` are local times, used when `period` is `custom`. */
export type Choices = Partial<
  Record<'text' | 'risk' | 'outcome' | 'source' | 'decision' | 'tool' | 'session' | 'period' | 'from' | 'to', string>
>

const MINUTE_MS = 60_000

export const isFiltered = ({ from: _from, to: _to, ...chosen }: Choices): boolean => Object.values(chosen).some(Boolean)

/** The query string that means them. */
export function toQuery({ period, from, to, ...rest }: Choices, more: Record<string, string | undefined> = {}): string {
  const iso = (local?: string, plus = 0) => (local ? new Date(Date.parse(local) + plus).toJSON() : undefined)
  const times = period === 'custom' ? { since: iso(from), until: iso(to, MINUTE_MS - 1) } : { since: period }
  const given = Object.entries({ ...rest, ...times, ...more }).filter((entry): entry is [string, string] => !!entry[1])
  return new URLSearchParams(given).toString()
}

/** The choices for a stretch of time. `end` is not in it. */
export function between(start: number, end: number): Choices {
  const local = (time: number) =>
    new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16)
  return { period: 'custom', from: local(start), to: local(end - MINUTE_MS) }
}
