import { language, useText } from '@dsh-approvals/plugin-kit/client'
import { useState } from 'react'
import type { LedgerRecord } from '../../read/model/record.ts'
import { joined, shortTime } from '../../read/text/format.ts'
import { askedOf, oneLine, reasonOf } from '../../read/text/plain.ts'
import { OUTCOMES, RISKS, SOURCES, standingOf, SUBAGENT, wordFor } from '../../read/text/words.ts'
import { keyed } from './keyed.ts'
import { RecordDetail } from './record-detail.tsx'

interface Props {
  /** They are calls that are not over. */
  open?: boolean
  onSession: (sessionId: string) => void
}

export function RecordList({ records, ...props }: Props & { records: LedgerRecord[] }) {
  return (
    <ul className="al-list">
      {keyed(records, ({ id, ts, callId }) => id ?? `${ts} ${callId}`).map(([key, record]) => (
        <RecordRow key={key} record={record} {...props} />
      ))}
    </ul>
  )
}

function RecordRow({ record, open = false, onSession }: Props & { record: LedgerRecord }) {
  const t = useText()
  const [expanded, setExpanded] = useState(false)
  const standing = standingOf(record, open)
  const asked = askedOf(record)
  const reason = reasonOf(record)
  // Beside a command, a reason reads as the model's.
  const why = reason && (reason.by === 'model' || asked === undefined) ? oneLine(reason.text, 300) : ''
  const isDecided = record.outcome === 'allowed-once' || record.outcome === 'rejected'
  const facts = joined(
    shortTime(record.ts, language()),
    record.parentSessionId && t(SUBAGENT),
    record.tool,
    isDecided && t(wordFor(SOURCES, record.source)),
  )
  return (
    <li className="al-record">
      <button className="al-row" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
        <span className="al-badge" data-risk={record.risk}>
          {t(wordFor(RISKS, record.risk))}
        </span>
        {asked === undefined ? (
          <span className="al-what">{why || '—'}</span>
        ) : (
          <code className="al-what">{oneLine(asked, 300)}</code>
        )}
        <span className="al-standing" data-standing={standing}>
          {t(wordFor(OUTCOMES, standing))}
        </span>
        <span className="al-facts">
          {oneLine(facts, 200)}
          {asked !== undefined && why && <span className="al-why"> · {why}</span>}
        </span>
      </button>
      {expanded && <RecordDetail record={record} open={open} onSession={onSession} />}
    </li>
  )
}
