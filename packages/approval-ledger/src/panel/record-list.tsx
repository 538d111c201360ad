import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import { useState } from 'react'
import type { LedgerRecord } from '../query/record.ts'
import { askedOf, justificationOf, oneLine } from '../text/plain.ts'
import { keyed, shortTime } from './format.ts'
import { RecordDetail } from './record-detail.tsx'
import { OUTCOMES, RISKS, SOURCES, standingOf, wordFor } from './words.ts'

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
  const why = oneLine(justificationOf(record), 300)
  const isDecided = record.outcome === 'allowed-once' || record.outcome === 'rejected'
  const facts = [shortTime(record.ts), record.tool, isDecided && t(wordFor(SOURCES, record.source))].filter(Boolean)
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
          {oneLine(facts.join(' · '), 200)}
          {asked !== undefined && why && <span className="al-why"> · {why}</span>}
        </span>
      </button>
      {expanded && <RecordDetail record={record} open={open} onSession={onSession} />}
    </li>
  )
}
