import {
  listen,
  type Agent,
  type Host,
  type Session,
  type SessionEvent,
  type UserMessage,
} from '@dsh-approvals/plugin-kit/host'
import { savedMessages, saveMessages } from './saved-messages.ts'

/** Far above the cancellations that one message can meet. It ends a tug of war with a plugin that discards it. */
const MAX_QUEUEINGS = 20

/** From DSH 0.2.2 an agent that is closing takes no message. The saved copy goes to the session's next agent. */
const CLOSED_CODES = ['AGENT_CLOSED', 'AGENT_INPUT_CLOSED']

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

const isInInbox = ({ agent, message }: Unread) => agent.inbox?.nextStep.some(({ id }) => id === message.id)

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
    if (!isInInbox(unread)) queue(unread)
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
        unread.place = 'nowhere'
        if (!CLOSED_CODES.includes((error as { code?: string }).code ?? '')) host.fail('delivering a note', error)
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
        // It left the inbox unseen, so it was read while no card plugin was loaded.
        if (unread.place === 'inbox' && isInInbox(unread) === false) waiting.delete(id)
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
