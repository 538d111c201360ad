import type { CallRecord } from '@dsh-approvals/risk-core/registry'

/** A call has at most one. */
const questionOf = (call: CallRecord) => call.approvals.find(({ origin }) => origin === 'screen')

/** A gate asked about the call, and a person allowed it. */
export function allowedByPerson(call: CallRecord): boolean {
  const question = questionOf(call)
  return question?.outcome === 'allowed-once' && question.decidedBy === 'person'
}

/** A gate asked about the call, and it was refused without reaching a person. */
export function reachedNobody(call: CallRecord): boolean {
  const question = questionOf(call)
  return question?.outcome === 'unavailable' || (question?.outcome === 'rejected' && question.decidedBy !== 'person')
}
