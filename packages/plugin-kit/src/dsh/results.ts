import type { CallRecord, CallResult } from '@dsh-approvals/risk-core/registry'
import type { ExecutionResult } from './types.ts'

/** Whether a call ran and how it ended. Without a result, as after a crash, a call that may have run is `unknown`. */
export function resultOf(call: CallRecord, result?: ExecutionResult): CallResult {
  const refused = call.denial !== undefined || call.approvals.some(({ outcome }) => outcome !== 'allowed-once')
  if (!result) return { status: refused ? 'not-run' : 'unknown' }
  if (result.isError) return { status: refused || !call.admitted ? 'not-run' : 'failed' }

  // A command that exits non-zero is not an error to DSH.
  const { jobId, exitCode, timedOut, aborted } = (result.value ?? {}) as Record<string, unknown>
  if (jobId !== undefined && exitCode === undefined) return { status: 'unknown' }
  const cut = timedOut === true || aborted === true || exitCode === null
  if (typeof exitCode === 'number') return { status: exitCode === 0 && !cut ? 'succeeded' : 'failed', exitCode }
  if (cut) return { status: 'failed' }
  // A persistent shell returns only text, which says nothing certain about the exit.
  return { status: call.subject.kind === 'command' ? 'unknown' : 'succeeded' }
}
