import { isUtf8 } from 'node:buffer'
import { crc32 } from 'node:zlib'
import { parseObject } from '../../record/lines.ts'
import { BlockBuilder, type Block, type Summary } from './block.ts'
import { WINDOW_BYTES, type LedgerFile } from './ledger-file.ts'

const NEWLINE = 0x0a

/** The line that reaches either limit ends a block, so every process cuts a ledger at the same places. */
const BLOCK_BYTES = 2 * 1024 * 1024
const BLOCK_ROWS = 8192

/** How every version starts a row. A string cannot hold it, since its quotes would be escaped. */
const ROW_START = '{"ts":'

/** Keeps a block's row numbers within 16 bits. */
const MAX_ROWS_IN_A_LINE = 50_000

export const isFull = ({ start, end, rows }: Summary): boolean => end - start >= BLOCK_BYTES || rows >= BLOCK_ROWS

/** Adds the file's next whole lines to a block, until it is full or none is left. */
export function scanLines(file: LedgerFile, builder: BlockBuilder): void {
  const { summary } = builder
  while (!isFull(summary)) {
    const bytes = file.read(summary.end)
    let at = 0
    for (let stop = bytes.indexOf(NEWLINE); stop >= 0 && !isFull(summary); stop = bytes.indexOf(NEWLINE, at)) {
      addLine(builder, bytes.subarray(at, stop))
      summary.end += stop + 1 - at
      at = stop + 1
    }
    summary.crc = at > 0 ? crc32(bytes.subarray(0, at), summary.crc) : summary.crc
    if (at === 0 && !(bytes.length === WINDOW_BYTES && skipLongLine(file, builder))) return
  }
}

/** What follows the last newline: a row whose editor added none, or a torn one. */
export function scanRest(file: LedgerFile, start: number): Block {
  const builder = new BlockBuilder(start)
  addLine(builder, file.read(start))
  return builder.build()
}

function skipLongLine(file: LedgerFile, builder: BlockBuilder): boolean {
  const { summary } = builder
  let { end, crc } = summary
  for (const bytes of file.chunks(end, file.stamp.size)) {
    const length = bytes.indexOf(NEWLINE) + 1
    crc = crc32(length > 0 ? bytes.subarray(0, length) : bytes, crc)
    end += length || bytes.length
    if (length === 0) continue
    Object.assign(summary, { end, crc, lines: summary.lines + 1 })
    builder.skip()
    return true
  }
  return false
}

function addLine(builder: BlockBuilder, line: Buffer): void {
  builder.summary.lines++
  if (addRow(builder, line, 0)) return
  // dsh-approval-toast appended straight after a torn line, so a broken line can still hold good rows.
  let whole = true
  let from = 0
  for (let pieces = 1; from < line.length; pieces++) {
    const next = pieces < MAX_ROWS_IN_A_LINE ? line.indexOf(ROW_START, from + 1) : -1
    const to = next < 0 ? line.length : next
    if (!addRow(builder, line.subarray(from, to), from)) whole = false
    from = to
  }
  if (!whole) builder.skip()
}

/** True for a row, and for blank text, which is nothing to report. */
function addRow(builder: BlockBuilder, bytes: Buffer, from: number): boolean {
  const { summary } = builder
  const text = bytes.toString()
  const row = parseObject(text)
  if (!row) return text.trim() === ''
  if (text.includes('\uFFFD') && !isUtf8(bytes)) summary.garbled++
  builder.add(row, summary.end - summary.start + from, bytes.length)
  return true
}
