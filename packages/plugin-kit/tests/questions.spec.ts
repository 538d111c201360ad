// DSH 0.2's timed questions and approvals that come as questions, on real Cordis.
import { Context } from 'cordis-0.2'
import { expect, test } from 'vitest'
import { trackingOf } from '../src/pipeline/calls.ts'
import { createHost } from '../src/dsh/host.ts'
import { watchQuestions } from '../src/pipeline/questions.ts'

const agent = { session: { id: 'top', header: {} } }

async function setup() {
  const root = new Context()
  const registry = { calls: new Set(), retained: new Map() }
  let host, questions, fiber

  async function load() {
    await fiber?.dispose()
    fiber = root.plugin((ctx) => {
      host = createHost(ctx, 'test', registry)
      questions = watchQuestions(host, () => {})
    })
    await fiber
  }

  /** Opens a call, and returns what ends it with a value. */
  function call(id: string, asked: object = { question: id }, toolName = 'ask_user_question') {
    const record = { id, sessionId: 'top', admitted: true, request: { toolName, arguments: { questions: [asked] } } }
    const exec = { callId: `call-${id}` }
    registry.calls.add(record)
    trackingOf(host).records.set(exec, record)
    return (value: unknown) => registry.calls.delete(record) && root.emit('tools/result', exec, { value })
  }

  await load()
  return {
    root,
    load,
    call,
    waiting: () => questions.waiting(),
    ask: (one) =>
      void root.waterfall('user-questions/request', { agent, questions: [one] }, () => new Promise(() => {})),
    receive: (source, to = agent) => root.emit('agent/inbox/inserted', { agent: to, message: { source } }),
  }
}

test('a question whose time ran out waits on, across a reload, until its own reply comes', async () => {
  const { call, load, waiting, receive } = await setup()
  for (const id of ['first', 'second']) call(id)({ pending: true })
  call('answered')({ answers: [] })
  call('no question', {}, 'other_tool')({ pending: true })
  await load()
  receive({ kind: 'agent-message' })
  receive({ kind: 'user' }, { session: { id: 'another' } })
  expect(waiting().map(({ id }) => id)).toEqual(['first', 'second'])
  receive({ kind: 'user-question-reply', callId: 'call-first' })
  expect(waiting()).toEqual([{ id: 'second', sessionId: 'top', kind: 'question', text: 'second' }])
})

test('it stops waiting once the person writes something else, or the session closes', async () => {
  const { root, call, waiting, receive } = await setup()
  call('passed over')({ pending: true })
  receive({ kind: 'user' })
  expect(waiting()).toEqual([])
  call('left')({ pending: true })
  root.emit('agent/disposed', { agent })
  expect(waiting()).toEqual([])
})

test("an approval is announced beside the model's own question, which cannot pass for one", async () => {
  const { call, ask, waiting } = await setup()
  call('model', { question: 'Allow me?', intent: { kind: 'approval' } })
  ask({ question: 'Allow me?' })
  const intent = { kind: 'approval', subject: { name: 'Notes' }, display: { question: { zh: '允许控制此应用？' } } }
  ask({ question: 'Control Notes?', intent })
  ask({ question: 'Move the pointer?', intent: { kind: 'approval' } })
  ask({ question: "Another plugin's?" })
  expect(waiting().map(({ kind, text }) => [kind, text])).toEqual([
    ['question', 'Allow me?'],
    ['approval', { en: 'Control Notes?', zh: '允许控制此应用？ Notes' }],
    ['approval', { en: 'Move the pointer?', zh: 'Move the pointer?' }],
    ['question', "Another plugin's?"],
  ])
})
