import type { ApprovalRecord, CallRecord, Phases } from '@dsh-approvals/risk-core/registry'
import { agentOf, trackingOf } from '@dsh-approvals/plugin-kit/host/calls.ts'
import type { Host } from '@dsh-approvals/plugin-kit/host/host.ts'
import { userMessage } from '@dsh-approvals/plugin-kit/host/tell.ts'
import { messenger } from './messages.ts'
import { stateOf, type Owed } from './state.ts'

/** A rejection follows its reply at once. One that comes later than this is another decision. */
const REPLY_TTL_MS = 5 * 60_000

/** Enough of a nested call to tell it from the program's others. */
const NESTED_LABEL_LENGTH = 200

/** The phases that take a parked reply to the model. Each takes what it handles, so two card plugins act once. */
export function deliveryPhases(host: Host): Pick<Phases, 'settle' | 'tell' | 'finish'> {
  const { parked, owed } = stateOf(host)
  const { executions, heard } = trackingOf(host)
  const send = messenger(host)

  function debtOf(call: CallRecord): Owed {
    const debt = owed.get(call) ?? { texts: [], stop: false }
    owed.set(call, debt)
    return debt
  }

  /** The Code Mode program that made a call, or else the call itself. */
  function outermost(call: CallRecord): CallRecord {
    const parent = executions.get(call)?.parent
    if (parent === undefined) return call
    const program = [...host.registry.calls].find((other) => executions.get(other)?.token === parent)
    return program ? outermost(program) : call
  }

  function settle(approval: ApprovalRecord): void {
    const reply = take(parked, approval)
    if (!reply || approval.outcome === 'allowed-once' || Date.now() - reply.at >= REPLY_TTL_MS) return
    const { call } = approval
    const { message } = reply
    // A guard that ends the turn on a rejection makes DSH log it as cancelled.
    const rejected = approval.outcome === 'rejected' || heard.get(approval) === 'rejected'

    const agent = agentOf(host, call)
    if (message?.channel === 'note' && agent) send(agent, userMessage(message.prefix + message.text, 'user'))
    if (!rejected) return
    if (reply.stop) debtOf(call).stop = true
    if (!message) return
    approval.feedback = { channel: message.channel, text: message.text }
    if (message.channel !== 'reason') return
    // The model never reads a nested call's result, only the program's.
    const carrier = outermost(call)
    debtOf(carrier).texts.push(message.prefix + message.text + (carrier === call ? '' : nestedLabel(call)))
  }

  return {
    settle,
    tell(call) {
      const debt = take(owed, call)
      return debt && { append: debt.texts.join('\n\n') || undefined, stop: debt.stop }
    },
    // There was no result to add to: the request belongs to no tool call, or another plugin hid the result from us.
    finish(call) {
      const debt = take(owed, call)
      const agent = agentOf(host, call)
      if (!debt || !agent) return
      for (const text of debt.texts) send(agent, userMessage(text, host.name))
      if (debt.stop) {
        Promise.resolve()
          .then(() => agent.cancel({ kind: 'user' }, { keepInbox: true }))
          .catch((error: unknown) => host.fail('stopping the turn', error))
      }
    },
  }
}

function take<K extends object, V>(map: WeakMap<K, V>, key: K): V | undefined {
  const value = map.get(key)
  map.delete(key)
  return value
}

const nestedLabel = ({ request, subject }: CallRecord) =>
  `\n(The rejected call: ${request.toolName} ${JSON.stringify(subject.text.slice(0, NESTED_LABEL_LENGTH).toWellFormed())})`
