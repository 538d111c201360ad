import type { ApprovalRecord } from '@dsh-approvals/risk-core/registry'
import { trackingOf } from '@dsh-approvals/plugin-kit/host/calls.ts'
import type { Host } from '@dsh-approvals/plugin-kit/host/host.ts'
import type { Locator } from '../protocol.ts'

/** The requests before a person that fit a locator: more than one only when parallel calls share an id. */
export function waitingFor(host: Host, { sessionId, callId, approvalId, reasonHead, id }: Locator): ApprovalRecord[] {
  const found: ApprovalRecord[] = []
  for (const [dshId, approval] of trackingOf(host).asked) {
    const { call, reason = '' } = approval
    if (approval.waitingSince === undefined || call.sessionId !== sessionId || call.callId !== callId) continue
    if ((id ?? approval.id) === approval.id && (approvalId ?? dshId) === dshId && reason.startsWith(reasonHead ?? '')) {
      found.push(approval)
    }
  }
  return found
}
