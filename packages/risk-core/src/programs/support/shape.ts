import { splitNames } from '../../model/tables.ts'
import type { Command } from '../../parse/command.ts'

/**
 * The arguments that a table entry looks for: a test, or patterns of which one must fit.
 *
 * A pattern is a list of terms. `push` or `rm|remove` is the next operand, where `*` stands for any text; `...` skips
 * operands and `$` ends them. `-f|--force` must be given, and `!-n|--dry-run` must not. The empty pattern always fits.
 */
export type Shape = string | readonly string[] | ((command: Command) => boolean)

/** The lower-cased words that an operand may be. */
type Choices = Pick<ReadonlySet<string>, 'has'>

function choicesOf(term: string): Choices {
  if (!term.includes('*')) return new Set(term.toLowerCase().split('|'))
  const wildcards = new RegExp(`^(?:${term.replaceAll('.', '\\.').replaceAll('*', '\\S*')})$`, 'i')
  return { has: (word) => wildcards.test(word) }
}

interface Pattern {
  operands: (Choices | '...' | '$')[]
  required: string[][]
  forbidden: string[]
}

const compiled = new Map<string, Pattern>()

function compile(source: string): Pattern {
  const pattern: Pattern = { operands: [], required: [], forbidden: [] }
  for (const term of source ? splitNames(source) : []) {
    if (term[0] === '!') pattern.forbidden.push(...term.slice(1).split('|'))
    else if (term[0] === '-' || term[0] === '/') pattern.required.push(term.split('|'))
    else if (term === '...' || term === '$') pattern.operands.push(term)
    else pattern.operands.push(choicesOf(term))
  }
  compiled.set(source, pattern)
  return pattern
}

/** Subcommands are short and come early; the bounds keep a huge argument list cheap. */
const MAX_SUBCOMMAND_DEPTH = 12
const MAX_SUBCOMMAND_LENGTH = 200

function operandsFit(command: Command, terms: Pattern['operands'], term: number, at: number, strict: boolean): boolean {
  const expected = terms[term]
  if (expected === undefined) return true
  const word = command.operands[at]
  if (expected === '$') return word === undefined
  if (expected === '...' && operandsFit(command, terms, term + 1, at, strict)) return true
  if (!word || at > MAX_SUBCOMMAND_DEPTH) return false
  if (expected === '...') return operandsFit(command, terms, term, at + 1, strict)
  const doubtful = command.parsed.doubtful?.has(word) ?? false
  const fits = word.value.length < MAX_SUBCOMMAND_LENGTH && expected.has(word.value.toLowerCase())
  if (fits && !(strict && doubtful && term === 0) && operandsFit(command, terms, term + 1, at + 1, strict)) return true
  return doubtful && !strict && operandsFit(command, terms, term, at + 1, strict)
}

function patternFits(command: Command, source: string, strict: boolean): boolean {
  if (source === '') return true
  const { operands, required, forbidden } = compiled.get(source) ?? compile(source)
  if (!operandsFit(command, operands, 0, 0, strict)) return false
  for (const group of required) if (!command.hasOneOf(group, strict)) return false
  return forbidden.length === 0 || !command.hasOneOf(forbidden, !strict)
}

function shapeFits(command: Command, shape: Shape, strict: boolean): boolean {
  if (typeof shape === 'function') return shape(command)
  if (typeof shape === 'string') return patternFits(command, shape, strict)
  for (const source of shape) if (patternFits(command, source, strict)) return true
  return false
}

/** True when the command may have this shape. Doubt counts as a fit, so use it to find danger. */
export const mayFit = (command: Command, shape: Shape): boolean => shapeFits(command, shape, false)

/** True when the command surely has this shape. Doubt counts against it, so use it to prove safety. */
export const surelyFits = (command: Command, shape: Shape): boolean => shapeFits(command, shape, true)
