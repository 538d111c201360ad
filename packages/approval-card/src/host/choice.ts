// An offer is taken up only for the moment of one chosen allow, so no failure of a page can make "once" last longer.
import type { ApprovalRecord } from '@dsh-approvals/risk-core/registry'
import { CHOICE_TTL_MS } from '../protocol.ts'

const expiries = new WeakMap<ApprovalRecord, NodeJS.Timeout>()

/** Says which offer, if any, goes with the allow that comes next. */
export function choose(approval: ApprovalRecord, offer: string | undefined): void {
  approval.chosen = offer
  // With no card of ours, a plain allow is remembered, since DSH's own has no other way to say so.
  if (approval.grantOffer) approval.grantOffer.declined = true
  clearTimeout(expiries.get(approval))
  if (offer === undefined) return
  const expire = () => approval.outcome === undefined && choose(approval, undefined)
  expiries.set(approval, setTimeout(expire, CHOICE_TTL_MS).unref())
}
