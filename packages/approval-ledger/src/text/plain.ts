import type { LedgerRecord } from '../query/record.ts'

/** What could move a terminal's cursor, reorder a line or hide in it. The joiner that emoji need is spared. */
const HIDDEN = /(?![\n\t\u200d]|\r\n)[\p{Cc}\p{Cf}\u2028\u2029]/gu

/** Spells out control characters as JSON does, so it is safe to apply to JSON too. */
export const visible = (text: string): string =>
  text.replace(HIDDEN, (found) =>
    found.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  )

/** Recorded text as one line of at most `most` characters, so that it cannot pose as another record. */
export function oneLine(text: string, most: number): string {
  const line = visible(text.slice(0, most + 1))
    .replace(/\r?\n/g, ' ⏎ ')
    .replaceAll('\t', ' ')
  return line.length > most ? `${line.slice(0, most).toWellFormed()}…` : line
}

/** What the call would do. An old row does not say. */
export const askedOf = (record: LedgerRecord): string | undefined =>
  record.command ?? record.paths?.join('\n') ?? record.arguments

const ESCALATION = /^escalate sandbox to (\S+): ?/

/** The model's justification, without the prefix that DSH puts on every escalation. */
export const justificationOf = ({ reason }: Pick<LedgerRecord, 'reason'>): string =>
  reason?.replace(ESCALATION, '') ?? ''

/** The access that a call asked for. The oldest rows have it only in their reason. */
export const sandboxModeOf = ({ sandboxMode, reason }: LedgerRecord): string | undefined =>
  sandboxMode ?? ESCALATION.exec(reason ?? '')?.[1]?.toLowerCase()
