import type { Finding, Subject, Text } from '@dsh-approvals/risk-core'
import { memo, type ReactNode } from 'react'
import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import { escalationReason } from '@dsh-approvals/plugin-kit/escalation.ts'
import type { Details } from '../protocol.ts'
import { Content } from './content.tsx'
import type { CardRequest } from './request.ts'
import { Visible } from './visible.tsx'
import { access, headline, LEVELS, lineCount, WORDS } from './words.ts'

const RANK = { high: 0, medium: 1, low: 2 }
const NONE: Finding[] = []

/** From this many lines on, the heading counts them, since some may be out of view. */
const MANY_LINES = 4

interface Props {
  request: CardRequest
  subject: Subject
  details?: Details
}

/** What is asked: the call, what is risky about it, the access that it wants and the model's own account. */
export const Summary = memo(function Summary({ request, subject, details }: Props) {
  const t = useText()
  const { findings = NONE, change } = details ?? {}
  const directory = details?.directory ?? subject.workdir
  const question = questionOf(request, subject, details)
  // Without arguments the host judges the reason, which has a line of its own.
  const hasContent = subject.text !== '' && subject.text !== request.reason
  const lines = change ? 0 : subject.text.split('\n').length

  return (
    <div className="dac-body" data-approval-scroll="" tabIndex={0} role="group" aria-label={t(WORDS.details)}>
      <div className="dac-heading">
        <h2>{t(headline(subject, change))}</h2>
        <span>
          <Visible text={request.toolName} />
          {details?.nested && ` · ${t(WORDS.nested)}`}
          {lines >= MANY_LINES && ` · ${t(lineCount(lines))}`}
        </span>
      </div>
      {hasContent && <Content subject={subject} findings={findings} change={change} />}
      {findings.length > 0 && (
        <ul className="dac-findings">
          {sentencesOf(findings).map(({ level, message, rule }) => (
            <li key={message.en} data-level={level} title={rule}>
              <span className="dac-unseen">{t(LEVELS[level])}: </span>
              <Visible text={t(message)} />
            </li>
          ))}
        </ul>
      )}
      <dl className="dac-facts">
        {directory && hasContent && (
          <Fact label={WORDS.directory}>
            <code>
              <Visible text={directory} />
            </code>
          </Fact>
        )}
        {subject.sandboxMode && (
          <Fact label={WORDS.access}>
            <Visible text={t(access(subject.sandboxMode))} />
          </Fact>
        )}
        {(details?.gated || question) && (
          <Fact label={WORDS.question}>
            <Visible text={[details?.gated && t(WORDS.gated), question && t(question)].filter(Boolean).join('\n')} />
          </Fact>
        )}
        {subject.justification && (
          <Fact label={WORDS.justification}>
            <q>
              <Visible text={subject.justification} />
            </q>
          </Fact>
        )}
      </dl>
    </div>
  )
})

function Fact({ label, children }: { label: Text; children: ReactNode }) {
  const t = useText()
  return (
    <>
      <dt>{t(label)}</dt>
      <dd>{children}</dd>
    </>
  )
}

/** Each sentence once, the worst first. */
const sentencesOf = (findings: Finding[]): Finding[] => {
  const byLevel = findings.toSorted((a, b) => RANK[a.level] - RANK[b.level])
  return [...Map.groupBy(byLevel, ({ message }) => message.en).values()].map(([first]) => first!)
}

function questionOf({ reason, displayReason }: CardRequest, subject: Subject, details?: Details): Text | undefined {
  // The access and the justification already say all that an escalation's reason does.
  if (reason && reason === escalationReason(subject)) return undefined
  const { en, zh } = displayReason ?? {}
  if (en && !details?.gated) return { en, zh: zh ?? en }
  if (details) return details.question
  return reason ? { en: reason, zh: reason } : undefined
}
