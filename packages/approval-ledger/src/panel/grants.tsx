import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import type { State } from '../http/contract.ts'
import { FIELDS, LOCKS } from '../text/labels.ts'
import { visible } from '../text/plain.ts'

interface Props {
  state: State
  post: (path: 'switch' | 'revoke', body: object) => void
}

const ABOUT = {
  en: 'Your allow also covers later requests of the same session and tool, for a limited time and number of uses. High-risk calls and deletions always ask.',
  zh: '你的一次允许，会在限定的时间和次数内沿用于同一会话、同一工具的后续请求。高危调用和删除操作始终会询问。',
}

export function Grants({
  state: {
    switch: { enabled, locked, damage },
    grants,
  },
  post,
}: Props) {
  const t = useText()
  const title = t({ en: 'Session grants', zh: '会话授权' })
  return (
    <section className="al-card al-grants">
      <div className="al-setting">
        <div>
          <h3>
            {title}
            {enabled && <small>{t({ en: `${grants.length} live`, zh: `${grants.length} 项生效中` })}</small>}
          </h3>
          <p className="al-hint">{t(ABOUT)}</p>
          {locked && <p className="al-lock">{t(LOCKS[locked])}</p>}
          {damage && (
            <p className="al-lock" role="alert">
              {t({
                en: `settings.json cannot be read (${damage}), so grants are off. The switch writes a new one and keeps a copy.`,
                zh: `无法读取 settings.json（${damage}），因此授权已关闭。切换开关会重新生成该文件，并保留原文件的副本。`,
              })}
            </p>
          )}
        </div>
        <button
          className="al-switch"
          role="switch"
          aria-label={title}
          aria-checked={enabled}
          disabled={!!locked}
          onClick={() => post('switch', { enabled: !enabled })}
        />
      </div>
      {grants.map(({ key, tool, sandboxMode, sessionId, workspace, only, used, remaining, expiresAt }) => {
        const minutes = Math.max(1, Math.ceil((expiresAt - Date.now()) / 60_000))
        const budget = {
          en: `${used} used · ${remaining} left · ${minutes} min`,
          zh: `已用 ${used} 次 · 剩余 ${remaining} 次 · ${minutes} 分钟`,
        }
        return (
          <div key={key} className="al-setting al-grant">
            <div>
              <code>{visible(only ? `${tool}: ${only.join(', ')}` : tool)}</code>{' '}
              <span className="al-tag">{sandboxMode}</span>
              <p className="al-hint" title={sessionId}>
                {[t(budget), workspace?.split(/[/\\]/).at(-1), `${t(FIELDS.session)} …${sessionId.slice(-8)}`]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            </div>
            <button className="al-button" onClick={() => post('revoke', { key })}>
              {t({ en: 'Revoke', zh: '撤销' })}
            </button>
          </div>
        )
      })}
    </section>
  )
}
