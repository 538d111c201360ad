import type { Agent, Session, SessionEvent, UserMessage } from '../../host/dsh.ts'
import type { Host } from '../../host/host.ts'

/** Far above the cancellations that one message can meet. It ends a tug of war with a plugin that discards it. */
const MAX_QUEUEINGS = 20

interface Unread {
  message: UserMessage
  /** `claimed`: a step has taken it from the inbox, and has not logged it yet. */
  place: 'nowhere' | 'inbox' | 'claimed'
  queueings: number
}

interface InboxEvent {
  agent: Agent
  message: { id: string }
}

/**
 * Returns a function that gets a message to the model exactly once, and never starts a turn. Cancelling a turn can
 * empty the agent's inbox, so a message is queued again until the session's log has it.
 */
export function messenger(host: Host): (agent: Agent, message: UserMessage) => void {
  const bySession = host.retain('plugin-kit/card/unread', () => new WeakMap<Session, Map<string, [Agent, Unread]>>())
  const find = ({ agent, message }: InboxEvent) => bySession.get(agent.session)?.get(message.id)?.[1]

  function queue(agent: Agent, unread: Unread): void {
    unread.place = 'nowhere'
    // DSH tells us from inside a change to its log or inbox, which must not be entered again.
    queueMicrotask(() => {
      if (unread.place !== 'nowhere') return
      unread.place = 'inbox'
      try {
        if (++unread.queueings > MAX_QUEUEINGS) throw new Error('something keeps discarding it')
        agent.inject(unread.message)
      } catch (error) {
        bySession.get(agent.session)?.delete(unread.message.id)
        host.fail('delivering a message', error)
      }
    })
  }

  function onLog(session: Session, { type, data }: SessionEvent): void {
    const waiting = bySession.get(session)
    if (!waiting) return
    if (type === 'user/message') waiting.delete(data['id'] as string)
    if (type !== 'turn/end') return
    const { kind } = (data['reason'] ?? {}) as { kind?: string }
    for (const [id, [agent, unread]] of waiting) {
      if (unread.place !== 'claimed') continue
      // Otherwise a policy refused the step, and would refuse each later one that carried the message.
      if (kind === 'aborted' || kind === 'error') queue(agent, unread)
      else waiting.delete(id)
    }
  }

  const moveTo = (place: Unread['place']) => (event: InboxEvent) => {
    const unread = find(event)
    if (unread) unread.place = place
  }
  host.ctx.on('session/event', onLog)
  host.ctx.on('agent/inbox/inserted', moveTo('inbox'))
  host.ctx.on('agent/inbox/claimed', moveTo('claimed'))
  host.ctx.on('agent/inbox/discarded', (event: InboxEvent) => {
    const unread = find(event)
    if (unread) queue(event.agent, unread)
  })

  return (agent, message) => {
    const unread: Unread = { message, place: 'nowhere', queueings: 0 }
    bySession.set(agent.session, (bySession.get(agent.session) ?? new Map()).set(message.id, [agent, unread]))
    queue(agent, unread)
  }
}
