import { useText } from '@dsh-approvals/plugin-kit/client'
import { NOT_SAVED, notChanged, showFeedback } from './feedback.ts'
import { post } from './host.ts'
import { Icon } from './icons.tsx'
import { useView } from './view.ts'

const LABELS = {
  marked: { en: 'Mark as main-line', zh: '设为主线任务' },
  muted: { en: 'Mute this session', zh: '静音此会话' },
}

function toggle(list: keyof typeof LABELS, sessionId: string, on: boolean): void {
  post<{ saved: boolean }>('session', { list, sessionId, on }).then(
    ({ saved }) => saved || showFeedback('failed', LABELS[list], NOT_SAVED),
    (error: unknown) => showFeedback('failed', LABELS[list], notChanged(error)),
  )
}

/** Marking and muting, in a session's header. */
export function HeaderButtons({ sessionId }: { sessionId?: string }) {
  const t = useText()
  const { settings, unsaved } = useView().state ?? {}
  if (!settings?.enabled || sessionId === undefined) return null
  const lists = settings.taskMode === 'mainline' ? (['marked', 'muted'] as const) : (['muted'] as const)
  return (
    <span className="dat dat-header">
      {lists.map((list) => {
        const on = settings[list].includes(sessionId)
        const isUnsaved = unsaved?.includes(list)
        return (
          <button
            key={list}
            type="button"
            className="dat-tool"
            data-list={list}
            data-unsaved={isUnsaved}
            title={isUnsaved ? `${t(LABELS[list])}\n${t(NOT_SAVED)}` : t(LABELS[list])}
            aria-label={t(LABELS[list])}
            aria-pressed={on}
            onClick={() => toggle(list, sessionId, !on)}
          >
            <Icon name={list === 'marked' ? 'star' : on ? 'muted' : 'bell'} />
          </button>
        )
      })}
    </span>
  )
}
