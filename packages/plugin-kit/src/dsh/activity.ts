import type { Text } from '@dsh-approvals/risk-core'
import type { Feature } from '../common/status.ts'
import type { Session, SessionEvent } from './types.ts'
import { listen, safely, type Host } from './host.ts'
import { agentsOf, isSubagent, rootOf, titlesOf, type LiveAgent } from './sessions.ts'

/** A queued prompt, a goal or a subagent's report starts the next turn a moment after the last one ends. */
const SETTLE_MS = 120
/** A child idles before its report wakes its parent. `subagent/end` follows that, unless the child stays resident. */
const REPORT_MS = 3000

export type Ending = { kind: 'completed' } | { kind: 'stopped' } | { kind: 'failed'; error: string | Text }

/** What the sessions that a person sees are doing. A subagent's work counts as that of its top-level session. */
export interface ActivityListener {
  busy(sessionId: string): void
  /** The session's own turn is over. Its subagents may not be. */
  turnEnd(sessionId: string, ending: Ending): void
  /** Neither the session nor any subagent under it is working any more. */
  rest(sessionId: string): void
}

interface TurnEnd {
  kind?: string
  error?: { message?: string }
  reason?: { kind?: string; reason?: string }
}

export function endingOf({ kind, error, reason }: TurnEnd = {}): Ending {
  const failed = (why: string | Text): Ending => ({ kind: 'failed', error: why })
  if (kind === 'completed') return { kind }
  if (kind === 'error') return failed(error?.message ?? '')
  if (kind === 'max-tokens') return failed({ en: 'The model hit its output limit.', zh: '模型输出已达到长度上限。' })
  if (kind === 'blocked') return failed({ en: 'A plugin refused the next step.', zh: '某个插件拒绝了下一步。' })
  return reason?.kind === 'hook' ? failed(reason.reason ?? '') : { kind: 'stopped' }
}

/** Follows DSH's agents, starting with those that run already. Returns the self-check of what that needs. */
export function watchActivity(host: Host, listener: ActivityListener): () => Feature[] {
  /** Who is working, and for which top-level session. */
  const workers = new Map<string, string>()
  const busy = new Set<string>()
  const leaving = new Map<string, NodeJS.Timeout>()
  const inTurn = new Set<string>()
  const seen: Seen = { statuses: 0, ends: 0, unended: 0 }

  function begin(id: string, root = rootOf(host, id)): void {
    clearTimeout(leaving.get(id))
    leaving.delete(id)
    workers.set(id, root)
    if (!busy.has(root) && busy.add(root)) listener.busy(root)
  }

  function end(id: string, afterMs: number): void {
    const root = workers.get(id)
    if (root === undefined) return
    const leave = () => {
      leaving.delete(id)
      workers.delete(id)
      if (![...workers.values()].includes(root) && busy.delete(root)) listener.rest(root)
    }
    clearTimeout(leaving.get(id))
    leaving.set(id, setTimeout(() => safely(host, 'following the sessions', leave), afterMs).unref())
  }

  listen(host, 'agent/status', ({ agent: { session }, status }: { agent: LiveAgent; status: string }) => {
    seen.statuses++
    if (status === 'running') return begin(session.id)
    end(session.id, isSubagent(session) ? REPORT_MS : SETTLE_MS)
    // DSH 0.1 logs no end for a turn that is stopped while the model has not yet replied.
    if (!inTurn.delete(session.id)) return
    seen.unended++
    listener.turnEnd(session.id, { kind: 'stopped' })
  })
  listen(host, 'agent/disposed', ({ agent: { session } }: { agent: LiveAgent }) => {
    if (!leaving.has(session.id)) end(session.id, REPORT_MS)
  })
  listen(host, 'subagent/start', ({ id }: { id: string }) => {
    // A child in another process has no session here, and the event does not name its parent.
    const agents = agentsOf(host)
    const member = agents?.get(id) ?? agents?.currentInitiator?.()
    if (member) begin(id, rootOf(host, member.session.id))
  })
  listen(host, 'subagent/end', ({ id }: { id: string }) => end(id, SETTLE_MS))
  listen(host, 'session/event', (session: Session, { type, data }: SessionEvent) => {
    if (type === 'turn/start' && !isSubagent(session)) inTurn.add(session.id)
    if (type !== 'turn/end' || isSubagent(session)) return
    seen.ends++
    inTurn.delete(session.id)
    // Without `agent/status`, the end of the turn has to stand for the end of the work.
    if (!workers.has(session.id)) {
      begin(session.id)
      end(session.id, SETTLE_MS)
    }
    listener.turnEnd(session.id, endingOf(data['reason'] as TurnEnd))
  })

  for (const { session, status } of agentsOf(host)?.list() ?? []) if (status === 'running') begin(session.id)
  host.onUnload(() => leaving.forEach((timer) => clearTimeout(timer)))
  return () => featuresOf(host, seen)
}

/** Returns whether a session is archived. `changed` hears of each change to the workspaces, archiving among them. */
export function watchArchive(host: Host, changed: () => void): (sessionId: string) => boolean {
  listen(host, 'domain/changed', ({ domain }: { domain?: string }) => domain === 'workspace' && changed())
  const workspaces = () => host.ctx.get('workspaceRegistry') as { archivedSessionIds?: string[] } | undefined
  return (sessionId) => workspaces()?.archivedSessionIds?.includes(sessionId) ?? false
}

type Seen = Record<'statuses' | 'ends' | 'unended', number>

function featuresOf(host: Host, { statuses, ends, unended }: Seen): Feature[] {
  return [
    {
      id: 'agents',
      state: agentsOf(host) ? 'found' : 'missing',
      label: { en: 'Live agents', zh: '运行中的 Agent' },
      impact: { en: 'Toasts have no titles and do not wait for subagents.', zh: '提醒没有标题，也不会等待子代理。' },
    },
    {
      id: 'agent/status',
      state: statuses > 0 ? 'found' : ends > 0 ? 'missing' : 'unseen',
      label: { en: 'Agent status events', zh: 'Agent 状态事件' },
      impact: { en: 'A completion or a summary may come early.', zh: '完成提醒或汇总可能提前发出。' },
    },
    {
      id: 'turn/end',
      state: ends > 0 ? 'found' : unended > 2 ? 'missing' : 'unseen',
      label: { en: 'Turn events', zh: '回合事件' },
      impact: { en: 'Completed and failed tasks are not announced.', zh: '任务完成或出错时不会提醒。' },
    },
    {
      id: 'sessionTitle',
      state: titlesOf(host) ? 'found' : 'missing',
      label: { en: 'Session titles', zh: '会话标题' },
      impact: { en: "Toasts name the session's folder instead.", zh: '提醒中改为显示会话的文件夹名。' },
    },
  ]
}
