// What the card's two halves say to each other. Plugins update separately, so fields are only ever added.
import type { Finding, RiskLevel, Subject, Text } from '@dsh-approvals/risk-core'
import type { GrantOffer } from '@dsh-approvals/risk-core/registry'

/** How a person's text reaches the model: as their own message, or in the tool result. */
export type ChannelId = 'note' | 'reason'

/** In UTF-16 units, after trimming. */
export const MAX_TEXT_LENGTH = 2000

/** The card names a request by this much of its reason, which a model can make as long as it likes. */
export const REASON_HEAD_LENGTH = 500

/** Names the request on a card. Call ids repeat, so every other field that the page knows narrows it. */
export interface Locator {
  sessionId: string
  callId?: string
  /** DSH's own id, which only the 0.1 page is told. */
  approvalId?: string
  reasonHead?: string
  /** `Details.id`, once known. */
  id?: string
}

/** Consecutive lines of a file change, without the last line break. */
export interface Chunk {
  kind: 'added' | 'removed' | 'same' | 'heading'
  text: string
}

export interface FileChange {
  /** `write`: whole new contents, for a file whose present state could not be read. */
  action: 'create' | 'overwrite' | 'write' | 'edit' | 'edit-all' | 'patch'
  chunks: Chunk[]
}

/** The answer to `POST /api/<plugin>/card/details`. */
export interface Details {
  id: string
  /** The channels whose plugins are loaded now. */
  channels: ChannelId[]
  subject: Subject
  directory?: string
  nested: boolean
  change?: FileChange
  level: RiskLevel
  findings: Finding[]
  /** The ledger's gate asks. The findings say why. */
  gated: boolean
  /** What another plugin asks. */
  question?: Text
  grantOffer?: GrantOffer
}

/** The body of `POST /api/<plugin>/card/reply`. It replaces any earlier one, so an empty one withdraws it. */
export interface Reply {
  message?: { channel: ChannelId; text: string; language: keyof Text }
  stop?: boolean
}
