import { type Call, analysisOf } from '../../analyse/analyse.ts'
import type { Analysis } from '../../model/analysis.ts'
import { MAX_LENGTH } from '../../model/limits.ts'
import type { Span } from '../../model/types.ts'
import { isKnown } from '../../model/word.ts'
import { siteOf } from '../../paths/site.ts'
import { escalationSentence } from '../../text/escalation.ts'
import { compilePattern, newEffort } from './compile.ts'

interface Target {
  /** The part of the call that the text stands for. */
  span: Span | undefined
  /** A match must reach past this offset: the workspace's own name, which the call never wrote, does not count. */
  past: number
}

/** No address or option, and a slash or a dot before any space. */
const MAY_BE_PATH = /^(?!\w+:\/\/|-)[^\s\\/.]*[\\/.]/

/** Every text that a pattern is tried on besides the call's own. */
function otherTexts({ context, subject, commands, effects }: Analysis): Map<string, Target> {
  const site = siteOf(context)
  const texts = new Map<string, Target>()
  const add = (text: string, span?: Span, past = -1) =>
    text === subject.text || texts.has(text) || texts.set(text, { span, past })
  const addPath = (path: string, span: Span) => {
    const inside = site.zone(path) === 'workspace'
    for (const spelling of site.windows ? [path, path.replaceAll('/', '\\')] : [path]) {
      add(spelling, span, inside ? site.workspace.length : -1)
      if (inside) add(spelling.slice(site.workspace.length), span)
    }
  }
  for (const command of commands) {
    const [program = '', ...args] = command.words.map(({ value, raw }) => (isKnown(value) ? value : raw))
    for (const name of [program, command.name]) if (name) add([name, ...args].join(' '), command.span)
    for (const word of [...command.words.slice(1), ...command.redirects.map(({ target }) => target)]) {
      if (!MAY_BE_PATH.test(word.value)) continue
      add(word.value, word)
      addPath(site.resolve(word.value, command.cwd, command.shell !== 'bash'), word)
    }
  }
  let start = 0
  for (const path of subject.paths) {
    const span = { start, end: start + path.length }
    add(path, span)
    start = span.end + 1
  }
  for (const { path, span } of effects) addPath(path, span)
  // The replaced plugin matched `<tool> <reason>`, so patterns written for it keep working.
  const tool = context.toolName
  if (subject.sandboxMode) add(`${tool} ${escalationSentence(subject.sandboxMode, subject.justification)}`)
  if (!subject.sandboxMode || context.reason) add(`${tool} ${context.reason ?? ''}`)
  return texts
}

/** The patterns that match a call, each with where. Refused patterns are never run. */
export function findMatches(
  analysis: Analysis,
  patterns: readonly string[],
): { pattern: string; span: Span | undefined }[] {
  if (!Array.isArray(patterns) || patterns.length === 0 || analysis.subject.text.length > MAX_LENGTH) return []
  const texts = otherTexts(analysis)
  const effort = newEffort()
  return [...new Set<string>(patterns)].flatMap((pattern) => {
    const find = compilePattern(pattern)
    if (typeof find !== 'function') return []
    const own = find(analysis.subject.text, effort)
    if (own) return { pattern, span: own }
    for (const [text, { span, past }] of texts) if ((find(text, effort)?.end ?? -1) > past) return { pattern, span }
    return []
  })
}

/** The patterns that match a call, by the same matching as deny patterns. If it cannot be read, all of them. */
export function matchesPatterns(call: Call, patterns: readonly string[]): string[] {
  try {
    return patterns.length === 0 ? [] : findMatches(analysisOf(call), patterns).map((match) => match.pattern)
  } catch {
    return [...patterns]
  }
}
