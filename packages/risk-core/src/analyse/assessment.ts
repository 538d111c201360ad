import type { Assessment, Finding, Span, Text } from '../model/types.ts'
import type { Command } from '../parse/command.ts'
import type { Risk } from '../risks/risk.ts'

export interface Hit {
  rule: Risk
  span: Span | undefined
  /** The command that causes it, when one does. */
  command?: Command | undefined
  /** Replaces the rule's own sentence. */
  message?: Text
}

/** A long script repeats itself; a reader needs only the first few places. */
const MAX_FINDINGS_PER_RULE = 5

const LEVELS = ['high', 'medium'] as const

function addFindings(risk: Risk, hits: readonly Hit[], findings: Finding[]): void {
  const first = findings.length
  for (const { rule, span, message } of hits) {
    if (rule !== risk) continue
    if (findings.length - first === MAX_FINDINGS_PER_RULE) return
    const finding: Finding = { rule: rule.id, level: rule.level, message: message ?? { en: rule.en, zh: rule.zh } }
    if (span && span.end > span.start) finding.span = { start: span.start, end: span.end }
    const isNew = () =>
      finding.span &&
      !findings.slice(first).some((other) => other.span?.start === span?.start && other.span?.end === span?.end)
    if (findings.length === first || message || isNew()) findings.push(finding)
  }
}

/** Sums up what the rules found. */
export function toAssessment(hits: readonly Hit[]): Assessment {
  const assessment: Assessment = { level: 'low', signals: [], findings: [], deletes: false, understood: true }
  const add = (rule: Risk) => {
    if (assessment.signals.push(rule.id) === 1) assessment.level = rule.level
    if (rule.deletes) assessment.deletes = true
    if (rule.opaque) assessment.understood = false
    addFindings(rule, hits, assessment.findings)
  }
  for (const level of LEVELS)
    for (const { rule } of hits) if (rule.level === level && !assessment.signals.includes(rule.id)) add(rule)
  return assessment
}
