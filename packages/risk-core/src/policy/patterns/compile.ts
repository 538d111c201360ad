import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp'
import { LimitError } from '../../model/limits.ts'
import type { Span, Text } from '../../model/types.ts'
import { PATTERN_SLIPS, explain, repair } from '../slips.ts'
import { TooLargeError, buildAutomaton, sourceOf } from './automaton.ts'
import { costOf, isExponential } from './backtracking.ts'
import { type Effort, matchesLinearly } from './linear-match.ts'

/** Finds a pattern in a text. A match in a long text covers all of it. */
export type Matcher = (text: string, effort: Effort) => Span | undefined

const MAX_CACHED = 1000
const MAX_PATTERN_LENGTH = 2000

/** The engine's own matching is used while its worst case on a text stays under this many steps. */
const NATIVE_STEPS = 20_000_000

/** What all the patterns together may use on one call. */
export const newEffort = (): Effort => ({ native: 10 * NATIVE_STEPS, linear: 10_000_000 })

/** What starting the engine costs, in its own steps. */
const START_STEPS = 50

const EMPTY: Text = { en: 'It is empty, so it would match every call.', zh: '内容为空，会匹配所有调用。' }
const TOO_LARGE: Text = {
  en: 'It is too large to run safely. Split it, or repeat less.',
  zh: '规模过大，无法安全运行。请拆分或减少重复次数。',
}
const EXPONENTIAL: Text = {
  en: 'It repeats a part that can match the same text in several ways, as (a+)+ does, which could hang the host.',
  zh: '其中重复的部分能以多种方式匹配同一段文本（如 (a+)+），可能导致宿主卡死。',
}

/** The plain text that each alternative must hold. Most long texts lack it, which takes one quick search to show. */
function requiredTexts({ alternatives }: AST.Pattern): RegExp[][] {
  return alternatives.map(({ elements }) =>
    elements
      .map((element) => (element.type === 'Character' ? sourceOf(element) : ' '))
      .join('')
      .split(' ')
      .filter(Boolean)
      .map((run) => new RegExp(run.slice(0, 8 * '\\u0000'.length), 'i')),
  )
}

/** The most times in a row that a part of a pattern could match in a text. */
function longestRun(element: AST.Node, text: string, effort: Effort): number {
  if (element.type !== 'CharacterSet' && element.type !== 'CharacterClass') return text.length
  effort.linear -= text.length / 2
  let longest = 0
  for (const [run] of text.matchAll(new RegExp(`${element.raw}+`, 'gi'))) longest = Math.max(longest, run.length)
  return longest
}

function matcherFor(regex: RegExp, pattern: AST.Pattern): Matcher {
  const required = requiredTexts(pattern)
  return (text, effort) => {
    if (effort.native < 0 || effort.linear < 0) throw new LimitError()
    const holds = (run: RegExp) => {
      effort.native -= START_STEPS + text.length
      return run.test(text)
    }
    if (!required.some((runs) => runs.every(holds))) return undefined
    const stepsFor = (runOf: (element: AST.Node) => number) =>
      START_STEPS * pattern.raw.length + (text.length + 1) * costOf(pattern, text.length, runOf).steps
    let steps = stepsFor(() => text.length)
    if (steps > NATIVE_STEPS)
      steps = stepsFor((element) => (effort.linear > 0 ? longestRun(element, text, effort) : text.length))
    if (!(steps <= Math.min(NATIVE_STEPS, effort.native / 2)))
      return matchesLinearly(pattern, text, effort) ? { start: 0, end: text.length } : undefined
    effort.native -= steps
    const found = regex.exec(text)
    return found ? { start: found.index, end: found.index + found[0].length } : undefined
  }
}

function build(source: string): Matcher | Text {
  if (source.trim() === '') return EMPTY
  if (source.length > MAX_PATTERN_LENGTH) return TOO_LARGE
  try {
    const regex = new RegExp(source, 'i')
    const pattern = new RegExpParser().parsePattern(source)
    const checkSize = ({ alternatives }: AST.Pattern | AST.LookaroundAssertion) => buildAutomaton(alternatives, false)
    visitRegExpAST(pattern, {
      onPatternEnter: checkSize,
      onAssertionEnter: (node) => 'alternatives' in node && checkSize(node),
    })
    if (isExponential(pattern)) return EXPONENTIAL
    return matcherFor(regex, pattern)
  } catch (error) {
    if (error instanceof TooLargeError || error instanceof RangeError) return TOO_LARGE
    const cause = String(error).split(': ').at(-1)
    return { en: `It is not a valid regular expression: ${cause}.`, zh: `不是有效的正则表达式：${cause}。` }
  }
}

const cache = new Map<string, Matcher | Text>()

/** A pattern's matcher, or the reason that it is refused. */
export function compilePattern(source: string): Matcher | Text {
  if (typeof source !== 'string') return { en: 'It is not a string.', zh: '不是字符串。' }
  let compiled = cache.get(source)
  if (!compiled) {
    if (cache.size === MAX_CACHED) cache.delete(cache.keys().next().value!)
    cache.set(source, (compiled = build(source)))
  }
  return compiled
}

export interface CheckedPatterns {
  /** The patterns to use. */
  valid: string[]
  refused: { pattern: string; reason: Text }[]
  /** Patterns that look mistyped. `valid` holds what each was meant to be, and the reason gives the right form. */
  repaired: { pattern: string; meant: string[]; reason: Text }[]
}

const runs = (pattern: string) => typeof compilePattern(pattern) === 'function'

/** Sorts patterns into those that can be used and those that are invalid, empty or could hang the host. */
export function checkPatterns(patterns: readonly string[]): CheckedPatterns {
  const checked: CheckedPatterns = { valid: [], refused: [], repaired: [] }
  for (const pattern of patterns) {
    const repairable = typeof pattern === 'string' && pattern.length <= MAX_PATTERN_LENGTH
    const { meant, causes } = repairable ? repair(pattern, PATTERN_SLIPS) : { meant: [], causes: [] }
    const usable = causes.length > 0 ? meant.filter(runs) : []
    if (usable.length > 0) checked.repaired.push({ pattern, meant: usable, reason: explain(causes, usable) })
    // A slip is a guess, so whatever the pattern matches as it stands still counts.
    const mayBeMeant = usable.length === 0 || (runs(pattern) && !/[^\P{Cc}\t\n]|^\[/u.test(pattern))
    for (const one of new Set([...(usable.length > 0 ? meant : []), ...(mayBeMeant ? [pattern] : [])])) {
      const compiled = compilePattern(one)
      if (typeof compiled === 'function') checked.valid.push(one)
      else checked.refused.push({ pattern: one, reason: compiled })
    }
  }
  return checked
}
