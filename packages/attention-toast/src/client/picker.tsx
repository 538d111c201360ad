import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import { useEffect, useRef } from 'react'
import type { Place } from '../protocol.ts'
import { GONE } from './go.ts'
import { Icon } from './icons.tsx'
import type { Actions } from './tab.ts'
import { changeView } from './view.ts'

const close = () => changeView({ picker: undefined })

/** The sessions behind a toast that stands for several. */
export function Picker({ places, actions }: { places: Place[]; actions: Actions }) {
  const t = useText()
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = t({ en: 'Linked sessions', zh: '关联会话' })
  useEffect(() => dialog.current?.showModal(), [])
  return (
    <dialog
      ref={dialog}
      className="dat dat-picker"
      aria-label={heading}
      onClose={close}
      onClick={(event) => event.target === dialog.current && close()}
      // An Esc that closes this must not also reach a card, which would take it for a rejection.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div>
        <h2>{heading}</h2>
        <ul>
          {places.map((place) => {
            const title = actions.sessions.titleOf(place.sessionId)
            return (
              <li key={place.sessionId}>
                <button type="button" disabled={title === undefined} onClick={() => actions.follow([place])}>
                  <span className="dat-title">{title ?? place.title ?? place.sessionId}</span>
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
