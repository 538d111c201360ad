// The index is a chain of blocks. Each describes one stretch of the ledger in columns, and never changes once made.
import { toSearchable } from '../model/record.ts'

/** Sorts before every real date. */
export const NO_TIME = -9e15

/** What many rows have in common. `derived` marks a `source` that an old row did not state. */
export type Kind = Record<'tool' | 'risk' | 'decision' | 'outcome', string | null> & {
  source: string
  derived: boolean
}

export interface Origin {
  sessionId: string | null
  workspace?: string
}

/** The part of a block that stays in memory. */
export interface Summary {
  /** The stretch of the ledger, in bytes. It holds whole lines. */
  start: number
  end: number
  /** The CRC-32 of that stretch. */
  crc: number
  lines: number
  skipped: number
  /** The first few skipped lines, counted from the block's first. */
  skippedAt: number[]
  /** Rows with bytes that are not UTF-8. */
  garbled: number
  rows: number
  /** Of the rows that have a time. `NO_TIME` if none has. */
  earliest: number
  latest: number
  undated: number
  kinds: Kind[]
  kindCounts: number[]
  origins: Origin[]
}

/** One entry for each row. Wider types come first, so that each is aligned when they lie end to end. */
const COLUMNS = {
  times: Float64Array,
  /** Where the row's JSON starts, from the block's start. */
  offsets: Uint32Array,
  lengths: Uint32Array,
  /** Where the ids start in the row's part of the search text, and where that part ends. */
  idStarts: Uint32Array,
  textEnds: Uint32Array,
  kindIds: Uint16Array,
  originIds: Uint16Array,
}

type Column = keyof typeof COLUMNS
export type Columns = { [C in Column]: (typeof COLUMNS)[C]['prototype'] }

const ROW_BYTES = Object.values(COLUMNS).reduce((bytes, Type) => bytes + Type.BYTES_PER_ELEMENT, 0)

/** The columns of a block, as views of its bytes. */
export function columnsIn({ buffer, byteOffset, length }: Buffer): Columns {
  const rows = length / ROW_BYTES
  let end = byteOffset
  const columns = Object.entries(COLUMNS).map(([name, Type]) => {
    const column = new Type(buffer as ArrayBuffer, end, rows)
    end += column.byteLength
    return [name, column]
  })
  return Object.fromEntries(columns) as Columns
}

export interface Body {
  columns: Buffer
  /** The rows' masked, lower-cased text. */
  text: Buffer
}

/** A block that is saved leaves its body on disk. */
export type Block = Summary & Partial<Body>

/** Gives a part of a block's body, good until the same part of another block is asked for. */
export type ReadPart = (block: Block, name: keyof Body) => Buffer

/** Ends each field of the search text, so that no match spans two. */
const FIELD_END = '\0'

const SKIPPED_LISTED = 5

const knownKinds = new Map<string, Kind>()

/** Gives equal kinds one object, so that a query judges each once for the whole ledger. */
export function sharedKind(kind: Kind): Kind {
  const key = [kind.tool, kind.risk, kind.decision, kind.outcome, kind.source, kind.derived].join(FIELD_END)
  return knownKinds.get(key) ?? (knownKinds.set(key, kind), kind)
}

export function timeOf(ts: string | null): number {
  const time = Date.parse(ts ?? '')
  return Number.isNaN(time) ? NO_TIME : time
}

/** Collects rows into a block. */
export class BlockBuilder {
  readonly summary: Summary
  readonly #columns: Record<Column, number[]> = {
    times: [],
    offsets: [],
    lengths: [],
    idStarts: [],
    textEnds: [],
    kindIds: [],
    originIds: [],
  }
  readonly #kindIds = new Map<Kind, number>()
  readonly #originIds = new Map<string, number>()
  #text: Buffer
  #textEnd = 0

  /** `spent` gives up its memory, after which the text of the blocks that it built is no longer good. */
  constructor(start: number, spent?: BlockBuilder) {
    this.#text = spent ? spent.#text : Buffer.alloc(0)
    this.summary = {
      start,
      end: start,
      crc: 0,
      lines: 0,
      skipped: 0,
      skippedAt: [],
      garbled: 0,
      rows: 0,
      earliest: NO_TIME,
      latest: NO_TIME,
      undated: 0,
      kinds: [],
      kindCounts: [],
      origins: [],
    }
  }

  add(row: Record<string, unknown>, offset: number, length: number): void {
    const { summary } = this
    const record = toSearchable(row)
    const { tool, risk, decision, outcome, source, sessionId, workspace } = record
    const time = timeOf(record.ts)
    if (time === NO_TIME) summary.undated++
    else if (summary.earliest === NO_TIME || time < summary.earliest) summary.earliest = time
    summary.latest = Math.max(summary.latest, time)
    summary.rows++

    const kind = sharedKind({ tool, risk, decision, outcome, source, derived: row.source !== source })
    const kindId = idOf(this.#kindIds, kind, summary.kinds, kind)
    summary.kindCounts[kindId] = (summary.kindCounts[kindId] ?? 0) + 1
    const originId = idOf(this.#originIds, `${sessionId}${FIELD_END}${workspace}`, summary.origins, {
      sessionId,
      workspace,
    })

    const { command, paths = [], reason, feedback, signals, cwd } = record
    this.#addText(
      [tool, command, ...paths, record.arguments, reason, feedback?.text, ...signals, cwd, ''].join(FIELD_END),
    )

    const columns = this.#columns
    columns.idStarts.push(this.#textEnd)
    this.#addText([sessionId, record.parentSessionId, record.callId, ''].join(FIELD_END))
    columns.times.push(time)
    columns.offsets.push(offset)
    columns.lengths.push(length)
    columns.textEnds.push(this.#textEnd)
    columns.kindIds.push(kindId)
    columns.originIds.push(originId)
  }

  /** Counts the current line as one that holds something other than a row. */
  skip(): void {
    const { summary } = this
    if (summary.skipped++ < SKIPPED_LISTED) summary.skippedAt.push(summary.lines)
  }

  /** The block as it stands. Rows added later do not change it. */
  build(): Required<Block> {
    const { summary } = this
    const columns = Buffer.allocUnsafeSlow(summary.rows * ROW_BYTES)
    const views = columnsIn(columns)
    for (const [name, values] of Object.entries(this.#columns)) views[name as Column].set(values)
    return {
      ...summary,
      skippedAt: [...summary.skippedAt],
      kinds: [...summary.kinds],
      kindCounts: [...summary.kindCounts],
      origins: [...summary.origins],
      columns,
      text: this.#text.subarray(0, this.#textEnd),
    }
  }

  #addText(text: string): void {
    const lower = text.toLowerCase()
    const most = this.#textEnd + 3 * lower.length
    if (most > this.#text.length) this.#text = Buffer.concat([this.#text], 2 * most)
    this.#textEnd += this.#text.write(lower, this.#textEnd)
  }
}

function idOf<Key, Value>(ids: Map<Key, number>, key: Key, values: Value[], value: Value): number {
  const known = ids.get(key)
  if (known !== undefined) return known
  ids.set(key, values.length)
  return values.push(value) - 1
}
