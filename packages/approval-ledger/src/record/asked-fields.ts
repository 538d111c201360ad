import { hash } from 'node:crypto'
import type { Assessment, RiskRequest, Span, Subject } from '@dsh-approvals/risk-core'
import type { Row } from './row.ts'
import { storedArguments } from './stored-arguments.ts'
import { stored, storedAround } from './stored-text.ts'

const MAX_COMMAND_BYTES = 16 * 1024
const MAX_PATHS = 200

/** The fields of a row that say what was asked. They hold the text behind each high finding, and never a file's contents. */
export function askedFields(
  request: RiskRequest,
  subject: Subject,
  { findings }: Pick<Assessment, 'findings'>,
): Pick<Row, 'command' | 'commandSha256' | 'paths' | 'arguments'> {
  const high = findings.filter(({ level }) => level === 'high')
  if (subject.kind === 'other') {
    return request.arguments === undefined ? {} : { arguments: storedArguments(request, subject.text, high) }
  }
  const spans = high.flatMap(({ span }) => span ?? [])
  if (subject.kind === 'paths') return { paths: storedPaths(subject.paths, spans) }
  const evidence = high.length > 0 && spans.length === 0 ? [{ start: 0, end: subject.text.length }] : spans
  const { kept, whole } = storedAround(subject.text, evidence, MAX_COMMAND_BYTES)
  return kept === whole ? { command: kept } : { command: kept, commandSha256: hash('sha256', whole) }
}

/** The first paths, and any later one that is evidence. Spans point into the paths, one to a line. */
function storedPaths(paths: readonly string[], evidence: readonly Span[]): string[] {
  let start = 0
  const kept = paths.filter((path, index) => {
    const [from, to] = [start, (start += path.length + 1)]
    return index < MAX_PATHS || evidence.some((span) => from <= span.start && span.start < to)
  })
  const more = paths.length - kept.length
  return [...kept.map((path) => stored(path)), ...(more > 0 ? [`…[${more} more]`] : [])]
}
