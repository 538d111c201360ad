import type { Subject } from '@dsh-approvals/risk-core'
import { escalationSentence } from '@dsh-approvals/risk-core/text'

/** The reason that DSH gives the approval request of a call's own sandbox escalation. */
export const escalationReason = ({ sandboxMode, justification }: Subject): string | undefined =>
  sandboxMode ? escalationSentence(sandboxMode, justification) : undefined
