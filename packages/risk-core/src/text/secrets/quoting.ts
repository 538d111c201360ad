import type { Span } from '../../model/types.ts'

export interface HereDocument extends Span {
  /** Its delimiter is unquoted, so `$(…)` in it runs. */
  expands: boolean
}

/** Substitutions that nest deeper are read as plain text. */
const MAX_NESTING = 16

const SPECIAL = /['"`\\#()\n]|<<|\/\/ /g
const SPECIAL_IN_STRING = /['"`\\\n]|\$\(/g
const HERE_DOCUMENT = /(?<!<|, )<<[-~]?[ \t]{0,8}(['"\\]?)([A-Za-z_][\w.-]{0,60})['"]?/y
const POWERSHELL =
  /\$env:|\$\w{1,60} = |\b(?:Get|Set|New|Add|Invoke|Connect|ConvertTo|Write)-[A-Z]|\s-(?:Password|Token|Secret)\b/
/** The apostrophe of `don't`. */
const CONTRACTION = /(?<=(?:^|\s)[A-Za-z]{1,12})'(?:t|s|d|m|re|ve|ll) /y
/** Outside a shell, a quote in the middle of a word opens nothing, except as in `-p'…'` and `f"…"`. */
const MID_WORD = /(?<=\w)(?<!(?:^|\W)(?:-\w|[bfruEN]))/y
/** What stands before a string in a program, where `\'` is an escape. */
const CODE_BEFORE = /(?<=[=:,>] |[($]|(?:\(|, )\w{1,40}=)/y

export function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at
  return sticky.exec(text)
}

/**
 * Where a text's strings, substitutions, comments and here-documents lie. Unlike the shell parsers it accepts anything,
 * since it also gets prose, programs and text that was cut: what never closes is an ordinary character.
 */
export class Quoting {
  /** By the offset of their `<<`. */
  readonly hereDocuments = new Map<number, HereDocument>()
  readonly isPowerShell: boolean
  /** A quote was taken for an apostrophe, so a shell would pair the others differently. */
  isDoubtful = false
  readonly #text: string
  readonly #isScript: boolean
  /** For each offset, the end of the outermost enclosure that holds it, or 0. */
  readonly #ends: Int32Array
  /** For each opener, how far a search for its closer has failed. No stretch is searched twice. */
  readonly #unclosedUntil: Record<string, number> = {}

  constructor(text: string, isScript: boolean) {
    this.#text = text
    this.#isScript = isScript
    this.#ends = new Int32Array(text.length + 1)
    this.isPowerShell = POWERSHELL.test(text)
    this.#scan(0, 0)
  }

  /** The end of the enclosure that opens here, or 0. */
  endOf(at: number): number {
    return this.isInside(at) ? 0 : (this.#ends[at] ?? 0)
  }

  isInside(at: number): boolean {
    return at > 0 && this.#ends[at] !== 0 && this.#ends[at] === this.#ends[at - 1]
  }

  /** The end of the `$(…)` or pair of backticks that starts here, or 0. */
  substitutionEnd(at: number, depth = 0): number {
    const opener = this.#text[at]!
    if (depth >= MAX_NESTING || at < (this.#unclosedUntil[opener] ?? 0)) return 0
    const end = opener === '`' ? this.#text.indexOf('`', at + 1) + 1 : this.#scan(at + 2, depth + 1)
    if (end === 0) this.#unclosedUntil[opener] = Infinity
    return end
  }

  /** Marks the enclosures at depth 0. Deeper, it only finds the end of the closing parenthesis. */
  #scan(from: number, depth: number): number {
    const text = this.#text
    let waiting: RegExpExecArray[] = []
    let open = 0
    for (let at = from, found; (found = matchAt(SPECIAL, text, at));) {
      const { index, 0: mark } = found
      let [start, end] = [index, 0]
      at = index + mark.length
      if (depth > 0 && this.#unclosedUntil.$) return 0
      if (mark === '\\' || (mark === '`' && this.isPowerShell)) at += mark === '\\' && this.isPowerShell ? 0 : 1
      else if (mark === '`') end = this.substitutionEnd(index, depth)
      else if (mark === '(' && text[index - 1] === '$') end = this.substitutionEnd(--start, depth)
      else if (mark === '(') open++
      else if (mark === ')') {
        if (depth > 0 && open-- === 0) return at
      } else if (mark === '<<') {
        const operator = matchAt(HERE_DOCUMENT, text, index)
        if (operator) waiting.push(operator)
        at = index + (operator?.[0].length ?? 2)
      } else if (mark === '\n') {
        for (const operator of waiting) at = this.#hereDocument(operator, at, depth)
        if (waiting.length > 0) waiting = []
      } else if (mark === '"' || mark === "'") end = this.#stringEnd(index, depth)
      else if (
        this.#isScript &&
        /^\s?$/.test(text.charAt(index - 1)) &&
        /[\s!]/.test(text.charAt(index + mark.trim().length))
      )
        end = lineEnd(text, index)
      if (end > 0 && depth === 0) this.#ends.fill(end, start, end)
      at = Math.max(at, end)
    }
    return 0
  }

  /** Reads a body from `start`, and gives the offset after it. In a script, one with no last line runs to the end. */
  #hereDocument({ index, 1: quote, 2: delimiter }: RegExpExecArray, start: number, depth: number): number {
    const text = this.#text
    if (start < (this.#unclosedUntil['<<'] ?? 0)) return start
    let end = start
    while (end < text.length && text.slice(end, lineEnd(text, end)).trim() !== delimiter) end = lineEnd(text, end) + 1
    if (end >= text.length && !(this.#isScript && /^[A-Z]{2}/.test(delimiter!))) {
      this.#unclosedUntil['<<'] = Infinity
      return start
    }
    const after = lineEnd(text, end)
    if (depth === 0) {
      this.hereDocuments.set(index, { start, end: Math.max(start, end - 1), expands: quote === '' })
      this.#ends.fill(after, start - 1, after)
    }
    return Math.min(after + 1, text.length)
  }

  #stringEnd(start: number, depth: number): number {
    const text = this.#text
    const quote = text[start]!
    if (start < (this.#unclosedUntil[quote] ?? 0) || (!this.#isScript && matchAt(MID_WORD, text, start))) return 0
    if (matchAt(CONTRACTION, text, start)) {
      this.isDoubtful = true
      return 0
    }
    const spansLines = this.#isScript || text[start - 1] === '='
    const escapes = quote === '"' || !this.#isScript || matchAt(CODE_BEFORE, text, start) !== null
    let at = start + 1
    for (let found; (found = matchAt(SPECIAL_IN_STRING, text, at));) {
      const { index, 0: mark } = found
      at = index + mark.length
      if (mark === quote) return at
      if (mark === '\n' && !spansLines) break
      if (mark === '\\') {
        // A Windows path may end in a backslash.
        const closes = (quote === "'" || this.isPowerShell) && /^['"](?:[\s;,)]|$)/.test(text.slice(at, at + 2))
        if (escapes && !closes && (!this.isPowerShell || (quote === '"' && text[at] === quote))) at++
      } else if (quote === '"' && mark === '`' && this.isPowerShell) at++
      else if (quote === '"' && mark === '$(' && this.#isScript) at = this.substitutionEnd(index, depth) || at
    }
    this.#unclosedUntil[quote] = spansLines ? Infinity : at
    return 0
  }
}

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from)
  return end < 0 ? text.length : end
}
