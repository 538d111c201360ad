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
    const last = segments.at(-1)
    if (last && last.level === level) last.text += text.slice(from, to)
    else segments.push({ text: text.slice(from, to), level })
    from = to
  }
  for (const { at, level, step } of edges.sort((a, b) => a.at - b.at)) {
    cut(Math.min(at, text.length))
    open[level] += step
  }
  cut(text.length)
  return segments
}

/** Controls, direction changes, zero-width and blank characters, and every space but the ordinary one. */
const HIDDEN = /((?:(?![\n\t ])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])+)/u

/** Splits a text into plain parts, at even places, and the names of the hidden characters between them. */
export const reveal = (text: string): string[] =>
  text.split(HIDDEN).map((part, index) => (index % 2 === 0 ? part : Array.from(part, nameOf).join(' ')))

const nameOf = (character: string) =>
  character === '\r' ? 'CR' : `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
