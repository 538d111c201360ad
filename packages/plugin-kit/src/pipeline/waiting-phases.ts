// The time limits of the two phases that hold a call up.
import { prepare, type CallRecord, type TimeLimit } from '@dsh-approvals/risk-core/registry'
import { denyCall, onPhaseError, trackingOf } from './calls.ts'
import type { Host } from '../dsh/host.ts'

export const INSPECT_MS = 2000
const PREPARE_MS = 30_000
/** How long a member has, once its signal aborts, to say what that means for the call. */
const GRACE_MS = 250

/** Runs a phase under a limit, which also ends it when the turn is stopped. */
export async function withinTime<T>(
  limitMs: number,
  stopped: AbortSignal | undefined,
  phase: (limit: TimeLimit) => Promise<T>,
): Promise<T> {
  const controller = new AbortController()
  const overdue = Promise.withResolvers<void>()
  let timer = setTimeout(end, limitMs)
  function end(): void {
    clearTimeout(timer)
    controller.abort()
    timer = setTimeout(overdue.resolve, GRACE_MS)
  }
  if (stopped?.aborted) end()
  stopped?.addEventListener('abort', end)
  try {
    return await phase({ signal: controller.signal, overdue: overdue.promise })
  } finally {
    clearTimeout(timer)
    stopped?.removeEventListener('abort', end)
  }
}

/** Lets the members get ready for a call that is about to run. Gives the reason if one of them stops it. */
export async function prepareCall(host: Host, call: CallRecord): Promise<string | undefined> {
  const { registry } = host
  if (!registry.members.some((member) => member.prepare)) return undefined
  const stopped = trackingOf(host).executions.get(call)?.signal
  const refusal = await withinTime(PREPARE_MS, stopped, (limit) => prepare(registry, call, limit, onPhaseError(host)))
  if (!refusal) return undefined
  call.verdict = refusal
  return denyCall(host, call, refusal.reason)
}
