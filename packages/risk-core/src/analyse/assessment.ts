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

/** Sums up what the rules found. */
export function toAssessment(hits: readonly Hit[]): Assessment {
  const byRule = new Map<Risk, Finding[]>()
  for (const { rule, span, message } of hits) {
    let findings = byRule.get(rule)
    if (!findings) byRule.set(rule, (findings = []))
    if (findings.length === MAX_FINDINGS_PER_RULE) continue
    if (!message && findings.some((other) => other.span?.start === span?.start && other.span?.end === span?.end))
      continue
    const finding: Finding = { rule: rule.id, level: rule.level, message: message ?? { en: rule.en, zh: rule.zh } }
    if (span && span.end > span.start) finding.span = { start: span.start, end: span.end }
    if (finding.span || message || findings.length === 0) findings.push(finding)
  }
  const rules = [...byRule.keys()].sort((a, b) => Number(b.level === 'high') - Number(a.level === 'high'))
  return {
    level: rules[0]?.level ?? 'low',
    signals: rules.map((rule) => rule.id),
    findings: rules.flatMap((rule) => byRule.get(rule)!),
    deletes: rules.some((rule) => rule.deletes),
    understood: !rules.some((rule) => rule.opaque),
  }
}
