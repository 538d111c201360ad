import { addCard } from '@dsh-approvals/approval-card/host/card.ts'
import { startPlugin, type Context } from '@dsh-approvals/plugin-kit/host'
import { addReasonRoute } from './reason-route.ts'

export const name = 'why-reject-me'
export const inject = ['tools']

const prefix = { en: '[Approval request rejected] Reason: ', zh: '【审批请求已拒绝】原因：' }

export function apply(ctx: Context): void {
  startPlugin(ctx, { name, replaces: ['dsh-why-reject-me', 'dsh-why-reject'] }, (host) => {
    addReasonRoute(host, Object.values(prefix))
    return { ...addCard(host, { id: 'reason', prefix }), protectedRoutes: ['/api/dsh-why-reject-me'] }
  })
}
