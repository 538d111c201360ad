import { hash } from 'node:crypto'
import { maskSecrets, type RiskRequest, type Subject } from '@dsh-approvals/risk-core'
import type { Row } from '../row.ts'

const MAX_COMMAND_BYTES = 16 * 1024
const MAX_PATHS = 200
const MAX_ARGUMENT_LENGTH = 200

/** Argument names that tools use for the contents of a file or message. */
const CONTENT_KEY = /content|body|text|data|patch|diff|code|script|(old|new)_?str/i

/** Text as it may be stored: masked first, so that a cut never leaves half a secret, then cut with a mark. */
export function stored(text: string, maxBytes = 4096): string {
  return cut(maskSecrets(text), maxBytes)
}

function cut(text: string, maxBytes: number): string {
  const bytes = Buffer.byteLength(text)
  if (bytes <= maxBytes) return text
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes))
  return `${text.slice(0, read)}…[cut from ${bytes} bytes]`
}

/** The fields of a row that say what was asked. File contents are never among them. */
export function askedFields(
  request: RiskRequest,
  subject: Subject,
): Pick<Row, 'command' | 'commandSha256' | 'paths' | 'arguments'> {
  if (subject.kind === 'paths') {
    const more = subject.paths.length - MAX_PATHS
    return {
      paths: [
        ...subject.paths.slice(0, MAX_PATHS).map((path) => stored(path)),
        ...(more > 0 ? [`…[${more} more]`] : []),
      ],
    }
  }
  if (subject.kind === 'other') {
    return request.arguments === undefined
      ? {}
      : { arguments: stored(JSON.stringify(request.arguments, withoutContents)) }
  }
  const whole = maskSecrets(subject.text)
  const command = cut(whole, MAX_COMMAND_BYTES)
  return command === whole ? { command } : { command, commandSha256: hash('sha256', whole) }
}

function withoutContents(key: string, value: unknown): unknown {
  if (typeof value !== 'string')
    return CONTENT_KEY.test(key) && typeof value === 'object' && value ? '[left out]' : value
  const isContent = CONTENT_KEY.test(key) || value.length > MAX_ARGUMENT_LENGTH || value.includes('\n')
  return isContent ? `[${value.length} characters]` : value
}
