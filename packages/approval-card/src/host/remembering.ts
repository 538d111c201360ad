// The ledger remembers any allow whose offer is not declined. With a card installed, an offer is declined from the
// start and taken up only for the moment of one chosen allow, so no failure of a page can make "once" last longer.
import type { ApprovalRecord } from '@dsh-approvals/risk-core/registry'
import { CHOICE_TTL_MS } from '../protocol.ts'

const expiries = new WeakMap<ApprovalRecord, NodeJS.Timeout>()

/** Says whether the allow that comes next is to be remembered. */
export function chooseToRemember(approval: ApprovalRecord, remember: boolean): void {
  if (!approval.grantOffer) return
  approval.grantOffer.declined = !remember
  clearTimeout(expiries.get(approval))
  if (!remember) return
  const expire = () => approval.outcome === undefined && chooseToRemember(approval, false)
  expiries.set(approval, setTimeout(expire, CHOICE_TTL_MS).unref())
}
