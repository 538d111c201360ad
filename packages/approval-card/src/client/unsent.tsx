import { useText } from '@dsh-approvals/plugin-kit/client'
import type { Text } from '@dsh-approvals/risk-core'
import type { MouseEvent } from 'react'
import type { Notebook } from './notebook.ts'
import { useNotebook } from './use-notebook.ts'
import { WORDS } from './words.ts'

interface Props {
  notebook: Notebook
  /** Takes a text into the card's field. Without a card, a text can be copied. */
  onUse?: (text: string) => void
}

/** Words that were typed for a request and never reached the model. They stay until the person has done with them. */
export function UnsentTexts({ notebook, onUse }: Props) {
  const t = useText()
  const link = (label: Text, act: (button: HTMLElement) => void) => (
    // The second half of a double click would land on the next text.
    <button
      type="button"
      className="dac-link"
      onClick={(event: MouseEvent<HTMLElement>) => event.detail <= 1 && act(event.currentTarget)}
    >
      {t(label)}
    </button>
  )
  return notebook.unsent.map(({ id, text }) => (
    <div key={id} className="dac-unsent" role="status">
      <span>{t(WORDS.unsent)}</span>
      <p>{text}</p>
      {onUse
        ? link(WORDS.useText, () => {
            onUse(text)
            notebook.dismiss(id)
          })
        : link(WORDS.copy, (button) => copy(button.previousElementSibling!, text))}
      {link(WORDS.discard, () => notebook.dismiss(id))}
    </div>
  ))
}

/** Selecting shows what was copied, and leaves Ctrl+C to a page that has no clipboard. */
function copy(shown: Element, text: string): void {
  getSelection()?.selectAllChildren(shown)
  navigator.clipboard?.writeText(text).catch(() => {})
}

/** Above DSH's message box, for when no card follows. */
export function UnsentDock({ sessionId }: { sessionId: string }) {
  const notebook = useNotebook(sessionId)
  return (
    notebook.unsent.length > 0 && (
      <div className="dac dac-dock">
        <UnsentTexts notebook={notebook} />
      </div>
    )
  )
}
