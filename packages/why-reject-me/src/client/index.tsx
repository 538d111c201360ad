import { startCard } from '@dsh-approvals/approval-card/client/start.tsx'
import type { ClientContext } from '@dsh-approvals/plugin-kit/client'

export { inject } from '@dsh-approvals/plugin-kit/client'

export const apply = (ctx: ClientContext): void => startCard(ctx, 'why-reject-me', 'reason')
