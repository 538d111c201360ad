import { type Analysis, analyse } from '../analyse.ts'
import { MAX_LENGTH } from '../limits.ts'
import { isKnown } from '../shell/word.ts'
import type { RiskRequest, Span } from '../types.ts'
import { compilePattern, newEffort } from './compile.ts'

interface Target {
  /** The part of the call that the text stands for. */
  span: Span | undefined
  /** A match must reach past this offset: the workspace's own name, which the call never wrote, does not count. */
  past: number
}

/** Every text that a pattern is tried on besides the call's own. */
function otherTexts(request: RiskRequest | null, { subject, scan, site }: Analysis): Map<string, Target> {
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
  for (const { command, changes } of scan.parts) {
    const [program = '', ...args] = command.words.map(({ value, raw }) => (isKnown(value) ? value : raw))
    for (const name of [program, command.name]) if (name) add([name, ...args].join(' '), command.span)
    for (const { path, word } of changes) addPath(path, word)
    for (const word of [...command.args, ...command.redirects.map(({ target }) => target)]) {
      if (!/^(?!\w+:\/\/)[^\s-]/.test(word.value) || !/^[^\s\\/.]*[\\/.]/.test(word.value)) continue
      add(word.value, word)
      addPath(command.resolve(word.value), word)
    }
  }
  let start = 0
  for (const path of subject.paths) {
    const span = { start, end: start + path.length }
    add(path, span)
    addPath(site.resolve(site.expandHome(path), site.cwd), span)
    start = span.end + 1
  }
  // The replaced plugin matched `<tool> <reason>`, so patterns written for it keep working.
  const tool = request?.toolName ?? ''
  if (subject.sandboxMode) add(`${tool} escalate sandbox to ${subject.sandboxMode}: ${subject.justification ?? ''}`)
  if (!subject.sandboxMode || request?.reason) add(`${tool} ${request?.reason ?? ''}`)
  return texts
}

/** The patterns that match a call, each with where. Refused patterns are never run. */
export function findMatches(
  request: RiskRequest | null,
  analysis: Analysis,
  patterns: readonly string[],
): { pattern: string; span: Span | undefined }[] {
  if (!Array.isArray(patterns) || patterns.length === 0 || analysis.subject.text.length > MAX_LENGTH) return []
  const texts = otherTexts(request, analysis)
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
export function matchesPatterns(request: RiskRequest | null, patterns: readonly string[]): string[] {
  try {
    return patterns.length === 0 ? [] : findMatches(request, analyse(request), patterns).map((match) => match.pattern)
  } catch {
    return [...patterns]
  }
}
