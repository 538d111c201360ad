import { useText } from '@dsh-approvals/plugin-kit/client'
import { useEffect, useRef } from 'react'
import type { Place } from '../plan/card.ts'
import { NO_DRAG } from './dock/parts.tsx'
import { GONE } from './go.ts'
import { Icon } from './icons.tsx'
import type { Actions } from './tab.ts'
import { changeView, useView } from './view.ts'

const close = () => changeView({ picker: undefined })

/** The sessions behind a toast that stands for several. */
export function Picker({ places, actions }: { places: Place[]; actions: Actions }) {
  const t = useText()
  const isPrivate = useView().state?.settings.private
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = t({ en: 'Linked sessions', zh: '关联会话' })
  useEffect(() => dialog.current?.showModal(), [])
  return (
    <dialog
      ref={dialog}
      className="dat dat-picker"
      {...NO_DRAG}
      aria-label={heading}
      onClose={close}
      onClick={(event) => event.target === dialog.current && close()}
      // An Esc that closes this must not also reach a card, which would take it for a rejection.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div>
        <h2>{heading}</h2>
        <ul>
          {places.map((place, index) => {
            const title = actions.sessions.titleOf(place.sessionId)
            const numbered = t({ en: `Session ${index + 1}`, zh: `会话 ${index + 1}` })
            return (
              <li key={place.sessionId}>
                <button type="button" disabled={title === undefined} onClick={() => actions.follow([place])}>
                  <span className="dat-title">{isPrivate ? numbered : (title ?? place.title ?? numbered)}</span>
                  {title === undefined ? <small>{t(GONE)}</small> : <Icon name="next" />}
                </button>
              </li>
            )
          })}
        </ul>
        <button
          type="button"
          className="dat-tool dat-close"
          aria-label={t({ en: 'Close', zh: '关闭' })}
          onClick={close}
        >
          <Icon name="close" />
        </button>
      </div>
    </dialog>
  )
}
