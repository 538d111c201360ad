import { relative } from 'node:path'
import type { Block, Origin } from '../indexing/block.ts'
import type { LedgerRecord } from './record.ts'
import type { ShownRecord } from './report.ts'

/** Whether a known workspace is another than the caller's. A caller with none has no claim to any. */
export const isElsewhere = (workspace: string | null | undefined, own: string | undefined): boolean =>
  typeof workspace === 'string' && (own === undefined || relative(own, workspace) !== '')

/** An old row names no workspace, but a newer row of its session may. */
export function withheldTest(
  blocks: Block[],
  own: string | undefined,
): (origin: { sessionId: string | null; workspace?: string | null }) => boolean {
  const judged = new Map<string, boolean>()
  const isForeign = (workspace: string) =>
    judged.get(workspace) ?? judged.set(workspace, isElsewhere(workspace, own)).get(workspace)!
  let foreignSessions: Set<string | null> | undefined
  const namesForeign = ({ sessionId, workspace }: Origin) =>
    sessionId !== null && workspace !== undefined && isForeign(workspace)
  return ({ sessionId, workspace }) => {
    if (typeof workspace === 'string') return isForeign(workspace)
    foreignSessions ??= new Set(
      blocks.flatMap(({ origins }) => origins.filter(namesForeign).map((origin) => origin.sessionId)),
    )
    return foreignSessions.has(sessionId)
  }
}

/** What happened, without a word of what it was about. */
export function withhold({
  ts,
  sessionId,
  tool,
  risk,
  mode,
  sandboxMode,
  decision,
  outcome,
  source,
  result,
}: LedgerRecord): ShownRecord {
  return {
    ts,
    sessionId,
    tool,
    callId: null,
    reason: null,
    risk,
    signals: [],
    mode,
    sandboxMode,
    grantKey: null,
    decision,
    outcome,
    source,
    result,
    withheld: true,
  }
}
