import { api } from '@dsh-approvals/plugin-kit/client/api.ts'
import type { ClientContext } from '@dsh-approvals/plugin-kit/client/dsh.ts'
import { language, onLanguage, useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import { addStyles, addToSlot, startClient } from '@dsh-approvals/plugin-kit/client/plugin.tsx'
import css from '../panel/panel.css'
import { Panel } from '../panel/panel.tsx'
import { TITLE } from '../panel/words.ts'

export { inject } from '@dsh-approvals/plugin-kit/client/plugin.tsx'

function Section() {
  const t = useText()
  // Desktop's page is not served over HTTP, and an outside browser is not signed in to it.
  const isOnWeb = location.protocol.startsWith('http')
  return (
    <Panel>
      {isOnWeb && (
        <a className="al-link" href="approval-ledger" target="_blank">
          {t({ en: 'Full page', zh: '整页查看' })}
        </a>
      )}
    </Panel>
  )
}

export function apply(ctx: ClientContext): void {
  startClient(ctx, 'approval-ledger', () => {
    addStyles(ctx, css)
    addToSlot(ctx, 'settings.section', { id: 'approval-ledger', order: 150, label: TITLE }, Section)

    // For /approvals, which otherwise answers in the language of the host's system.
    const tellLanguage = () => void api('approval-ledger/language', { language: language() }).catch(() => {})
    tellLanguage()
    ctx.effect(() => onLanguage(tellLanguage))
  })
}
