import type { Span } from '../../model/types.ts'
import { isQuote, type Layer, piecesAt } from './layer.ts'
import { lineEnd, matchAt } from './quoting.ts'

/** Where a secret stands. What of it must stay readable is decided later, in visible.ts. */
export interface Value extends Span {
  /** `'` or `"` if it is the inside of a string. */
  quote?: string
  /** It runs past operators that a shell would obey, if the text is a command after all. */
  crossesOperators?: boolean
  /** The variable that it is assigned to. */
  name?: string
}

const ENDS_WORD = /[\s;&|<>()]/

/** The end of the shell word that goes on at `from`. */
export function wordEnd({ text, quoting }: Layer, from: number): number {
  let at = from
  while (at < text.length && !ENDS_WORD.test(text[at]!)) {
    const isEscape = text[at] === (quoting.isPowerShell ? '`' : '\\')
    if (isEscape && /[\r\n]/.test(text.charAt(at + 1))) break
    at = quoting.endOf(at) || at + (isEscape ? 2 : 1)
  }
  return Math.min(at, text.length)
}

/** A span without the quotes around it, so that they stay beside the mask. */
export function unquoted({ text, quoting }: Layer, start: number, end: number): Value {
  const open = text[start] === '$' && text[start + 1] === "'" ? start + 1 : start
  const quote = text[open]!
  const isString = isQuote(quote) && quoting.endOf(open) > 0 && text[end - 1] === quote && quoting.isInside(end - 1)
  return isString ? { start: open + 1, end: end - 1, quote } : { start, end }
}

/** The rest of a shell word. */
export const wordAt = (layer: Layer, start: number): Value => unquoted(layer, start, wordEnd(layer, start))

const STRING_PREFIX = /(?:[bruEN@]|(?=['"]))(?=['"])/y

/** A string as programs and data formats write one, if one starts here. */
export function stringAt(layer: Layer, at: number): Value | undefined {
  const prefix = matchAt(STRING_PREFIX, layer.text, at)
  const start = at + (prefix?.[0].length ?? 0)
  const end = prefix ? piecesAt(layer, start).at(-1)?.end : undefined
  return end === undefined ? undefined : unquoted(layer, start, end)
}

/** Everything up to the first match of `stop`, a global pattern, outside substitutions. */
export function runAt({ text, quoting, kind }: Layer, start: number, stop: RegExp): Value {
  let end = start
  for (;;) {
    end = matchAt(stop, text, end)?.index ?? text.length
    if (!quoting.isInside(end)) break
    let open = end
    while (quoting.isInside(open)) open--
    if (open < start || (kind !== 'script' && text[open] !== '$') || /[\n#/]/.test(text[open]!)) break
    end = quoting.endOf(open)
  }
  return { start, end, crossesOperators: kind === 'script' }
}

const END_OF_LINE = /[\r\n]|(?<![ \t])[ \t]+(?:#\s|[\r\n]|$)/g

/** The rest of the line, less a comment. */
export const lineAt = (layer: Layer, start: number): Value => runAt(layer, start, END_OF_LINE)

/** A space, or the punctuation of the sentence or list that the value stands in. */
const END_OF_PHRASE = /[\s，。；、）」』”’]|(?<![,;)}\]])[,;)}\]]{1,8}(?:\s|$)|(?<![;&|])[;&|]{1,2}\s/g

/** A string, or else everything up to a space. */
export const phraseAt = (layer: Layer, start: number): Value =>
  stringAt(layer, start) ?? runAt(layer, start, END_OF_PHRASE)

/** The lines below `from` that are indented by more than `indent`, as in a YAML block. */
export function blockAt({ text }: Layer, from: number, indent: number): Value | undefined {
  let block: Value | undefined
  for (let start = lineEnd(text, from) + 1; start < text.length; start = lineEnd(text, start) + 1) {
    const line = text.slice(start, lineEnd(text, start))
    const depth = line.search(/\S/)
    if (depth <= indent) break
    block = { start: block?.start ?? start + depth, end: start + line.trimEnd().length }
  }
  return block
}
