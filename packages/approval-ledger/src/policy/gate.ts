import { allowedByPerson } from '@dsh-approvals/plugin-kit/host/gate-question.ts'
import { isExcepted, type Finding } from '@dsh-approvals/risk-core'
import type { ApprovalRecord, CallRecord, Verdict } from '@dsh-approvals/risk-core/registry'
import type { Config } from '../config/config.ts'

export const FULL_ACCESS = 'danger-full-access'

/** What a decision needs to know of a call. */
export type Judged = Pick<CallRecord, 'request' | 'subject' | 'assessment'>

const INSTRUCTION = 'Report this to the user, and do not try to reach the same effect another way.'

/** Enough to explain a verdict without flooding the model or the card. */
const MAX_RULES_NAMED = 3

/** What the gate says about a call. Deny beats ask. */
export function gateVerdict(config: Config, { request, subject, assessment }: Judged): Verdict | undefined {
  if (config.mode !== 'gate') return undefined
  const { action, fullAccess, exceptions } = config.gate
  const high =
    assessment.level === 'high' &&
    !(
      exceptions.length > 0 &&
      isExcepted(request, exceptions, config.denyPatterns) &&
      !matchedPattern(assessment.signals)
    )
  const rules = high ? namedRules(assessment.findings) : []
  const risk = rules.map(({ rule, message }) => `Rule ${rule}: ${message.en}`)

  const refusesAccess = subject.sandboxMode === FULL_ACCESS && fullAccess === 'reject'
  if (refusesAccess || (high && action === 'reject')) {
    const access = refusesAccess ? [`Rule gate.fullAccess: requests for ${FULL_ACCESS} are not permitted.`] : []
    return { kind: 'deny', reason: refusal([...risk, ...access]) }
  }
  if (!high) return undefined

  // An allow also covers the call's own escalation, so the question must name it.
  const { sandboxMode, justification = '' } = subject
  const en = [
    'High-risk call.',
    ...risk,
    ...(sandboxMode ? [`It also asks for ${sandboxMode} access; the model says: ${justification}`] : []),
  ].join(' ')
  const zh = [
    '高风险调用。',
    ...rules.map(({ rule, message }) => `规则 ${rule}：${message.zh}`),
    sandboxMode ? `它还申请 ${sandboxMode} 权限，模型的理由：${justification}` : '',
  ].join('')
  return {
    kind: 'ask',
    reason: en,
    display: { en, zh },
    unanswered: refusal([...risk, "It needs a person's approval, and no person could be asked."]),
  }
}

/** Another plugin's deny pattern, which `isExcepted` is not told of, outranks an exception too. */
const matchedPattern = (signals: string[]) => signals.includes('policy/deny-pattern')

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

/** The `source` of the answer to a covered escalation. It gets no row of its own. */
export const COVERED = 'gate-question'
