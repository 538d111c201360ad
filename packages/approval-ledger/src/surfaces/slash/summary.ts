// The ledger in a person's words, for /approvals.
import type { Text } from '@dsh-approvals/risk-core'
import type { LiveGrant } from '../../policy/grants/grants.ts'
import type { Counts, Distribution, ShownRecord, Tally } from '../../read/model/report.ts'
import { count, joined, shortTime } from '../../read/text/format.ts'
import { FIELDS } from '../../read/text/labels.ts'
import { askedOf, oneLine, reasonOf } from '../../read/text/plain.ts'
import {
  ACCESS,
  budgetOf,
  happeningOf,
  markOf,
  OUTCOMES,
  RISKS,
  sessionName,
  standingOf,
  SUBAGENT,
  TOTALS,
  wordFor,
} from '../../read/text/words.ts'

const MAX_VALUES = 10

const WITHHELD = { en: '(withheld: another or an unknown workspace)', zh: '（已隐藏：来自其他或未知工作区）' }

export interface Person {
  language: keyof Text
  /** By session id. */
  titles: ReadonlyMap<string, string>
}

/** A subagent goes by the session that started it. */
export const shownSessionOf = ({ parentSessionId, sessionId }: ShownRecord) => parentSessionId ?? sessionId

const nameOf = (id: string | null, { language, titles }: Person) => id && sessionName(id, titles.get(id), language)

export function summariseRecord(record: ShownRecord, person: Person, open = false): string {
  const { language } = person
  const standing = standingOf(record, open)
  const happened = (open ? undefined : happeningOf(record)?.label) ?? wordFor(OUTCOMES, standing)
  const what = record.withheld ? WITHHELD[language] : (askedOf(record) ?? reasonOf(record)?.text)
  const facts = joined(
    happened[language],
    wordFor(RISKS, record.risk)[language],
    shortTime(record.ts, language),
    nameOf(shownSessionOf(record), person),
    record.parentSessionId && SUBAGENT[language],
  )
  const said = record.feedback && `\n      ${FIELDS.feedback[language]}: ${oneLine(record.feedback.text, 160)}`
  const call = `${oneLine(record.tool ?? '—', 80)}${what ? `: ${oneLine(what, 160)}` : ''}`
  return `${markOf(standing)} ${call}\n      ${oneLine(facts, 300)}${said ?? ''}`
}

export function summariseCounts(counts: Counts, language: keyof Text): string {
  const shown = TOTALS.filter(({ name }) => name === 'total' || counts[name] > 0)
  return joined(...shown.map(({ name, label }) => `${label[language]} ${count(counts[name])}`))
}

export function summariseStats({ counts, by }: Tally, language: keyof Text): string {
  function line(label: Text, values: Distribution, known: typeof RISKS = new Map()): string[] {
    const parts = values
      .slice(0, MAX_VALUES)
      .map(([value, size]) => `${oneLine(wordFor(known, value)[language], 80)} ${count(size)}`)
    return parts.length > 0 ? [`${label[language]}: ${joined(...parts, values.length > MAX_VALUES && '…')}`] : []
  }
  return [
    summariseCounts(counts, language),
    ...line(FIELDS.risk, by.risk, RISKS),
    ...line(FIELDS.outcome, by.outcome, OUTCOMES),
    ...line(FIELDS.tool, by.tool),
  ].join('\n')
}

export function summariseGrant(grant: LiveGrant & { withheld?: true }, person: Person): string {
  const { language } = person
  const covers = grant.withheld ? WITHHELD : { en: 'any request', zh: '任何请求' }
  const facts = joined(
    wordFor(ACCESS, grant.sandboxMode)[language],
    budgetOf(grant)[language],
    nameOf(grant.sessionId, person),
  )
  return `• ${oneLine(`${grant.tool}: ${grant.only?.join(', ') ?? covers[language]}`, 240)}\n      ${oneLine(facts, 300)}`
}
