import type { Finding, RiskLevel } from '@dsh-approvals/risk-core'

export interface Segment {
  text: string
  /** The highest level of the findings that point here. */
  level?: Exclude<RiskLevel, 'low'>
}

/** Cuts a text where its findings' spans begin and end. The segments join to the text, whatever the spans are. */
export function segmentsOf(text: string, findings: readonly Finding[]): Segment[] {
  const edges = findings.flatMap(({ level, span }) =>
    span && level !== 'low' && span.start < span.end
      ? [
          { at: span.start, level, step: 1 },
          { at: span.end, level, step: -1 },
        ]
      : [],
  )
  const segments: Segment[] = []
  const open = { medium: 0, high: 0 }
  let from = 0
  function cut(to: number): void {
    if (to <= from) return
    const level = open.high > 0 ? 'high' : open.medium > 0 ? 'medium' : undefined
    append(segments, text.slice(from, to), level)
    from = to
  }
  for (const { at, level, step } of edges.sort((a, b) => a.at - b.at)) {
    cut(Math.min(at, text.length))
    open[level] += step
  }
  cut(text.length)
  return segments
}

const BLOCK_LINES = 25
const BLOCK_LENGTH = 4000

export interface Block {
  segments: Segment[]
  /** Its line breaks and characters. */
  lines: number
  length: number
}

/** Groups segments into blocks of about two screenfuls, so that a browser lays out only those in view. */
export function blocksOf(segments: Segment[]): Block[] {
  const blocks: Block[] = []
  for (const { text, level } of segments) {
    for (const [piece] of text.matchAll(/[^\n]{0,1000}\n|[^\n]{1,1000}/gu)) {
      let block = blocks.at(-1)
      if (!block || isFull(block)) {
        blocks.push((block = { segments: [], lines: 0, length: 0 }))
      }
      append(block.segments, piece, level)
      block.length += piece.length
      if (piece.endsWith('\n')) block.lines++
    }
  }
  return blocks
}

/** A block ends at a line break, since its end looks like one. Only an enormous line is cut. */
const isFull = ({ segments, lines, length }: Block): boolean =>
  segments.at(-1)!.text.endsWith('\n') ? lines >= BLOCK_LINES || length >= BLOCK_LENGTH : length >= 3 * BLOCK_LENGTH

function append(segments: Segment[], text: string, level: Segment['level']): void {
  const last = segments.at(-1)
  if (last && last.level === level) last.text += text
  else segments.push({ text, level })
}

/** Controls, direction changes, zero-width and blank characters, and every space but the ordinary one. */
const HIDDEN = /((?:(?![\n\t ])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])+)/u

/** Splits a text into plain parts, at even places, and the names of the hidden characters between them. */
export const reveal = (text: string): string[] =>
  text.split(HIDDEN).map((part, index) => (index % 2 === 0 ? part : Array.from(part, nameOf).join(' ')))

const nameOf = (character: string) =>
  character === '\r' ? 'CR' : `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
