import { startCard } from '@dsh-approvals/approval-card/client/start.tsx'
import type { ClientContext } from '@dsh-approvals/plugin-kit/client/dsh.ts'

export { inject } from '@dsh-approvals/plugin-kit/client/plugin.tsx'

export const apply = (ctx: ClientContext): void => startCard(ctx, 'why-reject-me', 'reason')
