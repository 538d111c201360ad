import { columnsIn, NO_TIME, type Block, type Columns, type Kind, type Origin, type ReadPart } from '../index/block.ts'
import { NOT_UNASKED, type Filter } from '../model/report.ts'

/** The rows of one block that pass a filter. Most answers need only `counts` from most blocks. */
export interface Match {
  block: Block
  /** How many there are of each of the block's kinds. */
  counts: number[]
  /** The block's columns, and the numbers of those rows in file order. Good until another match is opened. */
  open: () => Columns & { rows: Uint16Array }
}

/** What a row must meet: a 1 for its kind, a 1 for its origin, and a time between the two. */
type Sieve = [kinds: number[], origins: number[], since: number, until: number]

/** A search as short as `dd` would be found in many ids by chance, so it must be the whole of one. */
const MIN_PART_OF_ID = 8

const EVERY_ROW = new Uint16Array(2 ** 16).map((_, row) => row)
const scratch = new Uint16Array(2 ** 16)

/** Paging and live updates repeat a search, and a block never changes. */
const lastSearch = new WeakMap<Block, { text: string; rows: Uint16Array }>()

/** `isWithheld` keeps the search from telling what a withheld row says. */
export function select(
  blocks: Block[],
  filter: Filter,
  part: ReadPart,
  isWithheld?: (origin: Origin) => boolean,
): Match[] {
  const kindPasses = kindTest(filter)
  const { session } = filter
  const text = filter.text?.toLowerCase()
  const hidden = text === undefined ? undefined : isWithheld
  const originPasses = (origin: Origin) =>
    +((session === undefined || !!origin.sessionId?.includes(session)) && !hidden?.(origin))
  const timed = filter.since !== undefined || filter.until !== undefined
  const { since = timed ? NO_TIME + 1 : NO_TIME, until = Infinity } = filter

  return blocks.flatMap((block): Match | [] => {
    if (block.latest < since || block.earliest > until) return []
    const [kinds, origins] = [block.kinds.map(kindPasses), block.origins.map(originPasses)]
    if (!kinds.includes(1) || !origins.includes(1)) return []
    const sieve: Sieve = [kinds, origins, since, until]
    const isInTime = !timed || (block.undated === 0 && since <= block.earliest && block.latest <= until)
    const isWhole = isInTime && !origins.includes(0)
    const found = text === undefined ? EVERY_ROW.subarray(0, block.rows) : search(block, text, part)
    if (found.length === 0) return []
    function open() {
      const columns = columnsIn(part(block, 'columns'))
      return { ...columns, rows: isWhole && !kinds.includes(0) ? found : narrow(columns, found, sieve) }
    }
    const counts =
      isWhole && found.length === block.rows
        ? block.kindCounts.map((count, id) => count * kinds[id]!)
        : countKinds(block, open())
    return counts.some(Boolean) ? { block, counts, open } : []
  })
}

function kindTest({ tool, exactTool, risk, decision, outcome, source }: Filter): (kind: Kind) => number {
  const part = tool?.toLowerCase()
  return (kind) =>
    +(
      (risk === undefined || kind.risk === risk) &&
      (decision === undefined ||
        (decision === NOT_UNASKED ? kind.decision !== 'unasked' : kind.decision === decision)) &&
      (exactTool === undefined || kind.tool === exactTool) &&
      (outcome === undefined || kind.outcome === outcome) &&
      (source === undefined || kind.source === source) &&
      (part === undefined || !!kind.tool?.toLowerCase().includes(part))
    )
}

function narrow(
  { times, kindIds, originIds }: Columns,
  rows: Uint16Array,
  [kinds, origins, since, until]: Sieve,
): Uint16Array {
  let count = 0
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!
    const time = times[row]!
    scratch[count] = row
    // Adding, not branching: whether a row's kind passes is too random for the processor to predict.
    if (time >= since && time <= until) count += kinds[kindIds[row]!]! & origins[originIds[row]!]!
  }
  return scratch.subarray(0, count)
}

function countKinds({ kinds }: Block, { kindIds, rows }: ReturnType<Match['open']>): number[] {
  const counts = kinds.map(() => 0)
  for (let at = 0; at < rows.length; at++) counts[kindIds[rows[at]!]!]!++
  return counts
}

function search(block: Block, text: string, part: ReadPart): Uint16Array {
  const last = lastSearch.get(block)
  if (last?.text === text) return last.rows
  const [haystack, needle] = [part(block, 'text'), Buffer.from(text)]
  let columns: Columns | undefined
  let count = 0
  let row = 0
  for (let at = haystack.indexOf(needle); at >= 0;) {
    const { idStarts, textEnds } = (columns ??= columnsIn(part(block, 'columns')))
    while (textEnds[row]! <= at) row++
    const isMatch =
      at < idStarts[row]! ||
      text.length >= MIN_PART_OF_ID ||
      (haystack[at - 1] === 0 && haystack[at + needle.length] === 0)
    if (isMatch) scratch[count++] = row
    at = haystack.indexOf(needle, isMatch ? textEnds[row] : at + 1)
  }
  const rows = count === block.rows ? EVERY_ROW.subarray(0, count) : scratch.slice(0, count)
  lastSearch.set(block, { text, rows })
  return rows
}
