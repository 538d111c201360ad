import { resolve } from 'node:path'
import type { LedgerRecord } from './record.ts'
import type { Scope, ShownRecord } from './report.ts'

/** The same for every spelling of one folder's path. */
export function workspaceKey(workspace: string | null | undefined): string | null {
  if (!workspace) return null
  return process.platform === 'win32' ? resolve(workspace).toLowerCase() : resolve(workspace)
}

/** Whether a grant is known to be the caller's: of its workspace or, where none is named, of its session. */
export const isWithin = (scope: Scope, grant: { sessionId: string; workspace: string | null }): boolean =>
  grant.workspace
    ? workspaceKey(grant.workspace) === workspaceKey(scope.workspace)
    : grant.sessionId === scope.sessionId

/** What happened, without a word of what it was about. */
export function withhold(record: LedgerRecord): ShownRecord {
  const { ts, sessionId, tool, risk, mode, sandboxMode, decision, outcome, source, result, recovered } = record
  const kept = { ts, sessionId, tool, risk, mode, sandboxMode, decision, outcome, source, result, recovered }
  return { ...kept, callId: null, reason: null, signals: [], grantKey: null, withheld: true }
}
