import { api } from '@dsh-approvals/plugin-kit/client/api.ts'
import type { ClientContext } from '@dsh-approvals/plugin-kit/client/dsh.ts'
import { addToSlot, startClient } from '@dsh-approvals/plugin-kit/client/plugin.tsx'
import { SelfCheck } from '@dsh-approvals/plugin-kit/client/self-check.tsx'
import type { Status } from '@dsh-approvals/plugin-kit/status.ts'

export { inject } from '@dsh-approvals/plugin-kit/client/plugin.tsx'

const loadStatus = () => api<Status>('approval-ledger/status')

export function apply(ctx: ClientContext): void {
  startClient(ctx, 'approval-ledger', () => {
    const entry = { id: 'approval-ledger', order: 150, label: { en: 'Approval Ledger', zh: '审批台账' } }
    addToSlot(ctx, 'settings.section', entry, () => <SelfCheck load={loadStatus} />)
  })
}
