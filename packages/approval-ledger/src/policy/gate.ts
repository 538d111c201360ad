import { allowedByPerson } from '@dsh-approvals/plugin-kit/host'
import type { Analysis, Decision, Finding } from '@dsh-approvals/risk-core'
import type { ApprovalRecord, Verdict } from '@dsh-approvals/risk-core/registry'
import { stored } from '../record/stored-text.ts'
import { FULL_ACCESS } from './rules.ts'

const INSTRUCTION = 'Report this to the user, and do not try to reach the same effect another way.'

/** Enough to explain a verdict without flooding the model or the card. */
const MAX_RULES_NAMED = 3

/** Whether a decision stops the call before it runs, or asks first. */
export const stopsCall = (decision: Decision | undefined): decision is Decision & { effect: 'deny' | 'ask' } =>
  decision?.effect === 'deny' || (decision?.effect === 'ask' && decision.rule.governs === 'call')

/** Words a decision that stops a call, for the model and for the person. The words enter the session log, so they are masked. */
export function verdictOf({ effect, rule: decider }: Decision, { subject, assessment }: Analysis): Verdict {
  if (decider.governs === 'escalation')
    return { kind: 'deny', reason: refusal([`Rule ${decider.id}: requests for ${FULL_ACCESS} are not permitted.`]) }
  const rules = namedRules(assessment.findings)
  const risk = rules.map(({ rule, message }) => `Rule ${rule}: ${stored(message.en)}`)
  if (effect === 'deny') return { kind: 'deny', reason: refusal(risk) }

  // An allow also covers the call's own escalation, so the question must name it.
  const { sandboxMode } = subject
  const justification = stored(subject.justification ?? '')
  const en = [
    'High-risk call.',
    ...risk,
    ...(sandboxMode ? [`It also asks for ${sandboxMode} access; the model says: ${justification}`] : []),
  ].join(' ')
  const zh = [
    '高风险调用。',
    ...rules.map(({ rule, message }) => `规则 ${rule}：${stored(message.zh)}`),
    sandboxMode ? `它还申请 ${sandboxMode} 权限，模型的理由：${justification}` : '',
  ].join('')
  return {
    kind: 'ask',
    reason: en,
    display: { en, zh },
    restatesCall: true,
    unanswered: refusal([...risk, "It needs a person's approval, and no person could be asked."]),
  }
}

function namedRules(findings: Finding[]): Finding[] {
  const high = findings.filter(({ level }) => level === 'high')
  return [...new Map(high.map((finding) => [finding.rule, finding])).values()].slice(0, MAX_RULES_NAMED)
}

const refusal = (causes: string[]) =>
  ['Blocked by policy (the approval-ledger gate), not by the user. The call did not run.', ...causes, INSTRUCTION].join(
    ' ',
  )

/** The request is the escalation of a call that a person has just allowed at our gate's question. */
export const isCovered = ({ origin, inDoubt, call }: ApprovalRecord, gate: string): boolean =>
  origin === 'escalation' && !inDoubt && call.verdict?.plugin === gate && allowedByPerson(call)
