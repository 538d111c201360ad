// The card's host half on real Cordis, with the route service and the id-less requests of DSH 0.2.
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Context } from 'cordis-0.2'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { addCard } from '../src/host/card.ts'
import { startPlugin } from '@dsh-approvals/plugin-kit/host'

let home: string
beforeEach(() => {
  vi.stubEnv('DSH_HOME', (home = mkdtempSync(join(tmpdir(), 'card-host-'))))
  vi.spyOn(console, 'error').mockImplementation(() => {})
})
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.unstubAllEnvs()
  rmSync(home, { recursive: true })
})

async function setup(...channels: string[]) {
  const root = new Context()
  const routes = new Map()
  const register = ({ path, fetch }) => (routes.set(path, fetch), () => routes.delete(path))
  root.provide('tools', {})
  root.provide('connection', { fetch: { register } })
  root.provide('workingDirectory', { get: () => '/work/moved' })
  const answers = []
  const answerer = vi.fn(() => new Promise((resolve) => answers.push(resolve)))
  root.on('approval/request', answerer as never)
  const fibers = channels.map((id) =>
    root.plugin((ctx) =>
      startPlugin(ctx, { name: id, replaces: [] }, (host) => addCard(host, { id, prefix: { en: `${id}: ` } })),
    ),
  )
  await vi.waitUntil(() => channels.every((id) => routes.has(`/api/${id}/card/drafts`)), 30_000)

  const session = { id: 's', header: { cwd: '/work' } }
  const agent = { session, inject: vi.fn() }
  const log = (type, data) => root.emit('session/event', session, { type, data })
  async function post(operation, body) {
    const init = { method: 'POST', headers: { 'content-type': 'application/json' } }
    const request = new Request('http://127.0.0.1/', {
      ...init,
      body: JSON.stringify({ sessionId: 's', callId: 'c', ...body }),
    })
    const response = await routes.get(`/api/${channels[0]}/card/${operation}`)(request)
    return { status: response.status, ...(await response.json()) }
  }
  /** Puts a call before a person, and gives the function that ends it and returns what its result says. */
  async function ask(reason = 'why', args: object = { command: 'ls' }, name = 'bash') {
    const exec = { callId: 'c', name, arguments: args, agent }
    const asked = { id: `approval-${answers.length}`, toolName: name, callId: 'c', reason }
    await root.waterfall('tools/pre-execute', exec, async () => ({ kind: 'allow' }))
    log('approval/asked', asked)
    const answered = root.waterfall('approval/request', { ...asked, agent }, () => {})
    const answer = answers.at(-1)
    return async (outcome, downstream = { kind: 'accept' }) => {
      answer(outcome)
      log('approval/decided', { id: asked.id, outcome: await answered })
      const result = { isError: true, content: [] }
      const decision = await root.waterfall('tools/post-execute', exec, result, async () => downstream)
      root.emit('tools/result', exec, result)
      return [
        ...(decision.content ?? []),
        ...(decision.additionalContexts ?? []).flatMap(({ content }) => content),
      ].map(({ text }) => text.trim())
    }
  }
  const reply = (channel, text = 'no') => post('reply', { message: { channel, text, language: 'en' } })
  return { root, routes, fibers, agent, log, post, ask, reply }
}

test('a reason expires after five minutes', async () => {
  const { ask, reply } = await setup('reason')
  const now = vi.spyOn(Date, 'now')
  for (const [waited, said] of [
    [299_999, ['reason: no']],
    [300_000, []],
  ]) {
    now.mockReturnValue(0)
    const end = await ask()
    await reply('reason')
    now.mockReturnValue(waited)
    expect(await end('rejected')).toEqual(said)
  }
})

test('a turn cancelled before the rejection keeps a note, and gives a reason to nothing', async () => {
  const { agent, ask, reply } = await setup('note', 'reason')
  for (const channel of ['reason', 'note']) {
    const end = await ask()
    await reply(channel)
    expect(await end('cancelled')).toEqual([])
  }
  expect(agent.inject.mock.calls).toMatchObject([[{ content: [{ text: 'note: no' }], source: { kind: 'user' } }]])
})

test("a reason reaches the model when another plugin replaces the result's value", async () => {
  const { ask, reply } = await setup('reason')
  const end = await ask()
  await reply('reason')
  expect(await end('rejected', { kind: 'accept', value: 1 })).toEqual(['reason: no'])
})

test('tells requests with one call id apart by their reasons, and shows none where it cannot', async () => {
  const { ask, post } = await setup('note')
  for (const reason of ['first', 'twin', 'twin']) await ask(reason)
  expect(await post('details', { reasonHead: 'first' })).toMatchObject({ status: 200, question: { en: 'first' } })
  expect(await post('details', { reasonHead: 'twin' })).toMatchObject({
    status: 409,
    error: expect.stringContaining('several'),
  })
})

test.each([
  ['a.txt', '/work/moved'],
  [join(tmpdir(), 'a.txt'), undefined],
])('a file at %s needs the directory %s', async (path, directory) => {
  const { ask, post } = await setup('note')
  await ask('why', { file_path: path }, 'read')
  const { status, ...details } = await post('details')
  expect([status, details.directory]).toEqual([200, directory])
})

