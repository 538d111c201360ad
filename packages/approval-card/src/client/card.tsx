import type { Subject, Text } from '@dsh-approvals/risk-core'
import { useEffect, useId, useRef, useState, type MouseEvent } from 'react'
import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import css from './card.css'
import { Field } from './field.tsx'
import type { CardRequest } from './request.ts'
import { Summary } from './summary.tsx'
import type { Typing } from './typing.ts'
import { useAnswers, type Action } from './use-answers.ts'
import { useKeyboard } from './use-keyboard.ts'
import { Visible } from './visible.tsx'
import { FAILURES, LEVELS, remembering, WORDS } from './words.ts'

interface Props {
  request: CardRequest
  /** Shown until the host has answered, and if it never does. */
  guess: Subject
  typing: Typing
  /** Leaves the request to DSH's own card. */
  standDown: () => void
}

export function Card({ request, guess, typing, standDown }: Props) {
  const t = useText()
  const title = useId()
  const root = useRef<HTMLDivElement>(null)
  const { details, unfetched, refetch, channels, draft, edit, hasText, ready, busy, failure, answer } =
    useAnswers(request)
  const [notice, setNotice] = useState<Text>()

  const disabled = unfetched?.unserved === true && !hasText
  useEffect(() => {
    if (disabled) standDown()
  }, [disabled, standDown])

  useKeyboard(root, typing, { channels, hasText }, (action) => {
    if (action === 'leave-field') root.current?.focus()
    else if (action === 'held') setNotice(WORDS.held)
    else if (action !== 'allow' || details?.level === 'low' || details?.level === 'medium') void answer(action)
    else if (ready) setNotice(details ? WORDS.enterHigh : WORDS.enterUnknown)
  })

  // `aria-disabled` keeps the focus on a button whose answer fails, which `disabled` would drop.
  const button = (action: Action, label: Text, look: string, off = false) => (
    <button
      type="button"
      className={`dac-${look}`}
      disabled={off}
      aria-disabled={!ready || off}
      // The second half of a double click belongs to the request before this one.
      onClick={(event: MouseEvent) => void (event.detail <= 1 && answer(action))}
    >
      {t(label)}
    </button>
  )

  // Raw arguments are worth showing only when nothing better is coming.
  const subject = details?.subject ?? (unfetched || guess.kind === 'command' ? guess : { ...guess, text: '' })
  const offer = details?.grantOffer
  const remembers = !draft.forget && !offer?.declined
  const risk = details ? LEVELS[details.level] : unfetched ? WORDS.unknownRisk : WORDS.checking
  return (
    <div
      ref={root}
      className="dac"
      role="group"
      aria-labelledby={title}
      aria-busy={busy !== undefined}
      tabIndex={-1}
      data-approval-key={request.key}
      data-risk={details?.level ?? (unfetched ? 'unknown' : undefined)}
      data-approval-note-card={channels.includes('note') ? request.key : undefined}
      data-why-reject-me={channels.includes('reason') ? '' : undefined}
    >
      <style>{css}</style>
      <div className="dac-card">
        <div id={title} className="dac-strip" role="status">
          <span className="dac-state">{t(busy ?? WORDS.waiting)}</span> <span className="dac-level">{t(risk)}</span>
        </div>
        <Summary request={request} subject={subject} details={details} />
        <div className="dac-foot">
          {unfetched && (
            <p className="dac-notice" role="alert">
              {t(FAILURES.details(unfetched.cause))}{' '}
              <button type="button" className="dac-link" onClick={refetch}>
                {t(WORDS.retry)}
              </button>
            </p>
          )}
          {offer && (
            <label className="dac-offer" data-on={remembers}>
              <input
                type="checkbox"
                checked={remembers}
                disabled={offer.declined === true || busy !== undefined}
                onChange={(event) => edit({ forget: !event.target.checked })}
              />
              <span>
                <Visible text={t(remembering(offer))} />
              </span>
            </label>
          )}
          <Field channels={channels} text={draft.text} busy={busy !== undefined} onChange={(text) => edit({ text })} />
          {failure && (
            <p className="dac-failure" role="alert">
              {t(failure.message)} {failure.undelivered && button('plain', WORDS.rejectPlainly, 'link')}
            </p>
          )}
          {notice && !failure && (
            <p className="dac-notice" role="alert">
              {t(notice)}
            </p>
          )}
        </div>
        <div className="dac-actions">
          {button('stop', WORDS.rejectAndStop, 'quiet')}
          {button('reject', WORDS.reject, 'outline')}
          {channels.includes('note') && button('note', WORDS.rejectWithNote, 'outline', !hasText)}
          {button('allow', WORDS.allow, 'primary')}
        </div>
      </div>
    </div>
  )
}
