import type { RiskRequest } from '@dsh-approvals/risk-core'

/** What the core needs to know of this plugin to judge an agent's use of it. The command line passes it on too. */
export const OWN = {
  protectedRoutes: ['/api/approval-ledger', '/approval-ledger'],
  readOnlyTools: [
    'approval_ledger_query',
    'approval_ledger_stats',
    { name: 'approval_ledger_grants', unless: { action: 'revoke' } },
  ],
} satisfies Partial<RiskRequest>
