import type { Agent, Session, SessionEvent, UserMessage } from '@dsh-approvals/plugin-kit/host/dsh.ts'
import { listen, type Host } from '@dsh-approvals/plugin-kit/host/host.ts'
import { savedMessages, saveMessages } from './saved-messages.ts'

/** Far above the cancellations that one message can meet. It ends a tug of war with a plugin that discards it. */
const MAX_QUEUEINGS = 20

interface Unread {
  agent: Agent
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
 * Returns a function that gets a message to the model exactly once, and never starts a turn. Cancelling a turn or
 * closing a session can empty the agent's inbox, so a message is queued again until the session's log has it.
 */
export function messenger(host: Host): (agent: Agent, message: UserMessage) => void {
  const bySession = host.retain('plugin-kit/card/unread', () => new WeakMap<Session, Map<string, Unread>>())
  const find = ({ agent, message }: InboxEvent) => bySession.get(agent.session)?.get(message.id)

  function save(session: Session): void {
    const messages = Array.from(bySession.get(session)?.values() ?? [], ({ message }) => message)
    saveMessages(host, session.id, messages)
  }

  function add(agent: Agent, message: UserMessage): void {
    if (find({ agent, message })) return
    const unread: Unread = { agent, message, place: 'inbox', queueings: 0 }
    bySession.set(agent.session, (bySession.get(agent.session) ?? new Map<string, Unread>()).set(message.id, unread))
    // After a crash DSH restores the inbox by itself.
    if (!agent.inbox?.nextStep.some(({ id }) => id === message.id)) queue(unread)
  }

  function queue(unread: Unread): void {
    unread.place = 'nowhere'
    // DSH tells us from inside a change to its log or inbox, which must not be entered again.
    queueMicrotask(() => {
      if (unread.place !== 'nowhere') return
      unread.place = 'inbox'
      try {
        if (++unread.queueings > MAX_QUEUEINGS) throw new Error('something keeps discarding it')
        unread.agent.inject(unread.message)
      } catch (error) {
        host.fail('delivering a note', error)
      }
    })
  }

  function onLog(session: Session, { type, data }: SessionEvent): void {
    const waiting = bySession.get(session)
    if (!waiting?.size) return
    const before = waiting.size
    if (type === 'user/message') waiting.delete(data['id'] as string)
    if (type === 'turn/end') {
      const { kind } = (data['reason'] ?? {}) as { kind?: string }
      for (const [id, unread] of waiting) {
        if (unread.place !== 'claimed') continue
        // Otherwise a policy refused the step, and would refuse each later one that carried the message.
        if (kind === 'aborted' || kind === 'error') queue(unread)
        else waiting.delete(id)
      }
    }
    if (waiting.size < before) save(session)
  }

  const onUnread = (act: (unread: Unread) => unknown) => (event: InboxEvent) => {
    const unread = find(event)
    if (unread) act(unread)
  }
  listen(host, 'session/event', onLog)
  listen(
    host,
    'agent/inbox/inserted',
    onUnread((unread) => (unread.place = 'inbox')),
  )
  listen(
    host,
    'agent/inbox/claimed',
    onUnread((unread) => (unread.place = 'claimed')),
  )
  listen(host, 'agent/inbox/discarded', onUnread(queue))
  listen(host, 'agent/created', ({ agent }: { agent: Agent }) => {
    for (const message of savedMessages(host, agent.session.id)) add(agent, message)
  })

  return (agent, message) => {
    add(agent, message)
    save(agent.session)
  }
}
