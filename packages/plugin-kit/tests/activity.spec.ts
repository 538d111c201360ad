// Sessions and questions on real Cordis, with the events that DSH's source for each line emits.
import { Context as OldContext } from 'cordis-0.1'
import { Context as NewContext } from 'cordis-0.2'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { endingOf, watchActivity } from '../src/dsh/activity.ts'
import { createHost } from '../src/dsh/host.ts'
import { watchQuestions } from '../src/pipeline/questions.ts'
import { titleOf } from '../src/dsh/sessions.ts'

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())

test.for([
  [{ kind: 'completed' }, 'completed'],
  [{ kind: 'error', error: { message: 'no key' } }, 'failed'],
  [{ kind: 'max-tokens' }, 'failed'],
  [{ kind: 'aborted', reason: { kind: 'hook', reason: 'budget' } }, 'failed'],
  [{ kind: 'aborted', reason: { kind: 'user' } }, 'stopped'],
  [{ kind: 'forked' }, 'stopped'],
])('a turn that ends %j is %s', ([reason, kind]) => expect(endingOf(reason).kind).toBe(kind))

describe.each([
  ['4.0.1', OldContext],
  ['4.0.4', NewContext],
])('on Cordis %s', (_, Context) => {
  async function setup() {
    const root = new Context()
    const agents = new Map()
    const registry = { calls: new Set(), retained: new Map() }
    const log: string[] = []
    root.provide('agents', {
      get: (id) => agents.get(id),
      list: () => [...agents.values()],
      currentInitiator: () => agents.get('top'),
    })
    const agent = (id, header = {}) => agents.set(id, { session: { id, header }, status: 'idle' }).get(id)
    const status = (one, value) => root.emit('agent/status', { agent: one, status: (one.status = value) })
    const event = (one, type) =>
      root.emit('session/event', one.session, { type, data: { reason: { kind: 'completed' } } })
    async function load() {
      let loaded
      const fiber = root.plugin((ctx) => {
        const host = createHost(ctx, 'test', registry)
        const features = watchActivity(host, {
          busy: (id) => log.push(`busy ${id}`),
          rest: (id) => log.push(`rest ${id}`),
          turnEnd: (id, { kind }) => log.push(`${kind} ${id}`),
        })
        loaded = { host, features, questions: watchQuestions(host, () => log.push('questions')) }
      })
      await fiber
      return { ...loaded, fiber }
    }
    return { root, registry, log, agent, status, event, load, top: agent('top', { cwd: 'C:\\work\\site' }) }
  }

  test('a child that stays resident, as on DSH 0.2, holds its parent only briefly', async () => {
    const { root, log, agent, status, event, load, top } = await setup()
    await load()
    const child = agent('child', { origin: 'subagent', parentSession: 'top' })
    root.emit('subagent/start', { id: 'child' })
    status(child, 'running')
    status(top, 'idle')
    vi.advanceTimersByTime(60_000)
    event(child, 'turn/end')
    status(child, 'idle')
    vi.advanceTimersByTime(1000)
    expect(log).toEqual(['busy top'])
    vi.advanceTimersByTime(2000)
    expect(log).toEqual(['busy top', 'rest top'])
  })

  test('a child in another process holds the session that started it, and a fork holds nothing', async () => {
    const { root, log, agent, status, load } = await setup()
    await load()
    root.emit('subagent/start', { id: 'external' })
    status(agent('fork', { parentSession: 'top' }), 'running')
    vi.advanceTimersByTime(60_000)
    root.emit('subagent/end', { id: 'external' })
    vi.advanceTimersByTime(200)
    expect(log).toEqual(['busy top', 'busy fork', 'rest top'])
  })

  test('a turn with no logged end was stopped, and unloading leaves no timer', async () => {
    const { log, status, event, load, top } = await setup()
    top.status = 'running'
    const { fiber } = await load()
    event(top, 'turn/start')
    status(top, 'idle')
    await fiber.dispose()
    expect([log, vi.getTimerCount()]).toEqual([['busy top', 'stopped top'], 0])
  })

  test('without agent/status or titles it still works, and the self-check says what is missing', async () => {
    const { log, event, load, top } = await setup()
    const { features, host } = await load()
    event(top, 'turn/end')
    vi.advanceTimersByTime(200)
    expect([log, titleOf(host, 'top')]).toEqual([['busy top', 'completed top', 'rest top'], 'site'])
    expect(features().flatMap(({ id, state }) => (state === 'missing' ? [id] : []))).toEqual([
      'agent/status',
      'sessionTitle',
    ])
  })

  test("DSH 0.2's question event passes its answer on, and is followed across a reload", async () => {
    const { root, load, top, log } = await setup()
    const first = await load()
    const answer = Promise.withResolvers()
    const questions = [{ question: 'Approve?', detail: '# The plan\ntext', intent: { kind: 'plan-review' } }]
    const asking = root.waterfall('user-questions/request', { agent: top, questions }, () => answer.promise)
    await first.fiber.dispose()
    const second = await load()
    expect(second.questions.waiting()).toMatchObject([{ sessionId: 'top', kind: 'plan', text: 'The plan' }])
    answer.resolve('yes')
    expect([await asking, second.questions.waiting(), log]).toEqual(['yes', [], ['questions', 'questions']])
  })

  test('a question seen as a call and as an event is one, and a call that fails at once is none', async () => {
    const { root, load, top, registry } = await setup()
    const { questions } = await load()
    const asked = { questions: [{ question: 'Which?' }] }
    const call = {
      id: 'c',
      sessionId: 'top',
      admitted: true,
      request: { toolName: 'ask_user_question', arguments: asked },
    }
    registry.calls.add(call)
    questions.phases.admit(call)
    void root.waterfall('user-questions/request', { agent: top, ...asked }, () => new Promise(() => {}))
    expect(questions.waiting()).toEqual([])
    vi.advanceTimersByTime(100)
    expect(questions.waiting()).toEqual([{ id: 'c', sessionId: 'top', kind: 'question', text: 'Which?' }])
  })
})
