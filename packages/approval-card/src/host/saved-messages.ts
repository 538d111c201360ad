import { hash } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod/mini'
import type { Host, UserMessage } from '@dsh-approvals/plugin-kit/host'
import { readText, replaceFile } from '@dsh-approvals/plugin-kit/storage'

const Saved = z.array(
  z.object({
    id: z.string(),
    role: z.literal('user'),
    content: z.array(z.object({ type: z.literal('text'), text: z.string() })),
    source: z.object({ kind: z.string() }),
  }),
)

export const savedFolder = (host: Host): string => join(host.home, 'approval-card')

const fileOf = (host: Host, sessionId: string) => join(savedFolder(host), `${hash('sha256', sessionId)}.json`)

/** Keeps a session's unread messages on disk, since DSH empties every inbox when it shuts down. Never throws. */
export function saveMessages(host: Host, sessionId: string, messages: UserMessage[]): void {
  try {
    if (messages.length > 0) replaceFile(fileOf(host, sessionId), JSON.stringify(messages))
    else rmSync(fileOf(host, sessionId), { force: true })
  } catch (error) {
    host.fail('saving an unread note', error)
  }
}

/** Never throws. */
export function savedMessages(host: Host, sessionId: string): UserMessage[] {
  const file = fileOf(host, sessionId)
  try {
    return Saved.parse(JSON.parse(readText(file) ?? '[]'))
  } catch (error) {
    host.fail(`reading ${file}`, error)
    return []
  }
}
