import type { Assessment, RiskRequest, Subject } from '../model/types.ts'
import type { Answer, ApprovalRecord, CallRecord, Telling, Verdict } from './records.ts'

/** The phases of a call, in order. All are synchronous, and members run in order of name. */
export interface Phases {
  /** The call is assessed and has not run. */
  begin(call: CallRecord): void
  /** Deny the call or have a person asked. A throw denies it. */
  screen(call: CallRecord): Verdict | undefined
  /** A gate stopped the call. */
  deny(call: CallRecord): void
  /** The call passed the gates and is about to run. */
  admit(call: CallRecord): void
  /** An approval was requested, whoever will answer it. */
  observe(approval: ApprovalRecord): void
  /** Answer in the person's place. Every member is heard, and a rejection wins. */
  decide(approval: ApprovalRecord): Answer | undefined
  /** Nothing answered, so a person is really needed. */
  wait(approval: ApprovalRecord): void
  /** The approval has its outcome. */
  settle(approval: ApprovalRecord): void
  /** Change what the model reads about the call. */
  tell(call: CallRecord): Telling | undefined
  /** The call is over and has its result. */
  finish(call: CallRecord): void
}

/** A plugin's own copy of the library. Plugins update separately, and the newest copy assesses. */
export interface Core {
  version: number
  classifyRisk(request: RiskRequest, denyPatterns?: readonly string[]): Assessment
  describeCall(request: RiskRequest): Subject
}

export interface Member extends Partial<Phases> {
  name: string
  core?: Core
  /** A match makes a call high risk for every plugin. */
  denyPatterns?: readonly string[]
  /** Changing one of these makes a call high risk for every plugin. */
  protectedPaths?: readonly string[]
  /** One read-only object for other plugins to use. */
  service?: unknown
}

/** Plain data, so that copies of this library from different releases can share it. */
export interface Registry {
  readonly version: number
  /** Sorted by name, so that neither install order nor a reload changes who goes first. */
  members: readonly Member[]
  /** The calls that are not over. They outlive the reload of any plugin. */
  readonly calls: Set<CallRecord>
  /** State that must outlive a reload, by the name of its owner. */
  readonly retained: Map<string, unknown>
}
