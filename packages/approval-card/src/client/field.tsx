import { useText } from '@dsh-approvals/plugin-kit/client'
import type { Text } from '@dsh-approvals/risk-core'
import { useId } from 'react'
import { MAX_TEXT_LENGTH } from '../protocol.ts'
import type { CardView } from './keys.ts'
import { HINTS, WORDS } from './words.ts'

/** The count appears this close to the limit. */
const COUNT_FROM = MAX_TEXT_LENGTH - 200

interface Props {
  view: CardView
  /** The focus is where a bare Enter would allow. */
  resting: boolean
  text: string
  busy: boolean
  onChange: (text: string) => void
}

/** What the keys do now, and where each button sends the text. */
function hintsOf({ channels, hasText, guarded, enterAllows }: CardView, resting: boolean): [string, Text][] {
  if (!hasText) {
    const allows = resting && enterAllows && !guarded
    return [...(allows ? [['Enter', HINTS.allow] as [string, Text]] : []), ['Esc', HINTS.reject]]
  }
  const command = /Mac|iP/.test(navigator.platform) ? '⌘+Enter' : 'Ctrl+Enter'
  const reason: [string, Text] = channels.includes('reason') ? [command, HINTS.reason] : ['', HINTS.dropsText]
  return channels.includes('note') ? [['Enter', HINTS.note], reason] : [reason]
}

/** The one field. It has no `maxLength`, which would cut a paste unseen. */
export function Field({ view, resting, text, busy, onChange }: Props) {
  const t = useText()
  const hint = useId()
  const { length } = text.trim()
  const label = t(view.channels.includes('reason') ? WORDS.reasonLabel : WORDS.noteLabel)
  return (
    <div className="dac-field">
      <textarea
        value={text}
        readOnly={busy}
        aria-label={label}
        aria-describedby={hint}
        aria-invalid={length > MAX_TEXT_LENGTH}
        placeholder={label}
        onChange={(event) => onChange(event.target.value)}
      />
      <div id={hint} className="dac-hints" data-keys-only={!view.hasText}>
        {hintsOf(view, resting).map(([key, meaning]) => (
          <span key={key}>
            {key && <kbd>{key}</kbd>} {t(meaning)}
          </span>
        ))}
        {length >= COUNT_FROM && (
          <span className="dac-count" data-over={length > MAX_TEXT_LENGTH}>
            {length}/{MAX_TEXT_LENGTH}
          </span>
        )}
      </div>
    </div>
  )
}
