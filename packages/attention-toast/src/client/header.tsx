import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import { mention } from './host.ts'
import { Icon } from './icons.tsx'
import { useView } from './view.ts'

const LABELS = {
  marked: { en: 'Mark as main-line', zh: '设为主线任务' },
  muted: { en: 'Mute this session', zh: '静音此会话' },
}

/** Marking and muting, in a session's header. */
export function HeaderButtons({ sessionId }: { sessionId?: string }) {
  const t = useText()
  const settings = useView().state?.settings
  if (!settings?.enabled || sessionId === undefined) return null
  const lists = settings.taskMode === 'mainline' ? (['marked', 'muted'] as const) : (['muted'] as const)
  return (
    <span className="dat dat-header">
      {lists.map((list) => {
        const on = settings[list].includes(sessionId)
        return (
          <button
            key={list}
            type="button"
            className="dat-tool"
            data-list={list}
            title={t(LABELS[list])}
            aria-label={t(LABELS[list])}
            aria-pressed={on}
            onClick={() => mention('session', { list, sessionId, on: !on })}
          >
            <Icon name={list === 'marked' ? 'star' : on ? 'muted' : 'bell'} />
          </button>
        )
      })}
    </span>
  )
}
