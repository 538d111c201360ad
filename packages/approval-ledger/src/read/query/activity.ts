import { NO_TIME, type Kind } from '../index/block.ts'
import { SERIES, type Activity, type Filter, type Series } from '../model/report.ts'
import type { Match } from './select.ts'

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

const seriesOf = ({ decision, risk }: Kind): number =>
  SERIES.indexOf(
    decision === 'unasked' ? 'unasked' : risk === 'high' || risk === 'medium' || risk === 'low' ? risk : 'unknown',
  )

/** Counts the matches over time: over the filter's period, or else over the stretch of the ledger that holds them. */
export function activity(
  matches: Match[],
  { since, until }: Filter,
  timeZone: string,
  now: number,
): Activity | undefined {
  const dated = matches.filter(({ block }) => block.latest !== NO_TIME)
  if (dated.length === 0) return undefined
  const first = since ?? dated.reduce((time, { block }) => Math.min(time, block.earliest), Infinity)
  const latest = since === undefined ? dated.reduce((time, { block }) => Math.max(time, block.latest), NO_TIME) : now
  // A row dated far ahead must not squeeze the real ones out of the chart.
  const last = Math.max(0, Math.min(until ?? latest, Math.max(now, first), now + 3650 * DAY))
  const zone = zoneNamed(timeZone)
  const { unit, edges } = edgesOf(first, last, zone, since === undefined)

  const counts = new Uint32Array((edges.length - 1) * SERIES.length)
  for (const match of dated) addMatch(match, edges, counts)
  const buckets = edges.slice(1).map((end, bucket) => ({
    // A bucket at either end holds only what lies in the period.
    start: Math.max(edges[bucket]!, since ?? -Infinity),
    end: Math.min(end, (until ?? Infinity) + 1),
    ...(Object.fromEntries(SERIES.map((name, series) => [name, counts[bucket * SERIES.length + series]])) as Record<
      Series,
      number
    >),
  }))
  return { unit, timeZone: zone.resolvedOptions().timeZone, buckets }
}

function addMatch(match: Match, edges: number[], counts: Uint32Array): void {
  const { block } = match
  const series = block.kinds.map(seriesOf)
  const bucketOf = (time: number) => edges.findLastIndex((edge) => edge <= time)
  const isShown = (bucket: number) => bucket >= 0 && bucket < edges.length - 1
  let bucket = bucketOf(block.earliest)
  if (block.undated === 0 && bucket === bucketOf(block.latest)) {
    if (isShown(bucket)) series.forEach((one, id) => (counts[bucket * SERIES.length + one]! += match.counts[id]!))
    return
  }
  const { rows, times, kindIds } = match.open()
  let [from, to] = [Infinity, -Infinity]
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!
    const time = times[row]!
    if (time < from || time >= to) {
      bucket = bucketOf(time)
      from = edges[bucket] ?? -Infinity
      to = edges[bucket + 1] ?? Infinity
    }
    if (isShown(bucket)) counts[bucket * SERIES.length + series[kindIds[row]!]!]!++
  }
}
