import type { Assessment, RiskRequest, Subject } from '../model/types.ts'
import type { Core, Member, Phases, Registry } from './member.ts'
import type { ApprovalRecord, CallRecord, Outcome, Telling } from './records.ts'

/** Hears of a member that threw. The phase goes on without it. */
export type OnError = (member: string, phase: string, error: unknown) => void

type Observation = 'begin' | 'deny' | 'admit' | 'observe' | 'wait' | 'settle' | 'finish'

const FAILED = Symbol('failed')

function attempt<P extends keyof Phases>(
  member: Member,
  phase: P,
  record: Parameters<Phases[P]>[0],
  onError: OnError,
): ReturnType<Phases[P]> | undefined | typeof FAILED {
  const hook = member[phase] as ((record: unknown) => ReturnType<Phases[P]>) | undefined
  try {
    const returned: unknown = hook?.call(member, record)
    if (!(returned instanceof Promise)) return returned as ReturnType<Phases[P]> | undefined
    // An unhandled rejection would end the host.
    returned.catch((error: unknown) => onError(member.name, phase, error))
  } catch (error) {
    onError(member.name, phase, error)
  }
  return FAILED
}

/** Judges a call with the newest core and every member's patterns and paths. A failure counts as `high`. */
export function assess(
  registry: Registry,
  call: RiskRequest,
  onError: OnError,
): { request: RiskRequest; subject: Subject; assessment: Assessment } {
  try {
    let core: Core | undefined
    for (const member of registry.members)
      if (member.core && member.core.version > (core?.version ?? -1)) core = member.core
    if (!core) throw new Error('no member brought a core')
    const protectedPaths = registry.members.flatMap((member) => member.protectedPaths ?? [])
    const denyPatterns = registry.members.flatMap((member) => member.denyPatterns ?? [])
    const request = { ...call, protectedPaths: [...new Set([...(call.protectedPaths ?? []), ...protectedPaths])] }
    return { request, subject: core.describeCall(request), assessment: core.classifyRisk(request, denyPatterns) }
  } catch (error) {
    onError('risk-core', 'assess', error)
    const rule = 'internal/assessment-failed'
    const message = { en: 'The risk of this call could not be judged.', zh: '无法评估此调用的风险。' }
    return {
      request: call,
      subject: { kind: 'other', text: '', paths: [] },
      assessment: {
        level: 'high',
        signals: [rule],
        findings: [{ rule, level: 'high', message }],
        deletes: false,
        understood: false,
      },
    }
  }
}

/** Runs a phase that only watches. */
export function notify<P extends Observation>(
  registry: Registry,
  phase: P,
  record: Parameters<Phases[P]>[0],
  onError: OnError,
): void {
  for (const member of registry.members) attempt(member, phase, record, onError)
}

/** The strictest verdict of any gate. A gate that throws, or returns a promise, denies. */
export function screen(registry: Registry, call: CallRecord, onError: OnError): CallRecord['verdict'] {
  let question: CallRecord['verdict']
  for (const member of registry.members) {
    const verdict = attempt(member, 'screen', call, onError)
    if (verdict === FAILED) {
      const reason = `Blocked by policy, not by the user: the ${member.name} gate failed while checking this call. Report this to the user.`
      return { kind: 'deny', reason, plugin: member.name }
    }
    if (verdict?.kind === 'deny') return { ...verdict, plugin: member.name }
    if (verdict?.kind === 'ask') question ??= { ...verdict, plugin: member.name }
  }
  return question
}

/** What the members answer in a person's place. All are heard and a rejection wins. One that throws has not answered. */
export function decide(registry: Registry, approval: ApprovalRecord, onError: OnError): ApprovalRecord['answer'] {
  const answers = registry.members.flatMap((member) => {
    const answer = attempt(member, 'decide', approval, onError)
    return answer && answer !== FAILED ? [{ ...answer, plugin: member.name }] : []
  })
  const first = (outcome: Outcome) => answers.find((answer) => answer.outcome === outcome)
  return first('rejected') ?? (approval.inDoubt ? undefined : first('allowed-once'))
}

/** What each member wants the model to read. */
export function tell(registry: Registry, call: CallRecord, onError: OnError): (Telling & { plugin: string })[] {
  return registry.members.flatMap((member) => {
    const telling = attempt(member, 'tell', call, onError)
    return telling && telling !== FAILED ? [{ ...telling, plugin: member.name }] : []
  })
}
