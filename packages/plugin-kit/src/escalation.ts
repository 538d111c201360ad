import type { Subject } from '@dsh-approvals/risk-core'

/** The reason that DSH gives the approval request of a call's own sandbox escalation. */
export const escalationReason = ({ sandboxMode, justification = '' }: Subject): string | undefined =>
  sandboxMode ? `escalate sandbox to ${sandboxMode}: ${justification}` : undefined
