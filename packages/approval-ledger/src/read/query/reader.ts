import { causeOf } from '@dsh-approvals/plugin-kit/errors.ts'
import type { Text } from '@dsh-approvals/risk-core'
import { BlockBuilder, timeOf, type Origin } from '../index/block.ts'
import { LedgerIndex, Stale, type Progress, type Snapshot } from '../index/ledger-index.ts'
import { EVENTS_FILE } from '../../record/events.ts'
import { JOURNAL_FOLDER, readOpenRows } from '../../record/journal.ts'
import { parseObject } from '../../record/lines.ts'
import { activity } from './activity.ts'
import { EventReader } from './events.ts'
import { healthOf } from './health.ts'
import { lastWritten, newest, type Place } from './newest.ts'
import { toRecord, type LedgerRecord } from '../model/record.ts'
import type { Filter, Question, Report } from '../model/report.ts'
import { select, type Match } from './select.ts'
import { tally } from './tally.ts'
import { withheldTest, withhold } from './workspace.ts'

const RECENT_EVENTS = 50
const PLACES_AT_ONCE = 512

/** Everything that matches a filter, at one moment. Whoever takes one closes its file. */
export interface Reading extends Omit<Report, 'records' | 'next' | 'activity'> {
  file: Snapshot['file']
  /** Newest first, read as they are taken. */
  records: Iterable<LedgerRecord>
}

/** Reads one ledger folder. It blocks, so a host runs it in a worker. */
export class LedgerReader {
  readonly dir: string
  readonly #index: LedgerIndex
  readonly #events: EventReader

  constructor(dir: string, onProgress?: (progress: Progress) => void) {
    this.dir = dir
    this.#index = new LedgerIndex(dir, onProgress)
    this.#events = new EventReader(dir)
  }

  report(question: Question): Report {
    try {
      return this.#report(question, this.#index.snapshot())
    } catch (error) {
      if (!(error instanceof Stale)) throw error
      return this.#report(question, this.#index.snapshot(true))
    }
  }

  /** For evidence: the whole file is checked against the index first. */
  readAll(filter: Filter): Reading {
    const snapshot = this.#index.snapshot(true)
    try {
      const matches = select(snapshot.blocks, filter, snapshot.part)
      const { events, health, calls } = this.#around(snapshot, filter, 'all')
      return {
        ...tally(matches),
        events,
        health,
        open: calls.matching(),
        file: snapshot.file,
        records: everyRecord(snapshot, matches),
      }
    } catch (error) {
      snapshot.file.close()
      throw error
    }
  }

  #report({ filter, limit, order, after, timeZone, within }: Question, snapshot: Snapshot): Report {
    try {
      const { events, health, calls } = this.#around(snapshot, filter, 'recent')
      const isWithheld = within && withheldTest([...snapshot.blocks, calls.block], within)
      const shown = (record: LedgerRecord) => (isWithheld?.(record) ? withhold(record) : record)
      const matches = select(snapshot.blocks, filter, snapshot.part, isWithheld)
      const places = order === 'file' ? lastWritten(matches, limit) : newest(matches, limit + 1, after)
      const records = places.slice(0, limit).map((place) => recordAt(snapshot, place))
      const last = places.length > limit ? places[limit - 1] : undefined
      return {
        ...tally(matches),
        records: records.map(shown),
        next: last && [last.time, last.offset],
        // For a moment, a finished call is both in the ledger and in the journal.
        open: calls
          .matching(isWithheld)
          .filter(({ id }) => !records.some((record) => record.id === id))
          .map(shown),
        events: events.slice(0, RECENT_EVENTS),
        activity: timeZone === undefined ? undefined : activity(matches, filter, timeZone, Date.now()),
        health,
      }
    } finally {
      snapshot.file.close()
    }
  }

  /** The files beside the ledger. One that cannot be read is a problem to show, not a reason to show nothing. */
  #around(snapshot: Snapshot, filter: Filter, which: 'all' | 'recent') {
    const health = healthOf(snapshot, this.#index)
    const events = orNothing(EVENTS_FILE, health.problems, () => {
      health.gaps = this.#events.gaps(filter)
      return this.#events[which](filter)
    })
    const rows = orNothing(JOURNAL_FOLDER, health.problems, () =>
      readOpenRows(this.dir).map((row) => toRecord({ ...row })),
    )
    return { health, events, calls: openCalls(rows, filter) }
  }
}

/** Open calls go through a block too, so that a filter means the same for them. */
function openCalls(rows: LedgerRecord[], filter: Filter) {
  const builder = new BlockBuilder(0)
  for (const row of rows) builder.add(row, 0, 0)
  const block = builder.build()
  const matching = (isWithheld?: (origin: Origin) => boolean) =>
    select([block], filter, (_, name) => block[name], isWithheld).flatMap((match) =>
      Array.from(match.open().rows, (row) => rows[row]!),
    )
  return { block, matching }
}

function orNothing<T>(name: string, problems: Text[], read: () => T[]): T[] {
  try {
    return read()
  } catch (error) {
    problems.push({ en: `Cannot read ${name} (${causeOf(error)}).`, zh: `无法读取 ${name}（${causeOf(error)}）。` })
    return []
  }
}

function recordAt({ file }: Snapshot, { time, offset, length }: Place): LedgerRecord {
  const found = parseObject(file.read(offset, offset + length).toString())
  const record = found && toRecord(found)
  if (!record || timeOf(record.ts) !== time) throw new Stale()
  return record
}

function* everyRecord(snapshot: Snapshot, matches: Match[]): Generator<LedgerRecord> {
  let places = newest(matches, PLACES_AT_ONCE)
  for (let last = places.at(-1); last; last = places.at(-1)) {
    for (const place of places) yield recordAt(snapshot, place)
    places = newest(matches, PLACES_AT_ONCE, [last.time, last.offset])
  }
}
