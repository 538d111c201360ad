import type { Span } from '@dsh-approvals/risk-core'

/** How much of its line is kept on each side of something that matters, in characters. */
const CONTEXT = 200
/** What a cut's mark may cost, in bytes. */
const MARK_BYTES = 32
const MAX_GAP = MARK_BYTES / 4
/** So many places of one kind are kept at most, the nearest to the evidence first. */
const MAX_PLACES = 60

/** A finding may point at a whole string, or at the program that reads a here-document. These mark the lines that count. */
const DESTRUCTIVE = [
  /\b(?:drop\s+\w|truncate\s|delete\s+from|flush(?:all|db)|drop(?:Database)?\(|deleteMany|rmtree|rmSync|rm\s+-|Remove-Item|rd\s+\/|mkfs|dd\s+\w+=)/gi,
  /\b(?:rm|rmdir|del|delete|destroy|remove|unlink|update|alter|push|reset|clean|prune|publish|chmod|chown|sudo|curl|wget|reboot|shutdown)\b/gi,
]
/** These decide where what follows them lands. */
const CHANGES_PLACE =
  /(?<=^|[;&|("'])[ \t]{0,20}(?:cd|pushd|Set-Location|use|\\c|\\connect|kubectl config use-context) /gim
const VARIABLE = /\$\{?(?:env:)?(\w{1,60})|[(,] ?([A-Za-z_]\w{0,60})[,)]/g
const ASSIGNMENT = /\b(\w{1,60})(?: ?=(?!=)| in )/g

/** How many of a text's UTF-16 units fit in so many bytes, without splitting a character. */
export const fitting = (text: string, bytes: number): number =>
  text.length * 3 <= bytes ? text.length : new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes))).read

const isTrailingHalf = (text: string, at: number) => /[\uDC00-\uDFFF]/.test(text.charAt(at))

/** A span with the rest of its first and last lines, as far as they are near. */
function withContext(text: string, { start, end }: Span): Span {
  const from = Math.max(0, start - CONTEXT)
  const after = text.slice(end, end + CONTEXT).search(/\n|$/)
  return { start: from + text.slice(from, start).lastIndexOf('\n') + 1, end: end + after }
}

/** Where a pattern matches: inside the evidence first, then nearest to it. */
function nearest(
  text: string,
  pattern: RegExp,
  evidence: readonly Span[],
  accepts?: (match: RegExpExecArray) => boolean,
): Span[] {
  let places: (Span & { distance: number })[] = []
  const best = () => places.sort((a, b) => a.distance - b.distance).slice(0, MAX_PLACES)
  for (const match of text.matchAll(pattern)) {
    if (accepts && !accepts(match)) continue
    const { index: start } = match
    const distance = evidence.reduce(
      (least, span) => Math.min(least, Math.max(0, span.start - start, start - span.end)),
      Infinity,
    )
    if (places.push({ start, end: start + match[0].length, distance }) > 10 * MAX_PLACES) places = best()
  }
  return best().map((place) => withContext(text, place))
}

/** What the evidence is aimed at, where that is set elsewhere: its variables, theirs in turn, and its folder or database. */
function aims(text: string, evidence: readonly Span[]): Span[] {
  const settersOf = (users: readonly Span[]) => {
    const used = users.map(({ start, end }) => text.slice(start, Math.min(end, start + 2000))).join('\n')
    const names = new Set(Array.from(used.matchAll(VARIABLE), (use) => use[1] ?? use[2]))
    return names.size === 0 ? [] : nearest(text, ASSIGNMENT, evidence, (match) => names.has(match[1]))
  }
  const direct = [...settersOf(evidence).slice(0, 10), ...nearest(text, CHANGES_PLACE, evidence).slice(0, 5)]
  return [...direct, ...settersOf(direct).slice(0, 10)]
}

/** The parts of a text that are kept so far, within a number of bytes. */
class Selection {
  spans: Span[] = []
  left: number
  readonly #text: string

  constructor(text: string, bytes: number) {
    this.#text = text
    this.left = bytes
  }

  /** Keeps a span, or as much of its start as `share` bytes hold. */
  keep(span: Span, share = this.left): void {
    const text = this.#text
    const from = this.spans.find((kept) => kept.start <= span.start && span.start <= kept.end)?.end ?? span.start
    const start = from + Number(isTrailingHalf(text, from))
    const wanted = text.slice(start, Math.min(span.end - Number(isTrailingHalf(text, span.end)), start + share))
    const end = start + fitting(wanted, Math.min(share, this.left) - MARK_BYTES)
    if (end === start) return
    this.left -= Buffer.byteLength(text.slice(start, end)) + MARK_BYTES
    // A gap that is shorter than a cut's mark is kept too.
    const touching = this.spans.filter((kept) => kept.start <= end + MAX_GAP && start <= kept.end + MAX_GAP)
    const merged = {
      start: Math.min(start, touching[0]?.start ?? start),
      end: Math.max(end, touching.at(-1)?.end ?? end),
    }
    this.spans = [...this.spans.filter((kept) => !touching.includes(kept)), merged].sort((a, b) => a.start - b.start)
  }
}

/** The parts of a text that fit in about `maxBytes`: the evidence, then what that is aimed at, then the start. */
export function selected(text: string, evidence: readonly Span[], maxBytes: number): Span[] {
  const selection = new Selection(text, maxBytes)
  if (evidence.length > 0) {
    const share = Math.floor(maxBytes / 4 / evidence.length) + MARK_BYTES
    const lines = evidence.map((span) => withContext(text, span))
    for (const span of evidence) selection.keep(span, 2 * share)
    // The operands of a long command are at its end.
    for (const { start, end } of lines) selection.keep({ start: Math.max(start, end - CONTEXT), end }, share)
    for (const span of lines) selection.keep(span, share)
    selection.keep({ start: 0, end: CONTEXT })
    const [surely, maybe] = DESTRUCTIVE.map((pattern) => nearest(text, pattern, evidence)) as [Span[], Span[]]
    const aimedAt = aims(text, [...lines, ...surely.slice(0, 10)])
    for (const span of [...surely.slice(0, 5), ...aimedAt, ...surely, ...lines, ...maybe])
      selection.keep(span, Math.max(selection.left / 2, 3 * CONTEXT))
  }
  selection.keep({ start: 0, end: text.length })
  return selection.spans
}

/** Puts together what is shown for each part of a text, and marks each cut. */
export function joined(text: string, parts: readonly Span[], shown: readonly string[]): string {
  let [kept, at] = ['', 0]
  for (const [index, { start, end }] of parts.entries()) {
    if (start > at) kept += `\n…[${Buffer.byteLength(text.slice(at, start))} bytes cut]…\n`
    kept += shown[index]!
    at = end
  }
  return at === text.length ? kept : `${kept}…[cut from ${Buffer.byteLength(text)} bytes]`
}
