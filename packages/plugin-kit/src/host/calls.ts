import { randomUUID } from 'node:crypto'
import { homedir } from 'node:os'
import type { RiskRequest } from '@dsh-approvals/risk-core'
import {
  assess,
  notify,
  type ApprovalRecord,
  type CallRecord,
  type CallResult,
  type OnError,
  type Outcome,
} from '@dsh-approvals/risk-core/registry'
import { service, type Agent, type Execution, type Session } from './dsh.ts'
import type { Host } from './host.ts'
import { protectedPathsOf } from './paths.ts'
import { placeOf, widensSandbox } from './sandbox.ts'
import { parentOf } from './sessions.ts'

/** Ties DSH's objects to the registry's records. Every plugin's copy of the kit shares it. */
export interface Tracking {
  /** Names this run of the host. */
  bootId: string
  records: WeakMap<Execution, CallRecord>
  executions: WeakMap<CallRecord, Execution>
  /** The agent behind a request, which may belong to no tool call. */
  askers: WeakMap<CallRecord, Agent>
  /** Requests without an outcome, by DSH's approval id. */
  asked: Map<string, ApprovalRecord>
  /** Requests that reached us, and what the listeners after us answered. */
  heard: WeakMap<ApprovalRecord, Outcome | 'nothing yet'>
  /** The events that some plugin has already run the phases for. */
  handled: Record<'pre' | 'post' | 'request', WeakSet<object>>
  /** The DSH events that have fired, for the self-check. */
  seen: Set<string>
}

export const trackingOf = (host: Host): Tracking =>
  host.retain('plugin-kit/tracking', () => ({
    bootId: randomUUID(),
    records: new WeakMap(),
    executions: new WeakMap(),
    askers: new WeakMap(),
    asked: new Map(),
    heard: new WeakMap(),
    handled: { pre: new WeakSet(), post: new WeakSet(), request: new WeakSet() },
    seen: new Set(),
  }))

/** True for the first plugin to see an event. That one runs the phases for all. */
export const claim = (handled: WeakSet<object>, event: object): boolean => !handled.has(event) && !!handled.add(event)

export const onPhaseError =
  (host: Host): OnError =>
  (member, phase, error) =>
    host.fail(`${member} (${phase})`, error)

/** The agent that made a call. */
export const agentOf = (host: Host, call: CallRecord): Agent | undefined =>
  trackingOf(host).executions.get(call)?.agent ?? trackingOf(host).askers.get(call)

/** Assesses a call and adds it to the open ones. */
export function openCall(
  host: Host,
  session: Session | undefined,
  call: Pick<RiskRequest, 'toolName' | 'arguments' | 'reason'>,
  identity: Pick<CallRecord, 'callId' | 'nested'>,
): CallRecord {
  // From DSH 0.2.2 the files given with `--patch` apply live too.
  const protectedPaths = [...protectedPathsOf(host.home), ...(service(host.ctx, 'profileContext')?.overlayPaths ?? [])]
  const place = { ...placeOf(host.ctx, session), home: homedir(), protectedPaths }
  const { request, subject, assessment } = assess(host.registry, { ...call, ...place }, onPhaseError(host))
  const widens = subject.sandboxMode === undefined || widensSandbox(host.ctx, session, subject.sandboxMode)
  const record: CallRecord = {
    id: randomUUID(),
    ...identity,
    sessionId: session?.id,
    parentSessionId: parentOf(session),
    startedAt: Date.now(),
    request,
    subject: widens ? subject : { ...subject, sandboxMode: undefined, justification: undefined },
    assessment,
    admitted: false,
    approvals: [],
  }
  host.registry.calls.add(record)
  return record
}

export function closeCall(host: Host, call: CallRecord, result: CallResult): void {
  if (!host.registry.calls.delete(call)) return
  call.result = result
  notify(host.registry, 'finish', call, onPhaseError(host))
}
