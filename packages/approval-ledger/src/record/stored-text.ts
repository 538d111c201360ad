import { findSecrets, maskSecrets, type Span } from '@dsh-approvals/risk-core'
import { excerpt, fitting } from './excerpt.ts'

const MASK = '***'

/** Text as it may be stored: masked first, so that a cut never leaves half a secret, then cut with a mark. */
export function stored(text: string, maxBytes = 4096): string {
  const masked = maskSecrets(text)
  const length = fitting(masked, maxBytes)
  return length === masked.length ? masked : `${masked.slice(0, length)}…[cut from ${Buffer.byteLength(masked)} bytes]`
}

/** Like `stored`, but the cuts spare `evidence`, which are spans of `text`. Also gives the masked whole. */
export function storedAround(
  text: string,
  evidence: readonly Span[],
  maxBytes: number,
): { kept: string; whole: string } {
  const whole = maskSecrets(text)
  if (Buffer.byteLength(whole) <= maxBytes) return { kept: whole, whole }
  const secrets = findSecrets(text)
  const masked = (offset: number) =>
    secrets.reduce(
      (moved, { start, end }) => (start < offset ? moved - (Math.min(end, offset) - start) + MASK.length : moved),
      offset,
    )
  return {
    kept: excerpt(
      whole,
      evidence.map(({ start, end }) => ({ start: masked(start), end: masked(end) })),
      maxBytes,
    ),
    whole,
  }
}
