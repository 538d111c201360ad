import { addCard } from '@dsh-approvals/approval-card/host/card.ts'
import { startPlugin, type Context } from '@dsh-approvals/plugin-kit/host'

export const name = 'approval-note-card'
export const inject = ['tools']

export function apply(ctx: Context): void {
  // The older plugin's npm name is this one's without the scope.
  startPlugin(ctx, { name, replaces: ['approval-note-card'] }, (host) =>
    addCard(host, { id: 'note', prefix: { en: '[rejection note] ', zh: '[拒绝说明] ' } }),
  )
}
