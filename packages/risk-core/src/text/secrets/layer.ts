import type { Span } from '../../model/types.ts'
import { matchAt, Quoting } from './quoting.ts'

/**
 * What is known of a text, which decides where an unquoted value ends.
 * `script`: a shell may run it, so at a space or an operator. `settings`: at the end of the line. `text`: at a space.
 */
export type Kind = 'script' | 'settings' | 'text'

/** A text with its quoting. Each string and here-document in it is decoded and read as a layer of its own. */
export interface Layer {
  text: string
  kind: Kind
  /** `$(…)` in it runs, whatever quotes it stands in here. */
  expands: boolean
  quoting: Quoting
}

export const layerOf = (text: string, kind: Kind, expands: boolean): Layer => ({
  text,
  kind,
  expands,
  quoting: new Quoting(text, kind === 'script'),
})

export const isQuote = (character: string | undefined): boolean => character === '"' || character === "'"

/** Between or after two strings, as in `'it'\''s'` and `'a'$B'c'`. */
const GLUE = /(?:\\.|[\w$]){1,200}/y

/** The strings and bare pieces that join into one string from the quote at `start`. */
export function piecesAt({ text, quoting }: Layer, start: number): Span[] {
  const pieces: Span[] = []
  for (let at = start; ;) {
    const end = isQuote(text[at]) ? quoting.endOf(at) : at + (matchAt(GLUE, text, at)?.[0].length ?? 0)
    if (end <= at) return pieces
    pieces.push({ start: at, end })
    at = end
  }
}

const CONTROL_ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' }

export interface Decoded {
  text: string
  /** Where a part of `text` was written. It is split if one mask would leave the quotes unbalanced. */
  locate(span: Span): Span[]
}

const ESCAPE = /\\[^]|`["`$]/g

/** Removes one level of quotes and escapes. `isFormat`: `\n` is a line end, as it is for printf. */
export function decode({ text, quoting }: Layer, pieces: readonly Span[], isFormat: boolean): Decoded {
  const quoteOf = ({ start }: Span) => (isQuote(text[start]) ? text[start]! : '')
  const insides = pieces.map((piece) => ({
    start: piece.start + quoteOf(piece).length,
    end: piece.end - quoteOf(piece).length,
  }))
  // For each decoded character: where it was written, and in which piece.
  const offsets = new Int32Array(pieces.at(-1)!.end - pieces[0]!.start + 1)
  const owners = new Int32Array(offsets.length)
  let length = 0
  const parts = insides.map(({ start, end }, owner) => {
    const quote = quoteOf(pieces[owner]!)
    const hasControls = isFormat || text[start - 2] === '$'
    let at = start
    const advance = (until: number) => {
      for (; at < until; at++, length++) [offsets[length], owners[length]] = [at, owner]
    }
    const part = text.slice(start, end).replace(ESCAPE, (escape, index: number) => {
      const next = escape[1]!
      const control = hasControls ? CONTROL_ESCAPES[next] : undefined
      const isEscape =
        escape[0] === '`'
          ? quote === '"' && quoting.isPowerShell
          : control || quote === '' || next === quote || (quote === '"' && '\\$`'.includes(next))
      if (!isEscape) return escape
      advance(start + index + 1)
      at++
      return control ?? next
    })
    advance(end)
    return part
  })

  function locate(span: Span): Span[] {
    const [first, last] = [owners[span.start]!, owners[span.end - 1]!]
    const start = offsets[span.start]!
    const end = span.end < length && owners[span.end] === last ? offsets[span.end]! : insides[last]!.end
    if (quoteOf(pieces[first]!) === quoteOf(pieces[last]!)) return [{ start, end }]
    return insides
      .slice(first, last + 1)
      .map((inside) => ({ start: Math.max(start, inside.start), end: Math.min(end, inside.end) }))
      .filter((part) => part.end > part.start)
  }
  return { text: parts.join(''), locate }
}
