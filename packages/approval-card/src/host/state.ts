import type { Text } from '@dsh-approvals/risk-core'
import type { ApprovalRecord, CallRecord } from '@dsh-approvals/risk-core/registry'
import type { Host } from '@dsh-approvals/plugin-kit/host'
import type { ChannelId } from '../protocol.ts'
import type { Drafts } from './drafts.ts'

/** What a card plugin adds on the host. */
export interface Channel {
  id: ChannelId
  /** Comes before the person's text. */
  prefix: Text
}

/** What a person handed over before rejecting a request. */
export interface Parked {
  message?: { channel: ChannelId; prefix: string; text: string }
  stop?: boolean
  at: number
}

/** What the model has yet to be told about a call. */
export interface Owed {
  texts: string[]
  stop: boolean
}

/** Both card plugins share it, and it outlives a reload of either. */
export interface CardState {
  channels: Set<Channel>
  parked: WeakMap<ApprovalRecord, Parked>
  owed: WeakMap<CallRecord, Owed>
}

export const stateOf = (host: Host): CardState =>
  host.retain('plugin-kit/card', () => ({ channels: new Set(), parked: new WeakMap(), owed: new WeakMap() }))

export const draftsOf = (host: Host): Drafts => host.retain('approval-card/drafts', () => new Map())

/** Keeps a reply for the rejection that follows it. The last one wins. */
export function park(host: Host, approval: ApprovalRecord, reply: Omit<Parked, 'at'>): void {
  stateOf(host).parked.set(approval, { ...reply, at: Date.now() })
}
