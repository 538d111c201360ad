import { NO_TIME, type Block, type Kind, type Origin } from '../indexing/block.ts'
import type { Filter } from './report.ts'

/** The rows of one block that pass a filter, by their number in it, in file order. */
export interface Match {
  block: Block
  rows: Uint16Array
}

const EVERY_ROW = new Uint16Array(2 ** 16).map((_, row) => row)
const scratch = new Uint16Array(2 ** 16)

/** Paging and live updates repeat a search, and a block never changes. */
const lastSearch = new WeakMap<Block, { text: string; rows: Uint16Array }>()

const contains = (value: string | null, lowerPart: string) => (value ?? '').toLowerCase().includes(lowerPart)

/** `isWithheld` keeps the search from telling what a withheld row says. */
export function select(
  blocks: Block[],
  filter: Filter,
  textOf: (block: Block) => Buffer,
  isWithheld?: (origin: Origin) => boolean,
): Match[] {
  const kindPasses = kindTest(filter)
  const session = filter.session?.toLowerCase()
  const text = filter.text?.toLowerCase()
  const hidden = text === undefined ? undefined : isWithheld
  const originPasses = (origin: Origin) =>
    (session === undefined || contains(origin.sessionId, session)) && !hidden?.(origin)
  const timed = filter.since !== undefined || filter.until !== undefined
  const { since = timed ? NO_TIME + 1 : NO_TIME, until = Infinity } = filter

  return blocks.flatMap((block) => {
    if (block.latest < since || block.earliest > until) return []
    const kinds = block.kinds.map(kindPasses)
    const origins = block.origins.map(originPasses)
    if (!kinds.includes(true) || !origins.includes(true)) return []
    let rows = text === undefined ? EVERY_ROW.subarray(0, block.rows) : search(block, text, textOf)
    const inTime = !timed || (block.undated === 0 && since <= block.earliest && block.latest <= until)
    if (!inTime || kinds.includes(false) || origins.includes(false))
      rows = narrow(block, rows, kinds, origins, since, until)
    return rows.length > 0 ? [{ block, rows }] : []
  })
}

function kindTest(filter: Filter): (kind: Kind) => boolean {
  const tool = filter.tool?.toLowerCase()
  const { risk, decision, outcome, source } = filter
  if ((tool ?? risk ?? decision ?? outcome ?? source) === undefined) return () => true
  return (kind) =>
    (risk === undefined || kind.risk === risk) &&
    (decision === undefined || kind.decision === decision) &&
    (outcome === undefined || kind.outcome === outcome) &&
    (source === undefined || kind.source === source) &&
    (tool === undefined || contains(kind.tool, tool))
}

function narrow(
  { times, kindIds, originIds }: Block,
  rows: Uint16Array,
  kinds: boolean[],
  origins: boolean[],
  since: number,
  until: number,
): Uint16Array {
  let count = 0
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!
    const time = times[row]!
    scratch[count] = row
    // Adding, not branching: whether a row passes is too random for the processor to predict.
    count += +kinds[kindIds[row]!]! & +origins[originIds[row]!]! & +(time >= since) & +(time <= until)
  }
  return scratch.slice(0, count)
}

function search(block: Block, text: string, textOf: (block: Block) => Buffer): Uint16Array {
  const last = lastSearch.get(block)
  if (last?.text === text) return last.rows
  const { textEnds } = block
  const [haystack, needle] = [textOf(block), Buffer.from(text)]
  let count = 0
  let row = 0
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, textEnds[row])) {
    while (textEnds[row]! <= at) row++
    scratch[count++] = row
  }
  const rows = scratch.slice(0, count)
  lastSearch.set(block, { text, rows })
  return rows
}
