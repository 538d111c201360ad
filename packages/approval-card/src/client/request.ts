// A waiting approval as each DSH line hands it to the composer, and the one shape that the card works with.
import { REASON_HEAD_LENGTH, type Locator } from '../protocol.ts'

export type Decision = 'allowed-once' | 'rejected'

interface Asked {
  toolName?: unknown
  callId?: string
  reason?: string
}

/** DSH 0.1 has `payload` and `respond`. DSH 0.2 has the payload's fields on the object itself, and `answer`. */
export interface Interaction extends Asked {
  kind?: string
  key?: unknown
  sessionId?: unknown
  payload?: Asked & { approvalId?: string }
  respond?(result: object): Promise<{ accepted: boolean; reason?: string }>
  displayReason?: Record<string, string | undefined>
  answerable?: boolean
  answer?(decision: Decision): Promise<void>
}

/** What the composer's `select` is given. */
export interface ComposerOwner {
  pendingInteraction?: Interaction | null
  interactions?: readonly Interaction[]
}

export interface CardRequest {
  key: string
  toolName: string
  reason?: string
  displayReason?: Interaction['displayReason']
  locator: Locator
  answer(decision: Decision): Promise<void>
}

/** The approval that the composer should show, unless a question comes first or its shape is unknown. */
export function selectApproval({ pendingInteraction, interactions = [] }: ComposerOwner): Interaction | null {
  if (interactions.some(({ kind }) => kind === 'question')) return null
  const pending = pendingInteraction ?? interactions.find(({ kind }) => kind === 'approval')
  if (pending?.kind !== 'approval' || typeof pending.key !== 'string' || typeof pending.sessionId !== 'string')
    return null
  const asked =
    typeof pending.answer === 'function' ? pending : typeof pending.respond === 'function' && pending.payload
  return asked && typeof asked.toolName === 'string' ? pending : null
}

/** Takes what `selectApproval` returned. */
export function requestOf(pending: Interaction): CardRequest {
  const { toolName, callId, reason } = pending.answer ? pending : pending.payload!
  const sessionId = pending.sessionId as string
  const approvalId = pending.payload?.approvalId
  return {
    key: pending.key as string,
    toolName: toolName as string,
    reason,
    displayReason: pending.displayReason,
    locator: { sessionId, callId, approvalId, reasonHead: reason?.slice(0, REASON_HEAD_LENGTH) },
    async answer(outcome) {
      if (pending.answerable === false) throw new Error('the request can no longer be answered')
      if (pending.answer) return pending.answer(outcome)
      const receipt = await pending.respond!({ ok: true, value: { sessionId, approvalId, outcome } })
      if (!receipt.accepted) throw new Error(receipt.reason ?? 'not accepted')
    },
  }
}
