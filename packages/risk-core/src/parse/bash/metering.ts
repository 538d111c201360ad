import { LimitError } from '../../model/limits.ts'
import type { Reader } from '../reader.ts'

/** Shorter text parses quickly whatever it holds. */
const SHORT = 400
/** An ordinary script is read two to eight times over. */
const READS_PER_UNIT = 4
const SEARCHED_PER_UNIT = 64
const READS_PER_CHARGE = 1024
const MAX_QUEUE_STEPS = 5000 ** 2

/** A bracket or an operator may become a node of the tree with no text of its own. */
const SIGNS = Array.from({ length: 128 }, (_, code) => '({[+-*/%,<>=&|^!?~'.includes(String.fromCharCode(code)))
const READS_PER_SIGN = 4

/**
 * The parser has no limit on its own work, and goes over nested text once or more for each level. No cheaper scan can
 * foresee that, as quotes, comments and `case` all disguise a closing bracket, so its reads are charged as it goes.
 */
class MeteredText extends String {
  readonly #text: string
  readonly #reader: Reader
  #reads = 0

  constructor(text: string, reader: Reader) {
    super(text)
    this.#text = text
    this.#reader = reader
  }

  override charCodeAt(index: number): number {
    if (++this.#reads % READS_PER_CHARGE === 0) this.#reader.budget.spend(READS_PER_CHARGE / READS_PER_UNIT)
    const code = this.#text.charCodeAt(index)
    if (SIGNS[code]) this.#reader.budget.count('tokens', 1 / READS_PER_SIGN)
    return code
  }

  override lastIndexOf(search: string, from = this.#text.length): number {
    const found = this.#text.lastIndexOf(search, from)
    this.#reader.budget.spend((from - found) / SEARCHED_PER_UNIT)
    return found
  }

  override slice(start?: number, end?: number): string {
    this.#reader.budget.count('tokens')
    return this.#text.slice(start, end)
  }
}

/** Bash itself allows 16 on a line; the parser's queue of them is quadratic without reading anything. */
function opensTooManyHereDocuments(text: string): boolean {
  let [count, steps] = [0, 0]
  for (const [token] of text.matchAll(/<<|\n/g)) {
    count = token === '\n' ? 0 : count + 1
    if ((steps += count) > MAX_QUEUE_STEPS) return true
  }
  return false
}

/** The text to hand to the bash parser, so that its work counts against the call's limit. */
export function metered(text: string, reader: Reader): string {
  if (text.length < SHORT) return text
  if (opensTooManyHereDocuments(text)) throw new LimitError()
  return new MeteredText(text, reader) as unknown as string
}

const MAX_PARSER_DEPTH = 256

/** The parser reads escaped backquotes from a copy of its own, so the worst that they could cost is charged first. */
export function chargeBackquotes(text: string, reader: Reader): void {
  if (text.length < SHORT || text[0] !== '`' || !text.includes('\\')) return
  const levels = text.split(/[$<>][({[]/, MAX_PARSER_DEPTH).length
  reader.budget.spend((text.length * levels) / 2)
}
