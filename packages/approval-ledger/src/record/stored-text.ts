import { findSecrets, MAX_MASKED_LENGTH, maskSecrets, type Span } from '@dsh-approvals/risk-core'
import { fitting, joined, selected } from './excerpt.ts'

const MASK = '***'

/** How far masking reads on each side of a part that is kept, unless there are too many parts for that. */
const MARGIN = 8192

const secretsWithin = (text: string, { start, end }: Span): Span[] =>
  findSecrets(text.slice(start, end)).map((secret) => ({ start: start + secret.start, end: start + secret.end }))

/** The secrets in a part of a text that is too long to read whole. */
function secretsNear(text: string, part: Span, margin: number): Span[] {
  const [start, end] = [Math.max(0, part.start - margin), part.end + margin]
  const found = secretsWithin(text, { start, end })
  if (start === 0) return found
  // The word that the reading starts in may be the end of a secret.
  found.push({ start, end: start + text.slice(start, end).search(/[\s;]|$/) })
  // It may also start inside quotes and so pair them wrongly, which a line that is read alone is safe from.
  const from = start + text.slice(start, part.start).lastIndexOf('\n') + 1
  for (const { index, 0: line } of text.slice(from, part.end).matchAll(/.+/g))
    found.push(...secretsWithin(text, { start: from + index, end: from + index + line.length }))
  return found.sort((a, b) => a.start - b.start)
}

/** Parts of a text, masked as they would be in their place, so that a cut never leaves half a secret. Reads about `budget` characters more. */
export function maskedParts(text: string, parts: readonly Span[], budget = MAX_MASKED_LENGTH): string[] {
  const margin = Math.min(MARGIN, Math.floor(budget / 2 / parts.length))
  const isShort = text.length <= budget && parts.length > 1
  const all = isShort ? findSecrets(text) : undefined
  return parts.map((part) => {
    let [masked, at] = ['', part.start]
    for (const { start, end } of all ?? secretsNear(text, part, margin)) {
      if (end <= Math.max(at, start) || start >= part.end) continue
      if (start > at || masked === '') masked += text.slice(at, start) + MASK
      at = end
    }
    return masked + text.slice(at, part.end)
  })
}

/** Text as it may be stored: masked, and cut with a mark. */
export function stored(text: string, maxBytes = 4096): string {
  const end = fitting(text, maxBytes)
  if (end === text.length) return maskSecrets(text)
  return `${maskedParts(text, [{ start: 0, end }])[0]!}…[cut from ${Buffer.byteLength(text)} bytes]`
}

/** Like `stored`, but the cuts spare `evidence`, which are spans of `text`. */
export function storedAround(text: string, evidence: readonly Span[], maxBytes: number, budget?: number): string {
  if (fitting(text, maxBytes) === text.length) return maskSecrets(text)
  const parts = selected(text, evidence, maxBytes)
  return joined(text, parts, maskedParts(text, parts, budget))
}
