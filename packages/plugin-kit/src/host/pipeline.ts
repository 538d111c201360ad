import { notify, screen, tell, type CallRecord } from '@dsh-approvals/risk-core/registry'
import { claim, closeCall, onPhaseError, openCall, trackingOf } from './calls.ts'
import { service, type Execution, type ExecutionResult, type Next, type PostDecision, type PreDecision } from './dsh.ts'
import { allowedByPerson, reachedNobody } from './gate-question.ts'
import type { Host } from './host.ts'
import { resultOf } from './results.ts'
import { applyTellings } from './tell.ts'

const CHECK_FAILED =
  'Blocked by policy, not by the user: the approval gate failed while checking this call. Report this to the user.'

/** Runs the phases of a tool call from DSH's tool events. */
export function attachPipeline(host: Host): void {
  const { ctx, registry } = host
  const { records, executions, handled, seen } = trackingOf(host)
  const onError = onPhaseError(host)

  /** Assesses and screens a call the first time any plugin sees it. */
  function track(exec: Execution): CallRecord {
    const known = records.get(exec)
    if (known) return known
    const identity = { callId: exec.callId, nested: exec.parent !== undefined }
    const call = openCall(host, exec.agent?.session, { toolName: exec.name, arguments: exec.arguments }, identity)
    records.set(exec, call)
    executions.set(call, exec)
    notify(registry, 'begin', call, onError)
    call.verdict = screen(registry, call, onError)
    return call
  }

  function deny(call: CallRecord, reason: string): string {
    if (call.denial === undefined) {
      call.denial = reason
      notify(registry, 'deny', call, onError)
    }
    return reason
  }

  /** An error of ours must not let a call past a gate, nor stop a call where there is no gate. */
  function failClosed(error: unknown): string | undefined {
    host.fail('screening a call', error)
    return registry.members.some((member) => member.screen) ? CHECK_FAILED : undefined
  }

  async function preExecute(exec: Execution, next: Next<PreDecision>): Promise<PreDecision> {
    seen.add('tools/pre-execute')
    if (!claim(handled.pre, exec)) return next()
    let call: CallRecord
    try {
      call = track(exec)
    } catch (error) {
      const reason = failClosed(error)
      return reason === undefined ? next() : { kind: 'deny', reason }
    }
    const { verdict } = call
    if (verdict?.kind === 'deny') return { kind: 'deny', reason: deny(call, verdict.reason) }
    const others = await next()
    if (!verdict || (others.kind !== 'allow' && others.kind !== 'ask')) return others
    // DSH asks once, so the one question carries the other plugin's too.
    if (others.reason) return { kind: 'ask', reason: `${verdict.reason}\n${others.reason}` }
    return { kind: 'ask', reason: verdict.reason, ...(verdict.display && { displayReason: { ...verdict.display } }) }
  }

  /** Another plugin can hide `tools/pre-execute` from us or overrule it. Nothing overrules a guard. */
  function guard(exec: Execution): string | undefined {
    try {
      const call = track(exec)
      const { verdict } = call
      if (verdict && !(verdict.kind === 'ask' && allowedByPerson(call)))
        return deny(call, verdict.unanswered ?? verdict.reason)
      if (!call.admitted) {
        call.admitted = true
        notify(registry, 'admit', call, onError)
      }
      return undefined
    } catch (error) {
      return failClosed(error)
    }
  }

  async function postExecute(
    exec: Execution,
    result: ExecutionResult,
    next: Next<PostDecision>,
  ): Promise<PostDecision> {
    seen.add('tools/post-execute')
    const call = records.get(exec)
    if (!call || !claim(handled.post, exec)) return next()
    const decision = await next()
    try {
      const tellings = tell(registry, call, onError)
      const policy = policyRefusal(call)
      if (policy !== undefined && call.verdict && result.isError)
        tellings.unshift({ replace: policy, plugin: call.verdict.plugin })
      // Cancelling any earlier would record the request as cancelled, and lose the reason.
      if (tellings.some(({ stop }) => stop)) exec.agent?.cancel({ kind: 'user' }, { keepInbox: true })
      return applyTellings(decision, result, tellings, call.nested)
    } catch (error) {
      host.fail('telling the model', error)
      return decision
    }
  }

  ctx.on('tools/pre-execute', preExecute, { prepend: true })
  ctx.on('tools/post-execute', postExecute, { prepend: true })
  ctx.on('tools/result', (exec: Execution, result: ExecutionResult) => {
    seen.add('tools/result')
    const call = records.get(exec)
    if (call) closeCall(host, call, resultOf(call, result))
  })
  const unguard = service(ctx, 'tools')?.guard?.(guard)
  if (unguard) host.onUnload(unguard)
}

/** The true reason for a call that a gate stopped. DSH words a question that reached nobody as the user's refusal. */
const policyRefusal = (call: CallRecord): string | undefined =>
  call.denial ?? (reachedNobody(call) ? call.verdict?.unanswered : undefined)
