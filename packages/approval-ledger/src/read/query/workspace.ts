import { relative } from 'node:path'
import type { Block } from '../index/block.ts'
import type { LedgerRecord } from '../model/record.ts'
import type { Scope, ShownRecord } from '../model/report.ts'

interface Origin {
  sessionId: string | null
  workspace?: string | null
}

/** Whether a row or a grant is known to be the caller's: of its workspace or, where none is named, of its session. */
export const isWithin = (scope: Scope, { sessionId, workspace }: Origin): boolean =>
  typeof workspace === 'string'
    ? scope.workspace !== undefined && relative(scope.workspace, workspace) === ''
    : sessionId === scope.sessionId

/** An old row names no workspace, so it is withheld unless a newer row places its session in the caller's. */
export function withheldTest(blocks: Block[], scope: Scope): (origin: Origin) => boolean {
  const judged = new Map<string, boolean>()
  function isOwn(origin: Origin): boolean {
    const { workspace } = origin
    if (typeof workspace !== 'string') return isWithin(scope, origin)
    return judged.get(workspace) ?? judged.set(workspace, isWithin(scope, origin)).get(workspace)!
  }
  let ownSessions: Set<string | null> | undefined
  return (origin) => {
    if (isOwn(origin)) return false
    if (typeof origin.workspace === 'string' || origin.sessionId === null) return true
    ownSessions ??= new Set(blocks.flatMap(({ origins }) => origins.filter(isOwn).map(({ sessionId }) => sessionId)))
    return !ownSessions.has(origin.sessionId)
  }
}

/** What happened, without a word of what it was about. */
export function withhold(record: LedgerRecord): ShownRecord {
  const { ts, sessionId, tool, risk, mode, sandboxMode, decision, outcome, source, result, recovered } = record
  const kept = { ts, sessionId, tool, risk, mode, sandboxMode, decision, outcome, source, result, recovered }
  return { ...kept, callId: null, reason: null, signals: [], grantKey: null, withheld: true }
}
