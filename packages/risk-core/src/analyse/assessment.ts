import type { ArgumentPath } from '../model/analysis.ts'
import type { Assessment, Finding, Span, Text } from '../model/types.ts'
import type { Command } from '../parse/command.ts'
import type { Risk } from '../risks/risk.ts'

export interface Hit {
  rule: Risk
  span: Span | undefined
  /** The command that causes it, when one does. */
  command?: Command | undefined
  argument?: ArgumentPath | undefined
  /** Replaces the rule's own sentence. */
  message?: Text
}

/** A long script repeats itself; a reader needs only the first few places. */
const MAX_FINDINGS_PER_RULE = 5

const isAt = ({ span }: Finding, { start, end }: Span) => span?.start === start && span.end === end

function addFindings(risk: Risk, hits: readonly Hit[], findings: Finding[]): void {
  const first = findings.length
  for (const { rule, span, message } of hits) {
    if (rule !== risk) continue
    if (findings.length - first === MAX_FINDINGS_PER_RULE) return
    const finding: Finding = { rule: rule.id, level: rule.level, message: message ?? { en: rule.en, zh: rule.zh } }
    if (span && span.end > span.start) finding.span = { start: span.start, end: span.end }
    const { span: place } = finding
    if (findings.length === first || message || (place && !findings.slice(first).some((other) => isAt(other, place))))
      findings.push(finding)
  }
}

const highFirst = (a: Hit, b: Hit) => Number(b.rule.level === 'high') - Number(a.rule.level === 'high')

/** Sums up what the rules found. */
export function toAssessment(hits: readonly Hit[]): Assessment {
  const assessment: Assessment = { level: 'low', signals: [], findings: [], deletes: false, understood: true }
  for (const { rule } of hits.length > 1 ? hits.toSorted(highFirst) : hits) {
    if (assessment.signals.includes(rule.id)) continue
    if (assessment.signals.push(rule.id) === 1) assessment.level = rule.level
    if (rule.deletes) assessment.deletes = true
    if (rule.opaque) assessment.understood = false
    addFindings(rule, hits, assessment.findings)
  }
  return assessment
}
