import type { Host } from '@dsh-approvals/plugin-kit/host'
import type { Decision } from '@dsh-approvals/risk-core'
import type { ApprovalRecord, CallRecord } from '@dsh-approvals/risk-core/registry'

/** What the rules said of each call and each request, kept for its row. */
export type Decisions = WeakMap<CallRecord | ApprovalRecord, Decision>

export const decisionsOf = (host: Host): Decisions => host.retain('approval-ledger/decisions', () => new WeakMap())
