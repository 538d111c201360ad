import { randomUUID } from 'node:crypto'
import { decide, notify, type ApprovalRecord, type CallRecord, type Outcome } from '@dsh-approvals/risk-core/registry'
import { claim, closeCall, onPhaseError, openCall, trackingOf } from './calls.ts'
import { service, type ApprovalRequest, type NextAnswer, type Session, type SessionEvent } from './dsh.ts'
import type { Host } from './host.ts'
import { moveBeforeAnswerer } from './listener-order.ts'
import { pair } from './pairing.ts'
import { resultOf } from './results.ts'

interface Asked {
  id: string
  toolName: string
  callId?: string
  reason?: string
}

/** Runs the phases of an approval. DSH's log sees every request; its listener chain only those that it puts. */
export function attachApprovals(host: Host): void {
  const { ctx, registry } = host
  const { asked, askers, heard, handled, executions, seen } = trackingOf(host)
  const onError = onPhaseError(host)

  function open(session: Session, { id, toolName, callId, reason }: Asked, ordered: boolean): void {
    const found = pair(registry.calls, session.id, { toolName, callId, reason })
    const call = found.call ?? openCall(host, session, { toolName, reason }, { callId, nested: false })
    const approval: ApprovalRecord = {
      id: randomUUID(),
      call,
      origin: found.origin,
      inDoubt: found.inDoubt || !ordered,
      reason,
      askedAt: Date.now(),
    }
    call.approvals.push(approval)
    asked.set(id, approval)
    notify(registry, 'observe', approval, onError)
  }

  function settle(id: string, outcome: Outcome, session?: Session): void {
    const approval = asked.get(id)
    if (!approval) return
    asked.delete(id)
    approval.outcome = outcome
    approval.decidedAt = Date.now()
    approval.decidedBy = deciderOf(approval, session)
    notify(registry, 'settle', approval, onError)
    // A request that belongs to no tool call has no result to wait for.
    if (!executions.has(approval.call)) closeCall(host, approval.call, resultOf(approval.call))
  }

  function deciderOf(approval: ApprovalRecord, session?: Session): ApprovalRecord['decidedBy'] {
    const { outcome } = approval
    if (approval.answer?.outcome === outcome) return 'member'
    if (outcome === 'cancelled' || heard.get(approval) === outcome) return 'person'
    if (heard.has(approval) || outcome !== 'rejected' || !session) return 'other-plugin'
    const approvals = service(ctx, 'approval')
    return (approvals?.overrideOf?.(session) ?? approvals?.config?.policy) === 'never' ? 'host-policy' : 'other-plugin'
  }

  /** Runs `decide`, and `wait` if nothing answers. */
  function put(request: ApprovalRequest): ApprovalRecord | undefined {
    const alike = [...asked.values()].filter(
      (one) =>
        !heard.has(one) &&
        one.call.sessionId === request.agent.session.id &&
        one.call.callId === request.callId &&
        one.call.request.toolName === request.toolName,
    )
    // Another plugin may have reworded the reason on the way.
    const approval = alike.find(({ reason }) => reason === request.reason) ?? alike[0]
    if (!approval) return undefined
    if (alike.length > 1) for (const one of alike) one.inDoubt = true
    heard.set(approval, 'nothing yet')
    askers.set(approval.call, request.agent)
    approval.answer = decide(registry, approval, onError)
    if (!approval.answer) {
      approval.waitingSince = Date.now()
      notify(registry, 'wait', approval, onError)
    }
    return approval
  }

  async function onRequest(request: ApprovalRequest, next: NextAnswer): Promise<Outcome> {
    seen.add('approval/request')
    let approval: ApprovalRecord | undefined
    try {
      if (claim(handled.request, request) && !request.signal?.aborted) approval = put(request)
    } catch (error) {
      // A listener that throws would answer `unavailable` in the person's place.
      host.fail('an approval request', error)
    }
    if (approval?.answer) return approval.answer.outcome
    const outcome = await next()
    if (approval) heard.set(approval, outcome)
    return outcome
  }

  function onLog(session: Session, event: SessionEvent): void {
    if (event.type !== 'approval/asked' && event.type !== 'approval/decided') return
    seen.add(event.type)
    try {
      if (event.type === 'approval/decided')
        return settle(event.data['id'] as string, event.data['outcome'] as Outcome, session)
      const ordered = moveBeforeAnswerer(ctx)
      if (!asked.has(event.data['id'] as string)) open(session, event.data as unknown as Asked, ordered)
    } catch (error) {
      host.fail(event.type, error)
    }
  }

  ctx.on('approval/request', onRequest, { prepend: true })
  ctx.on('session/event', onLog)

  // Catch up on what ended while none of our plugins was loaded. DSH freezes an execution once it is over.
  const isOver = (call: CallRecord) => executions.has(call) && Object.isFrozen(executions.get(call))
  for (const [id, approval] of asked) {
    const outcome = approval.answer?.outcome ?? heard.get(approval) ?? 'nothing yet'
    if (outcome !== 'nothing yet') settle(id, outcome)
    else if (isOver(approval.call)) settle(id, 'cancelled')
  }
  for (const call of registry.calls) if (isOver(call)) closeCall(host, call, resultOf(call))
}
