import { addStyles, addToSlot, pageSessions, startClient, type ClientContext } from '@dsh-approvals/plugin-kit/client'
import { Dock } from './dock/dock.tsx'
import dockStyles from './dock/styles.css'
import { HeaderButtons } from './header.tsx'
import { NAME } from './host.ts'
import { SettingsPage, TITLE } from './settings/page.tsx'
import settingsStyles from './settings/styles.css'
import styles from './styles.css'
import { joinHost } from './tab.ts'

export { inject } from '@dsh-approvals/plugin-kit/client'

export function apply(ctx: ClientContext): void {
  startClient(ctx, NAME, () => {
    const unloaded = new AbortController()
    ctx.effect(() => () => unloaded.abort())
    const actions = joinHost(pageSessions(ctx), unloaded.signal)
    const entry = { id: NAME, order: 160 }
    addStyles(ctx, styles + dockStyles + settingsStyles)
    addToSlot(ctx, 'shell.overlay', entry, () => <Dock actions={actions} />)
    addToSlot(ctx, 'conversation.session.header.actions', entry, HeaderButtons)
    addToSlot(ctx, 'settings.section', { ...entry, label: TITLE }, () => <SettingsPage actions={actions} />)
  })
}
