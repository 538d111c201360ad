import { COMPUTED } from '../../model/word.ts'
import type { Site } from '../../paths/site.ts'
import type { Reader } from '../reader.ts'
import { type SplitCode, splitLiterals } from './literals.ts'

const MAX_EXPRESSION_LENGTH = 2000

const ENVIRONMENT =
  /^(?:process\.env\.(\w+)|(?:process\.env|(?:os\.)?(?:environ(?:\.get)?|getenv)|ENV|Deno\.env\.get)[[({]['"]?(\w+)['"]?[\])}])/
const HOME = /^(?:require\(['"][\w:]+['"]\))?[\w.]*(?:homedir|Path\.home|Dir\.home)(?:\(\))?/

/** Reads a mention of the home folder or of an environment variable at the start of some code. */
function wellKnown(code: string, site: Site): { value: string; length: number } | undefined {
  const variable = ENVIRONMENT.exec(code)
  if (variable) return { value: site.variable(variable[1] ?? variable[2]!) ?? COMPUTED, length: variable[0].length }
  const home = HOME.exec(code)
  return home ? { value: site.home, length: home[0].length } : undefined
}

export interface CallArguments {
  /** Their code, with strings blanked. */
  code: string
  /** One entry for each argument or list element: its text, with a mark for what is not a string. */
  values: string[]
  end: number
}

/** Works out the strings that a program's expressions make, from literals, paths joined and simple variables. */
export class Expressions {
  readonly program: SplitCode
  readonly #variables = new Map<string, string>()
  readonly #text: string
  readonly #reader: Reader

  constructor(text: string, language: string, reader: Reader) {
    this.#text = text
    this.#reader = reader
    this.program = splitLiterals(
      text,
      language,
      reader,
      (code) => wellKnown(code.slice(0, 80), reader.site)?.value ?? COMPUTED,
    )
  }

  /** Notes the value of `name = …`, whose right side starts at an offset. */
  assign(name: string, from: number): void {
    const [value = COMPUTED] = this.read(from, 200).values
    this.#variables.set(name, value.length < 1000 ? value : COMPUTED)
  }

  /** The value of the variable or parentheses before the method whose name starts at an offset. */
  receiver(method: number): string {
    const from = Math.max(0, method - 200)
    const before = this.program.skeleton.slice(from, method - 1)
    if (!before.endsWith(')')) return this.#variables.get(/\w*$/.exec(before.slice(-40))![0]) ?? COMPUTED
    let at = before.length - 1
    for (let depth = 1; depth > 0 && at > 0;) depth += { ')': 1, '(': -1 }[before[--at]!] ?? 0
    return this.read(from + at).values.join('/')
  }

  /** Reads a call's arguments, or the rest of a statement, from an offset. */
  read(from: number, limit = MAX_EXPRESSION_LENGTH): CallArguments {
    const { skeleton, literals } = this.program
    const { site } = this.#reader
    const values = ['']
    const append = (text: string) => {
      if (text !== COMPUTED || !values.at(-1)!.endsWith(COMPUTED)) values[values.length - 1] += text
    }
    const bracketed = /^ ?\(/.test(skeleton.slice(from, from + 2))
    let depth = bracketed ? 0 : 1
    let listDepth = 1
    let at = from
    for (; at < skeleton.length && at < from + limit; at++) {
      const char = skeleton[at]!
      const literal = char === '"' ? literals.get(at) : undefined
      if (literal) {
        append(literal.value)
        at = literal.end - 1
      } else if ('([{'.includes(char)) {
        if (++depth === 2 && char === '[') listDepth = 2
      } else if (')]}'.includes(char)) {
        if (--depth <= 0) break
      } else if (char === ',' && depth <= listDepth) values.push('')
      // Arguments of `path.join`, and pathlib's operator.
      else if (char === ',' || char === '/') append('/')
      else if (depth === 1 && !bracketed && (char === ';' || char === '\n')) break
      else if (/[\w$]/.test(char)) {
        const ahead = this.#text.slice(at, at + 80)
        const known = wellKnown(ahead, site)
        const name = /^[\w$.]+/.exec(ahead)![0]
        const next = skeleton[at + name.length]
        if (known) append(known.value)
        else if (next === '(')
          append(skeleton[at + name.length + 1] === ')' && skeleton[at - 1] !== '.' ? COMPUTED : '')
        else if (next !== '"') append(this.#variables.get(name) ?? (/^\d/.test(name) ? name : COMPUTED))
        at += (known?.length ?? name.length) - 1
      }
    }
    this.#reader.budget.spend((at - from) / 2)
    return {
      code: skeleton.slice(from, at),
      values: values.map((value) => site.expandHome(value) || COMPUTED),
      end: Math.min(at + 1, skeleton.length),
    }
  }
}
