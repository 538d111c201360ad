import type { Host } from './host.ts'
import { agentsOf, titlesOf } from './sessions.ts'

/** The title of a session that is not loaded is read from its whole log. */
const READ_TIMEOUT_MS = 1500

interface SessionQuery {
  readTitle?(sessionId: string, signal: AbortSignal): Promise<{ title?: string } | undefined>
}

/** The titles of sessions, loaded or not. One that is deleted, has no title or cannot be read in time is left out. */
export async function titlesById(host: Host, sessionIds: Iterable<string>): Promise<Map<string, string>> {
  const stored = host.ctx.get('sessionQuery') as SessionQuery | undefined
  const late = AbortSignal.timeout(READ_TIMEOUT_MS)
  const titles = new Map<string, string>()
  for (const id of new Set(sessionIds)) {
    const session = agentsOf(host)?.get(id)?.session
    const found = session ? titlesOf(host)?.get(session) : await stored?.readTitle?.(id, late).catch(() => undefined)
    if (found?.title) titles.set(id, found.title)
  }
  return titles
}
