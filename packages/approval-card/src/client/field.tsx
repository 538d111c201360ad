import { useId } from 'react'
import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import { MAX_TEXT_LENGTH, type ChannelId } from '../protocol.ts'
import { WORDS } from './words.ts'

/** The count appears this close to the limit. */
const COUNT_FROM = MAX_TEXT_LENGTH - 200

interface Props {
  channels: readonly ChannelId[]
  text: string
  busy: boolean
  onChange: (text: string) => void
}

/** The one field, and which way each button sends it. It has no `maxLength`, which would cut a paste unseen. */
export function Field({ channels, text, busy, onChange }: Props) {
  const t = useText()
  const hint = useId()
  const { length } = text.trim()
  const label = t(channels.includes('reason') ? WORDS.reasonLabel : WORDS.noteLabel)
  const modifier = /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl'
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
      <div id={hint} className="dac-hints">
        {channels.includes('reason') ? (
          <span>
            <kbd>{modifier}+Enter</kbd> {t(WORDS.viaReason)}
          </span>
        ) : (
          <span>{t(WORDS.dropsText)}</span>
        )}
        {channels.includes('note') && (
          <span>
            <kbd>Enter</kbd> {t(channels.includes('reason') ? WORDS.viaNote : WORDS.viaNoteAlone)}
          </span>
        )}
        {length >= COUNT_FROM && (
          <span className="dac-count" data-over={length > MAX_TEXT_LENGTH}>
            {length}/{MAX_TEXT_LENGTH}
          </span>
        )}
      </div>
    </div>
  )
}
