import type { ApprovalRecord, CallRecord } from '@dsh-approvals/risk-core/registry'
import { escalationReason } from '../common/escalation.ts'

type Origin = ApprovalRecord['origin']

interface Pairing {
  /** Absent when no open call fits, or when several fit equally: a card must never show the wrong command. */
  call?: CallRecord
  origin: Origin
  inDoubt: boolean
}

/** Finds the open call that a request is about. DSH gives only the call's id, which the model chooses and may repeat. */
export function pair(
  calls: Iterable<CallRecord>,
  sessionId: string,
  { toolName, callId, reason = '' }: { toolName: string; callId?: string; reason?: string },
): Pairing {
  const sameId = [...calls].filter(
    (call) => callId !== undefined && call.sessionId === sessionId && call.callId === callId,
  )
  const able = sameId.filter(
    (call) => call.request.toolName === toolName && call.approvals.every(({ outcome }) => outcome === 'allowed-once'),
  )
  const fits: [Origin, (call: CallRecord) => boolean][] = [
    // Only an admitted call can escalate, so another plugin's `ask` cannot pass for an escalation by its wording.
    ['escalation', (call) => call.admitted && reason === escalationReason(call.subject)],
    [
      'screen',
      (call) =>
        !call.admitted && call.verdict?.kind === 'ask' && (able.length === 1 || reason.startsWith(call.verdict.reason)),
    ],
    ['other', () => true],
  ]
  for (const [origin, fit] of fits) {
    const isFirst = (call: CallRecord) => origin === 'other' || call.approvals.every((one) => one.origin !== origin)
    const [call, rival] = able.filter((one) => fit(one) && isFirst(one))
    if (rival) break
    if (call) return { call, origin, inDoubt: sameId.length > 1 }
  }
  return { origin: 'other', inDoubt: sameId.length > 0 }
}