test("shows the session's current directory", async () => {
  const { ask, post } = await setup('note')
  await ask()
  expect(await post('details')).toMatchObject({ directory: '/work/moved', channels: ['note'] })
})

test('refuses a reply that it cannot deliver, and names the cause', async () => {
  const { ask, post, reply } = await setup('note')
  expect(await reply('note')).toMatchObject({ status: 409, error: 'no such request is waiting' })
  await ask()
  expect(await reply('reason')).toMatchObject({ status: 409, error: 'the plugin that sends a reason is not loaded' })
  expect(await reply('note', 'x'.repeat(2001))).toMatchObject({ status: 400, error: expect.stringContaining('2000') })
  expect(await post('reply', { stop: 'yes' })).toMatchObject({ status: 400, error: 'invalid stop' })
})

test('gives up on a note that a policy refuses, or that a plugin discards without end', async () => {
  const { root, agent, ask, log, reply } = await setup('note')
  const send = async () => {
    const end = await ask()
    await reply('note')
    await end('rejected')
  }
  agent.inject.mockImplementation((message) => root.emit('agent/inbox/claimed', { agent, message }))
  await send()
  log('turn/end', { reason: { kind: 'blocked' } })
  log('turn/end', { reason: { kind: 'aborted' } })
  await Promise.resolve()
  expect(agent.inject).toHaveBeenCalledTimes(1)

  agent.inject.mockImplementation((message) => root.emit('agent/inbox/discarded', { agent, message }))
  await send()
  await vi.waitFor(
    () => expect(console.error).toHaveBeenCalledWith(expect.stringContaining('keeps discarding')),
    30_000,
  )
})

test('shows every argument that the subject does not', async () => {
  const { ask, post } = await setup('note')
  await ask('why', { command: 'ls', description: 'list', run_in_background: true, env: { A: '1' } })
  expect((await post('details')).options).toEqual([
    ['run_in_background', 'true'],
    ['env', '{"A":"1"}'],
  ])
})

test("a member's sections and offers are shown, and a choice lapses when no allow follows", async () => {
  const { root, ask, post } = await setup('note')
  const words = { en: 'a', zh: '甲' }
  const shown = { sections: [{ label: words, text: words }], offers: [{ id: 'more', label: words, effect: words }] }
  let request
  const decide = (approval) => void (request = Object.assign(approval, { grantOffer: {} }))
  await root.plugin((ctx) =>
    startPlugin(ctx, { name: 'other', replaces: [] }, () => ({ decide, present: () => shown })),
  )
  await ask()
  expect([await post('details', {}), request.grantOffer]).toMatchObject([shown, { declined: true }])
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  await post('choice', { offer: 'more' })
  vi.advanceTimersByTime(1999)
  expect(request.chosen).toBe('more')
  vi.advanceTimersByTime(1)
  expect(request.chosen).toBeUndefined()
})

describe('an unread note on disk', () => {
  const folder = () => join(home, 'approval-card')
  async function leaveNote(inject = () => {}) {
    const made = await setup('note')
    made.agent.inject.mockImplementation(inject)
    const end = await made.ask()
    await made.reply('note')
    await end('rejected')
    return made
  }

  test.skipIf(process.platform === 'win32')('is for its owner only', async () => {
    await leaveNote()
    const modes = [folder(), join(folder(), readdirSync(folder())[0])].map((path) => statSync(path).mode & 0o777)
    expect(modes).toEqual([0o700, 0o600])
  })

  test('goes once it is read', async () => {
    const { agent, log } = await leaveNote()
    log('user/message', agent.inject.mock.calls[0][0])
    expect(readdirSync(folder())).toEqual([])
  })

  test('goes when it turns out to have been read while no card plugin was loaded', async () => {
    const { agent, log } = await leaveNote()
    agent.inbox = { nextStep: agent.inject.mock.calls[0] }
    log('turn/end', { reason: { kind: 'completed' } })
    expect(readdirSync(folder())).toHaveLength(1)
    agent.inbox = { nextStep: [] }
    log('turn/end', { reason: { kind: 'completed' } })
    expect(readdirSync(folder())).toEqual([])
  })

  test.each(['AGENT_CLOSED', 'AGENT_INPUT_CLOSED'])(
    'waits for the next agent, with no error, after %s',
    async (code) => {
      const { root } = await leaveNote(() => {
        throw Object.assign(new Error('closed'), { code })
      })
      const next = { session: { id: 's' }, inject: vi.fn() }
      root.emit('agent/created', { agent: next })
      await Promise.resolve()
      expect(next.inject.mock.calls).toMatchObject([[{ content: [{ text: 'note: no' }] }]])
      expect(console.error).not.toHaveBeenCalledWith(expect.stringContaining('delivering a note'))
    },
  )
})

test('unloading leaves no listener and no route', async () => {
  const count = ({ root }) => Object.values(root.events._hooks).flat().length
  const [bare, loaded] = [await setup(), await setup('note', 'reason')]
  expect(count(loaded)).toBeGreaterThan(count(bare))
  for (const fiber of loaded.fibers) await fiber.dispose()
  expect([count(loaded), loaded.routes.size]).toEqual([count(bare), 0])
})
