/** The text that an expression inside a string stands for. */
type Interpolate = (code: string) => string

export interface Literal {
  start: number
  end: number
  /** Escapes are resolved, and so are interpolations. */
  value: string
}

export interface Program {
  /** The program with comments blanked, and strings blanked between their quotes. Offsets are unchanged. */
  skeleton: string
  /** By offset of the opening quote. */
  literals: Map<number, Literal>
}

const OPENER = /"""|'''|["'`]|\/\*|(?<![^\s;])(?:#|\/\/)/g

function closeOf(text: string, quote: string, from: number): number {
  const multiline = quote.length > 1 || quote === '`'
  for (let at = from; at < text.length; at++) {
    if (text[at] === '\\') at++
    else if (text.startsWith(quote, at) || (!multiline && text[at] === '\n')) return at
  }
  return text.length
}

const decode = (body: string, interpolate: Interpolate) =>
  body
    .replace(/\\(?:x([\da-f]{2})|([^]))/gi, (whole, hex: string | undefined, char: string) =>
      hex ? String.fromCharCode(parseInt(hex, 16)) : char === 'n' ? '\n' : /['"`\\]/.test(char) ? char : whole,
    )
    .replace(/[$#]\{([^{}]*)\}|\$(ENV\{\w+\})/g, (_, code?: string, perl?: string) => interpolate(code ?? perl!))

/** Tells a program's strings and comments from its code, closely enough for the common scripting languages. */
export function splitLiterals(text: string, interpolate: Interpolate): Program {
  const literals = new Map<number, Literal>()
  const opener = new RegExp(OPENER)
  let skeleton = ''
  for (let found = opener.exec(text); found; found = opener.exec(text)) {
    const { 0: quote, index: start } = found
    const from = start + quote.length
    const isComment = quote[0] === '/' || quote === '#'
    const close = isComment ? text.indexOf(quote === '/*' ? '*/' : '\n', from) : closeOf(text, quote, from)
    const end = close < 0 ? text.length : Math.min(text.length, close + quote.length - (quote === '//' ? 1 : 0))
    skeleton += text.slice(skeleton.length, start) + (isComment ? ' ' : '"').padEnd(end - start)
    if (!isComment) {
      const value = decode(text.slice(from, close), interpolate)
      literals.set(start, {
        start,
        end,
        value: text[start - 1] === 'f' ? value.replace(/\{([^{}]*)\}/g, (_, code: string) => interpolate(code)) : value,
      })
    }
    opener.lastIndex = end
  }
  return { skeleton: skeleton + text.slice(skeleton.length), literals }
}
