import {
  type Analysis,
  type Finding,
  MAX_MASKED_LENGTH,
  maskSecrets,
  type RiskRequest,
  type Span,
} from '@dsh-approvals/risk-core'
import { isContent, isStoredSecret } from '@dsh-approvals/risk-core/text'
import { maskedParts, stored, storedAround } from './stored-text.ts'

const MAX_VALUE_LENGTH = 200
const MAX_ITEMS = 20
const MAX_DEPTH = 8
const MAX_EVIDENCE_BYTES = 12 * 1024
const MAX_BYTES = 20 * 1024
/** Once so many characters are masked, of the evidence or of the rest, no more would fit in a row. */
const MAX_MASKED = 3 * MAX_BYTES
/** Masking reads at least so many characters around what a finding points at. */
const MIN_BUDGET = 2048

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? Object.entries(value) : []

/** The arguments that make a call high, each with the items that do. Past a limit, all that hold a program may. */
function causingArguments({ causes }: Analysis): Map<string, Set<unknown>> {
  const isPastLimit = causes.some(({ rule }) => rule.startsWith('limit/'))
  const causing = new Map<string, Set<unknown>>()
  for (const { level, argument: [name, item] = [] } of causes) {
    if (typeof name === 'string' && (level === 'high' || isPastLimit))
      causing.set(name, (causing.get(name) ?? new Set()).add(item))
  }
  return causing
}

/** The spans of `json` that fall in one of its strings, as spans of that string. */
function spansIn(value: string, json: string, spans: readonly Span[]): Span[] {
  const written = spans.length > 0 ? JSON.stringify(value) : ''
  const decoded = (length: number) => written.slice(1, Math.max(1, length)).replace(/\\(?:u.{4}|.)/g, '_').length
  return spans.flatMap(({ start, end }) => {
    const from = Math.max(0, start - written.length + 1)
    const at = json.slice(from, end + written.length - 1).indexOf(written)
    return at < 0 ? [] : { start: decoded(start - from - at), end: Math.min(value.length, decoded(end - from - at)) }
  })
}

/** A content's length, and the words in it that a pattern matched. */
function matchedIn(value: string, spans: readonly Span[], budget: number): string {
  const matched = spans.map(({ start, end }) => ({ start, end: Math.min(end, start + MAX_VALUE_LENGTH) }))
  return [`[${value.length} characters]`, ...maskedParts(value, matched, budget)].join(' … ')
}

/**
 * Any other tool's arguments as JSON. Long, multi-line and content-like values give way to their
 * length, unless they are what makes the call high.
 */
export function storedArguments(request: RiskRequest, analysis: Analysis, high: readonly Finding[]): string {
  const json = analysis.subject.text
  const spans = high.flatMap(({ span }) => span ?? [])
  const args = json === '' ? request.arguments : (JSON.parse(json) as unknown)
  const entries = entriesOf(args)
  const namesFile = entries.some(([name]) => /path|file/i.test(name))
  const causing = causingArguments(analysis)
  // When no argument explains the level, as when a pattern matched the tool's name, each one that is no content may.
  const isUnexplained = high.length > 0 && causing.size === 0 && spans.length === 0
  const share = MAX_EVIDENCE_BYTES / Math.max(1, causing.size + spans.length)
  const budget = Math.max(MIN_BUDGET, MAX_MASKED_LENGTH / Math.max(1, spans.length))
  // Equal values all seem to hold a finding's span, and are masked only once.
  const excerpts = new Map<string, string>()
  const evidence = new Set(causing.keys())
  const masked = { evidence: 0, rest: 0 }
  const hasRoom = (kind: keyof typeof masked, { length }: string) => {
    masked[kind] += length
    return masked[kind] - length < MAX_MASKED
  }

  function text(value: string, name: string, root: string, inContent: boolean): string {
    const within = inContent && namesFile ? [] : spansIn(value, json, spans)
    if (within.length > 0) evidence.add(root)
    if (isStoredSecret(request.toolName, name)) return '***'
    if (within.length > 0) {
      const isExcerpt = causing.has(root) || !inContent
      const key = `${isExcerpt}${value}`
      if (!excerpts.has(key))
        excerpts.set(key, isExcerpt ? storedAround(value, within, share, budget) : matchedIn(value, within, budget))
      return excerpts.get(key)!
    }
    const isWanted = causing.has(root) || (!inContent && isUnexplained)
    if (isWanted && hasRoom('evidence', value.slice(0, MAX_BYTES)))
      return storedAround(value, [{ start: 0, end: value.length }], share)
    const isShort = !inContent && value.length <= MAX_VALUE_LENGTH && !value.includes('\n')
    return isShort && hasRoom('rest', value) ? maskSecrets(value) : `[${value.length} characters]`
  }

  const holdsSpan = (value: unknown): boolean =>
    typeof value === 'string'
      ? spansIn(value, json, spans).length > 0
      : entriesOf(value).some(([, item]) => holdsSpan(item))

  function kept(value: unknown, name: string, root: string, depth: number, inContent: boolean): unknown {
    if (typeof value === 'string') return text(value, name, root, inContent)
    if (typeof value !== 'object' || value === null) return value
    if (depth > MAX_DEPTH || (inContent && !causing.has(root) && (namesFile || !holdsSpan(value)))) return '[left out]'
    if (!Array.isArray(value)) {
      return Object.fromEntries(
        entriesOf(value).map(([key, item]) => [
          key,
          kept(item, key, depth === 0 ? key : root, depth + 1, inContent || isContent(key)),
        ]),
      )
    }
    const isCause = (index: number) => depth === 1 && causing.get(root)?.has(index)
    // A command that is given as a list of words has its operands at the end.
    const items = value.filter(
      (item, index) => index < MAX_ITEMS || index >= value.length - MAX_ITEMS || isCause(index) || holdsSpan(item),
    )
    const more = value.length - items.length
    const listed = items.map((item) => kept(item, name, root, depth + 1, inContent))
    return more > 0 ? listed.toSpliced(MAX_ITEMS, 0, `…[${more} more]`) : listed
  }

  const all = kept(args, '', '', 0, false)
  const whole = JSON.stringify(all)
  if (Buffer.byteLength(whole) <= MAX_BYTES || Array.isArray(all) || entries.length === 0)
    return stored(whole, MAX_BYTES)
  // The cut falls at the end, so the evidence goes first, and then the short arguments that name its target.
  const rank = ([name, value]: [string, unknown]) => (evidence.has(name) ? 0 : JSON.stringify(value).length)
  return stored(JSON.stringify(Object.fromEntries(entriesOf(all).sort((a, b) => rank(a) - rank(b)))), MAX_BYTES)
}
