import { NO_TIME, type Block, type Columns } from '../index/block.ts'
import type { Cursor } from '../model/report.ts'
import type { Match } from './select.ts'

/** Where a row is. Its `time` and `offset` are its cursor. */
export interface Place {
  time: number
  offset: number
  length: number
}

const placeOf = ({ start }: Block, { times, offsets, lengths }: Columns, row: number): Place => ({
  time: times[row]!,
  offset: start + offsets[row]!,
  length: lengths[row]!,
})

const newestFirst = (a: Place, b: Place) => b.time - a.time || b.offset - a.offset

/** The newest rows that follow a cursor. The ledger is nearly in time order, so few blocks are looked into. */
export function newest(matches: Match[], limit: number, [afterTime, afterOffset]: Cursor = [Infinity, 0]): Place[] {
  let best: Place[] = []
  let floor = -Infinity
  function trim(): void {
    best = best.sort(newestFirst).slice(0, limit)
    floor = best[limit - 1]?.time ?? -Infinity
  }
  for (const { block, open } of matches.toReversed()) {
    const earliest = block.undated > 0 ? NO_TIME : block.earliest
    if (block.latest <= floor || earliest > afterTime || (earliest === afterTime && block.start >= afterOffset))
      continue
    const columns = open()
    const { rows, times, offsets } = columns
    // Going backwards, a row with the same time as one already kept ranks below it.
    for (let at = rows.length - 1; at >= 0; at--) {
      const row = rows[at]!
      const time = times[row]!
      if (time <= floor || time > afterTime || (time === afterTime && block.start + offsets[row]! >= afterOffset))
        continue
      if (best.push(placeOf(block, columns, row)) >= 2 * limit) trim()
    }
  }
  trim()
  return best
}

/** The last rows written, last first. */
export function lastWritten(matches: Match[], limit: number): Place[] {
  const places: Place[] = []
  for (const { block, open } of matches.toReversed()) {
    if (places.length === limit) break
    const { rows, ...columns } = open()
    for (let at = rows.length - 1; at >= 0 && places.length < limit; at--)
      places.push(placeOf(block, columns, rows[at]!))
  }
  return places
}
