import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp'
import type { Span, Text } from '../types.ts'
import { TooLargeError, buildAutomaton } from './automaton.ts'
import { isExponential, routes } from './backtracking.ts'
import { type Effort, matchesLinearly } from './linear-match.ts'
import { PATTERN_SLIPS, explain, repair } from './slips.ts'

/** Finds a pattern in a text. A match in a long text covers all of it. */
export type Matcher = (text: string, effort: Effort) => Span | undefined

const MAX_CACHED = 1000
const MAX_PATTERN_LENGTH = 2000

/** The engine's own matching is used while its worst case stays under this many steps. */
const NATIVE_STEPS = 20_000_000

/** What one pattern may use on all the texts of one call. */
export const newEffort = (): Effort => ({ native: 10 * NATIVE_STEPS, linear: 10_000_000 })

const EMPTY: Text = { en: 'It is empty, so it would match every call.', zh: '内容为空，会匹配所有调用。' }
const TOO_LARGE: Text = {
  en: 'It is too large to run safely. Split it, or repeat less.',
  zh: '规模过大，无法安全运行。请拆分或减少重复次数。',
}
const EXPONENTIAL: Text = {
  en: 'It repeats a part that can match the same text in several ways, as (a+)+ does, which could hang the host.',
  zh: '其中重复的部分能以多种方式匹配同一段文本（如 (a+)+），可能导致宿主卡死。',
}

function longestNativeText(pattern: AST.Pattern): number {
  let length = 2 ** 22
  while (length >= 1 && length * routes(pattern, length) > NATIVE_STEPS) length = Math.floor(length * 0.8)
  return length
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
    const limit = longestNativeText(pattern)
    const steps: number[] = []
    const stepsFor = (length: number) => (steps[length] ??= length * routes(pattern, length))
    return (text, effort) => {
      if (text.length > limit || (effort.native -= stepsFor(text.length)) < 0)
        return matchesLinearly(pattern, text, effort) ? { start: 0, end: text.length } : undefined
      const found = regex.exec(text)
      return found ? { start: found.index, end: found.index + found[0].length } : undefined
    }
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
