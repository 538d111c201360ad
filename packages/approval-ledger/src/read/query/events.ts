import { join } from 'node:path'
import { isSame, withFile, type Stamp } from '../index/ledger-file.ts'
import { EVENTS_FILE, readEvents, type LedgerEvent } from '../../record/events.ts'
import { readObjects } from '../../record/lines.ts'
import { toGap, type Filter, type Gap } from '../model/report.ts'

const RECENT_BYTES = 64 * 1024

/** The events are gone through a stretch at a time, and stretches overlap by more than any gap's line. */
const STRETCH_BYTES = 256 * 1024
const OVERLAP_BYTES = 64 * 1024

type Dated = Partial<Record<'type' | 'ts' | 'from' | 'to', unknown>>

/** A gap belongs to the time that it covers, not to the time when it was written down. */
function inPeriod<T extends Dated>(events: T[], { since = -Infinity, until = Infinity }: Filter): T[] {
  return events
    .filter(({ type, ts, from, to }) => {
      const [start, end] = type === 'gap' ? [from, to] : [ts, ts]
      return !(Date.parse(String(end)) < since || Date.parse(String(start)) > until)
    })
    .reverse()
}

/** Reads `events.jsonl`. Each method gives the newest first. */
export class EventReader {
  readonly #dir: string
  #known?: { stamp: Stamp; gaps: (Gap & Dated)[] }

  constructor(dir: string) {
    this.#dir = dir
  }

  all(filter: Filter): LedgerEvent[] {
    return inPeriod(readEvents(this.#dir), filter)
  }

  recent(filter: Filter): LedgerEvent[] {
    return inPeriod(readEvents(this.#dir, RECENT_BYTES), filter)
  }

  /** However many events have followed them. */
  gaps(filter: Filter): Gap[] {
    const path = join(this.#dir, EVENTS_FILE)
    const stamp = withFile(path, (file) => file.stamp)
    if (!this.#known || !isSame(stamp, this.#known.stamp)) this.#known = { stamp, gaps: gapsIn(path, stamp.size) }
    return inPeriod(this.#known.gaps, filter)
  }
}

function gapsIn(path: string, size: number): (Gap & Dated)[] {
  const gaps = new Map<string, Gap & Dated>()
  for (let at = 0; at < size; at += STRETCH_BYTES) {
    for (const event of readObjects(path, at, STRETCH_BYTES + OVERLAP_BYTES)) {
      if (event['type'] === 'gap') gaps.set(JSON.stringify(event), { type: 'gap', ...toGap(event) })
    }
  }
  return [...gaps.values()]
}
