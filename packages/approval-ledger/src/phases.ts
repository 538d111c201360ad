import type { Host } from '@dsh-approvals/plugin-kit/host/host.ts'
import type { Answer, ApprovalRecord, Phases } from '@dsh-approvals/risk-core/registry'
import type { Ledger } from './ledger.ts'
import { isAllowlisted, isVetoed } from './policy/automatic.ts'
import { COVERED, isCovered } from './policy/gate.ts'

/** What the ledger does at each step of a call. */
export function ledgerPhases(host: Host, ledger: Ledger): Partial<Phases> {
  const { config, grants } = ledger
  /** The requests whose record is on disk. Only they can be allowed automatically. */
  const recorded = new WeakSet<ApprovalRecord>()

  function decide(approval: ApprovalRecord): Answer | undefined {
    if (isCovered(approval, host.name)) return { outcome: 'allowed-once', source: COVERED }
    const { call } = approval
    if (approval.origin !== 'escalation' || approval.inDoubt || !recorded.has(approval)) return undefined
    if (isVetoed(config, { ...call, request: { ...call.request, reason: approval.reason } })) return undefined
    if (isAllowlisted(config, call)) return { outcome: 'allowed-once', source: 'allowlist' }

    const offer = grants.offer(call)
    if (offer && grants.use(call, offer, approval.id)) return { outcome: 'allowed-once', source: 'session-grant' }
    approval.grantOffer = offer
    return undefined
  }

  function settle({ call, outcome, decidedBy, grantOffer }: ApprovalRecord): void {
    const written = ledger.note(call)
    try {
      if (outcome === 'rejected') grants.rejected(call)
      if (outcome === 'allowed-once' && decidedBy === 'person' && grantOffer && !grantOffer.declined && written) {
        grants.remember(call, grantOffer)
        ledger.announce()
      }
    } catch (error) {
      // A folder that cannot be written has been reported once already.
      if (written) throw error
    }
  }

  return {
    deny: (call) => void ledger.note(call),
    admit: (call) => void ledger.note(call),
    observe(approval) {
      // The person has answered for a covered escalation, so it must never read as a request that waits.
      if (!isCovered(approval, host.name) && ledger.note(approval.call)) recorded.add(approval)
    },
    decide,
    settle,
    finish: (call) => ledger.commit(call),
  }
}
