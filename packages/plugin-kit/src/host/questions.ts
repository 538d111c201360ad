import { randomUUID } from 'node:crypto'
import type { CallRecord, Phases } from '@dsh-approvals/risk-core/registry'
import type { Agent, Next } from './dsh.ts'
import type { Host } from './host.ts'

/** DSH 0.1 has no event for a question, only the call. One with bad arguments is over sooner than this. */
const ASKING_MS = 80

/** A question or a plan that waits for a person. */
export interface Question {
  id: string
  sessionId: string
  plan: boolean
  /** The first question, or the plan's heading. */
  text: string
}

interface Asked {
  questions?: { question?: unknown; detail?: unknown; intent?: { kind?: string } }[]
  plan?: unknown
}

function questionOf(id: string, sessionId: string, asked: Asked | undefined): Question {
  const first = asked?.questions?.[0]
  const plan = first?.intent?.kind === 'plan-review' ? first.detail : first ? undefined : asked?.plan
  if (typeof plan === 'string') return { id, sessionId, plan: true, text: /[^#\s].*/.exec(plan)?.[0] ?? '' }
  return { id, sessionId, plan: false, text: typeof first?.question === 'string' ? first.question : '' }
}

/** DSH refuses a subagent's question. */
const asks = ({ admitted, request, parentSessionId }: CallRecord) =>
  admitted && parentSessionId === undefined && ['ask_user_question', 'exit_plan_mode'].includes(request.toolName)

export interface Questions {
  waiting(): Question[]
  /** The plugin adds these to its own. */
  phases: Pick<Phases, 'admit' | 'finish'>
}

/** Follows the questions that wait, on both DSH lines and across a reload. `changed` must not throw. */
export function watchQuestions(host: Host, changed: () => void): Questions {
  const young = new Map<CallRecord, NodeJS.Timeout>()
  /** What DSH 0.2 asks without one of the two tools. Such a request ends in whichever copy of the plugin saw it. */
  const others = host.retain(`${host.name}/questions`, () => ({ open: new Set<Question>(), changed: () => {} }))
  others.changed = changed
  host.onUnload(() => {
    if (others.changed === changed) others.changed = () => {}
    young.forEach((timer) => clearTimeout(timer))
  })
  const calls = () => [...host.registry.calls].filter(asks)

  function open(request: Asked & { agent?: Agent }): Question | undefined {
    try {
      const sessionId = request.agent?.session.id
      if (sessionId === undefined || calls().some((call) => call.sessionId === sessionId)) return undefined
      const question = questionOf(randomUUID(), sessionId, request)
      others.open.add(question)
      changed()
      return question
    } catch (error) {
      // A listener that throws would fail the question.
      host.fail('a question', error)
      return undefined
    }
  }

  async function onRequest(request: Asked & { agent?: Agent }, next: Next<unknown>): Promise<unknown> {
    const question = open(request)
    try {
      return await next()
    } finally {
      if (question && others.open.delete(question)) others.changed()
    }
  }
  host.ctx.on('user-questions/request', onRequest, { prepend: true })

  return {
    waiting: () => [
      ...calls().flatMap((call) =>
        call.sessionId === undefined || young.has(call)
          ? []
          : [questionOf(call.id, call.sessionId, call.request.arguments as Asked | undefined)],
      ),
      ...others.open,
    ],
    phases: {
      admit(call) {
        if (asks(call)) young.set(call, setTimeout(() => young.delete(call) && changed(), ASKING_MS).unref())
      },
      finish(call) {
        if (!asks(call)) return
        clearTimeout(young.get(call))
        young.delete(call)
        changed()
      },
    },
  }
}
