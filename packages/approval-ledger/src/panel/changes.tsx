import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import type { Text } from '@dsh-approvals/risk-core'
import type { ReactNode } from 'react'
import type { LedgerEvent } from '../record/events.ts'
import { oneLine } from '../text/plain.ts'
import { keyed, shortTime } from './format.ts'
import { REVOKERS, wordFor } from './words.ts'

function describe(event: LedgerEvent): [Text, detail?: string] {
  if (event.type === 'grants-switch') {
    return [
      event.enabled
        ? { en: 'Session grants turned on', zh: '会话授权已开启' }
        : { en: 'Session grants turned off', zh: '会话授权已关闭' },
    ]
  }
  if (event.type === 'revocation') {
    const by = wordFor(REVOKERS, event.by)
    return [{ en: `Grant revoked ${by.en}`, zh: `授权已${by.zh}撤销` }, event.key]
  }
  // The file can be edited by hand, or written by a later release.
  if (event.type !== 'config' || !Array.isArray(event.changed)) return [wordFor(new Map(), event.type)]
  return [
    { en: 'Config in force', zh: '生效的配置' },
    event.changed.map((key) => `${key}: ${JSON.stringify(event.config?.[key])}`).join(', '),
  ]
}

export function Changes({ events, children }: { events: LedgerEvent[]; children: ReactNode }) {
  const t = useText()
  return (
    <details className="al-changes">
      <summary>
        {t({ en: `Changes to config and grants: ${events.length}`, zh: `配置与授权的变更：${events.length} 条` })}
      </summary>
      <ul>
        {keyed(events, ({ id }) => id).map(([key, event]) => {
          const [what, detail] = describe(event)
          return (
            <li key={key}>
              {t(what)} <small>{`${shortTime(event.ts)} · ${event.user}@${event.host} · ${event.profile}`}</small>
              {detail && <code>{oneLine(String(detail), 2000)}</code>}
            </li>
          )
        })}
      </ul>
      {children}
    </details>
  )
}
