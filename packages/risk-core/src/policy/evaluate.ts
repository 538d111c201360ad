import type { Analysis } from '../model/analysis.ts'
import { match, type PolicyRule } from './rules.ts'

/** A rule that applies to a call. */
export interface Decision {
  effect: PolicyRule['effect']
  rule: PolicyRule
  /** The rule's entries that matched, such as one pattern of several. */
  matched: string[]
}

/**
 * What the rules say about a call, or nothing if they leave it to DSH. Deny beats ask and ask beats allow, in whatever
 * order the rules come; among equals the first is named. An allow that governs the call is an exception: it lifts only
 * the rules that go by the call's risk.
 */
export function evaluate(analysis: Analysis, rules: readonly PolicyRule[]): Decision | undefined {
  function first(effect: PolicyRule['effect'], governs: PolicyRule['governs'], among = rules): Decision | undefined {
    for (const rule of among) {
      const matched = rule.effect === effect && rule.governs === governs && match(analysis, rule.when)
      if (matched) return { effect, rule, matched }
    }
    return undefined
  }

  const exception = first('allow', 'call')
  const binding = exception ? rules.filter(({ when }) => !when.high) : rules
  const escalates = analysis.subject.sandboxMode !== undefined
  const stop =
    first('deny', 'call', binding) ??
    (escalates ? first('deny', 'escalation') : undefined) ??
    first('ask', 'call', binding)
  if (stop || !escalates) return stop ?? exception
  return first('ask', 'escalation') ?? (needsPerson(analysis) ? exception : first('allow', 'escalation'))
}

/** No rule answers in a person's place for a call that is high risk, deletes, or is not understood. */
const needsPerson = ({ assessment: { level, deletes, understood } }: Analysis) =>
  level === 'high' || deletes || !understood
