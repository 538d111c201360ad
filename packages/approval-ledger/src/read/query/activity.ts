import type { Kind } from '../index/tables.ts'
import type { Activity, Filter, Series } from '../model/report.ts'
import type { Group } from './selection.ts'

const HOUR = 3_600_000
const DAY = 24 * HOUR
const MIN_BUCKETS = 24
const MAX_BUCKETS = 62

/** `move` takes a wall-clock time, held as if it were UTC, to the start of a unit that many units from its own. */
const UNITS: { unit: Activity['unit']; ms: number; move(wall: Date, units: number): number }[] = [
  { unit: 'hour', ms: HOUR, move: (wall, units) => wall.setUTCHours(wall.getUTCHours() + units, 0, 0, 0) },
  { unit: 'day', ms: DAY, move: (wall, units) => wall.setUTCHours(24 * units, 0, 0, 0) },
  {
    unit: 'week',
    ms: 7 * DAY,
    move: (wall, units) => wall.setUTCHours(24 * (7 * units - ((wall.getUTCDay() + 6) % 7)), 0, 0, 0),
  },
  { unit: 'month', ms: 30 * DAY, move: (wall, units) => Date.UTC(wall.getUTCFullYear(), wall.getUTCMonth() + units) },
  { unit: 'year', ms: 365 * DAY, move: (wall, units) => Date.UTC(wall.getUTCFullYear() + units, 0) },
]

let lastZone: { name: string; format: Intl.DateTimeFormat } | undefined

/** A browser can know a zone that the host does not. That must cost it the chart's edges, not the page. */
function zoneNamed(name: string): Intl.DateTimeFormat {
  try {
    if (lastZone?.name !== name)
      lastZone = { name, format: new Intl.DateTimeFormat('en', { timeZone: name, timeZoneName: 'longOffset' }) }
    return lastZone.format
  } catch {
    return zoneNamed('UTC')
  }
}

function offsetAt(zone: Intl.DateTimeFormat, time: number): number {
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(zone.format(time)) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * 60_000)
}

/** The edges of the buckets that cover a span, on the zone's own hours, midnights, Mondays, months or years. */
function edgesOf(
  first: number,
  last: number,
  zone: Intl.DateTimeFormat,
  padded: boolean,
): { unit: Activity['unit']; edges: number[] } {
  const chosen = UNITS.find(({ ms }) => last - first <= (MAX_BUCKETS - 2) * ms) ?? UNITS.at(-1)!
  const offset = offsetAt(zone, last)
  const edges: number[] = []
  for (let units = 1; edges.length <= MAX_BUCKETS; units--) {
    const wall = chosen.move(new Date(last + offset), units)
    // Hours are evenly spaced when the clocks change. Midnights are not.
    const edge = wall - (chosen.unit === 'hour' ? offset : offsetAt(zone, wall - offsetAt(zone, wall - offset)))
    edges.unshift(edge)
    if (edge <= first && !(padded && chosen.unit === 'hour' && edges.length <= MIN_BUCKETS)) break
  }
  return { unit: chosen.unit, edges }
}

const seriesOf = ({ decision, risk }: Kind): Series =>
  decision === 'unasked' ? 'unasked' : risk === 'high' || risk === 'medium' || risk === 'low' ? risk : 'unknown'

type Chart = Omit<Activity, 'buckets'> & { edges: number[] }

/** The buckets for the filter's period, or else for the `extent` of the ledger that can hold its matches. */
export function chartOf(
  extent: [first: number, last: number] | undefined,
  { since, until }: Filter,
  timeZone: string,
  now: number,
): Chart | undefined {
  if (!extent) return undefined
  const [first, latest] = since === undefined ? extent : [since, now]
  // A row dated far ahead must not squeeze the real ones out of the chart.
  const last = Math.max(0, Math.min(until ?? latest, Math.max(now, first), now + 3650 * DAY))
  const zone = zoneNamed(timeZone)
  return { ...edgesOf(first, last, zone, since === undefined), timeZone: zone.resolvedOptions().timeZone }
}

/** `spans` holds the matches before the first edge, and then those after each. */
export function activityOf({ edges, ...chart }: Chart, spans: Group[][], { since, until }: Filter): Activity {
  const buckets = edges.slice(1).map((end, index) => {
    const counts: Record<Series, number> = { high: 0, medium: 0, low: 0, unknown: 0, unasked: 0 }
    for (const { kind, count } of spans[index + 1]!) counts[seriesOf(kind)] += count
    // A bucket at either end holds only what lies in the period.
    return {
      start: Math.max(edges[index]!, since ?? -Infinity),
      end: Math.min(end, (until ?? Infinity) + 1),
      ...counts,
    }
  })
  return { ...chart, buckets }
}
