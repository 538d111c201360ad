import { useText } from '@dsh-approvals/plugin-kit/client'
import type { Text } from '@dsh-approvals/risk-core'
import { useEffect, useId, useLayoutEffect, useRef, useState, type MouseEvent } from 'react'
import { Field } from './field.tsx'
import type { Keyboard } from './keyboard.ts'
import type { CardView } from './keys.ts'
import { Notebook } from './notebook.ts'
import { usePreview } from './previews.ts'
import type { CardRequest } from './request.ts'
import { Summary } from './summary.tsx'
import { UnsentTexts } from './unsent.tsx'
import { isAllowing, useAnswers, type Action } from './use-answers.ts'
import { useDetails } from './use-details.ts'
import { useKeys } from './use-keys.ts'
import { useNotebook } from './use-notebook.ts'
import { Visible } from './visible.tsx'
import { LEVELS, REFUSALS, WORDS } from './words.ts'

interface Props {
  request: CardRequest
  keyboard: Keyboard
  /** Leaves the request to DSH's own card. */
  standDown: () => void
}

/** One request. Until its details have been fetched, it takes typing and a rejection, and cannot be allowed. */
export function Card({ request, keyboard, standDown }: Props) {
  const t = useText()
  const id = useId()
  const root = useRef<HTMLDivElement>(null)
  const fetched = useDetails(request.locator)
  const details = fetched === 'failed' ? undefined : fetched
  const preview = usePreview(request.locator)
  const shown = details ?? preview
  useEffect(() => {
    if (fetched === 'failed') standDown()
  }, [fetched, standDown])

  const notebook = useNotebook(request.locator.sessionId)
  const [draft] = useState(() => Notebook.blank())
  useLayoutEffect(() => details && notebook.identify(draft, details.id, details.draft), [notebook, draft, details])
  useEffect(() => () => notebook.leave(draft), [notebook, draft])

  const { channels, ready, busy, failure, setFailure, answer } = useAnswers(request, details, notebook, draft)
  const view = (): CardView => ({
    channels,
    hasText: draft.text.trim() !== '',
    guarded: draft.guarded,
    armed: ready,
    enterAllows: details !== undefined && details.level !== 'high',
  })
  const resting = useKeys(keyboard, root, {
    view,
    onTyped: () => notebook.edit(draft),
    onIntent(intent, focused) {
      const action = focused?.dataset['action'] as Action | undefined
      if (intent === 'leave-field') root.current?.focus()
      else if (intent === 'allow' || intent === 'reject' || intent === 'note') void answer(intent, true)
      else if (intent !== 'press') setFailure(details && { message: REFUSALS[intent] })
      else if (action) void answer(action, true)
      else focused?.click()
    },
  })

  function write(text: string): void {
    notebook.edit(draft, text)
    setFailure(undefined)
  }

  // `aria-disabled` keeps the focus on a button whose answer fails, which `disabled` would drop.
  const button = (action: Action, label: Text, look: string, off = false) => (
    <button
      type="button"
      className={`dac-${look}`}
      data-action={action}
      data-allows={isAllowing(action) ? '' : undefined}
      disabled={off}
      aria-disabled={!ready || off || (isAllowing(action) && !details)}
      aria-describedby={look === 'remember' ? `${id}-${action}` : undefined}
      // The second half of a double click belongs to the request before this one.
      onClick={(event: MouseEvent) => void (event.detail <= 1 && answer(action, false))}
      // Some browsers press a button when Space is let go, whatever became of its keydown.
      onKeyUp={(event) => event.preventDefault()}
    >
      {t(label)}
    </button>
  )

  return (
    <div
      ref={root}
      className="dac"
      role="group"
      aria-labelledby={id}
      aria-busy={busy !== undefined}
      tabIndex={-1}
      data-approval-key={request.key}
      data-risk={shown?.level}
      data-approval-note-card={channels.includes('note') ? request.key : undefined}
      data-why-reject-me={channels.includes('reason') ? '' : undefined}
    >
      <div className="dac-card">
        <div id={id} className="dac-strip" role="status">
          <span className="dac-state">{t(busy ?? WORDS.waiting)}</span>{' '}
          <span className="dac-level">{t(shown ? LEVELS[shown.level] : WORDS.loading)}</span>
        </div>
        {shown && <Summary key={shown.id} request={request} details={shown} />}
        {/* Above any offer, whose button would otherwise drop to where Discard was. */}
        <div className="dac-leftovers">
          <UnsentTexts notebook={notebook} onUse={(text) => write([draft.text, text].filter(Boolean).join('\n'))} />
        </div>
        <div className="dac-foot">
          <Field view={view()} resting={resting} text={draft.text} busy={busy !== undefined} onChange={write} />
          {failure && (
            <p className={failure.cause ? 'dac-failure' : 'dac-notice'} role="alert">
              {t(failure.message)} {failure.cause === 'text' && button('plain', WORDS.rejectPlainly, 'link')}
            </p>
          )}
        </div>
        <div className="dac-actions">
          {button('stop', WORDS.rejectAndStop, 'quiet')}
          {button('reject', WORDS.reject, 'outline')}
          {channels.includes('note') && button('note', WORDS.rejectWithNote, 'outline', !view().hasText)}
          {shown ? button('allow', WORDS.allow, 'primary') : <span className="dac-no-allow" />}
        </div>
        {/* Last for Tab, and drawn above the field, so that it is never where Allow once was a moment ago. */}
        {shown?.offers.map((offer) => (
          <div key={offer.id} className="dac-offer">
            <span id={`${id}-offer:${offer.id}`}>
              <Visible text={t(offer.effect)} />
            </span>
            {button(`offer:${offer.id}`, offer.label, 'remember')}
          </div>
        ))}
      </div>
    </div>
  )
}
