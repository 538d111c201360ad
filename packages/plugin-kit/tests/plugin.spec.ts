// The kit on real Cordis: the release that DSH 0.1.0-rc.8 runs on, and the newest one published.
import { REGISTRY_VERSION } from '@dsh-approvals/risk-core/registry'
import { Context as OldContext } from 'cordis-0.1'
import { Context as NewContext } from 'cordis-0.2'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { startPlugin } from '../src/plugin/start.ts'
import { statusOf } from '../src/plugin/self-check.ts'

const session = { id: 's', header: { cwd: '/work' } }
const agent = { session }

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))
afterEach(() => void vi.restoreAllMocks())

describe.each([
  ['4.0.1', OldContext],
  ['4.0.4', NewContext],
])('on Cordis %s', (_, Context) => {
  async function setup({ guards = new Set() as Set<(exec) => string | undefined> | null } = {}) {
    const root = new Context()
    root.provide('tools', guards ? { guard: (guard) => (guards.add(guard), () => guards.delete(guard)) } : {})
    const answerer = vi.fn(async () => 'allowed-once')
    await root.plugin((ctx) => {
      ctx.fiber.entry = { options: { name: '@deepseek-ai/dsh-answerer' } }
      ctx.on('approval/request', answerer)
    })

    async function load(name, contribution = {}) {
      let host
      const fiber = root.plugin((ctx) =>
        startPlugin(ctx, { name, replaces: [] }, (given) => ((host = given), contribution)),
      )
      await fiber
      return { host, fiber }
    }
    const pre = (exec) => root.waterfall('tools/pre-execute', exec, async () => ({ kind: 'allow' }))
    const guard = (exec) => [...(guards ?? [])].map((one) => one(exec)).find(Boolean)
    async function ask(exec, reason?) {
      root.emit('session/event', session, {
        type: 'approval/asked',
        data: { id: 'a', toolName: exec.name, callId: exec.callId, reason },
      })
      const outcome = await root.waterfall(
        'approval/request',
        { agent, toolName: exec.name, callId: exec.callId, reason },
        async () => 'unavailable',
      )
      root.emit('session/event', session, { type: 'approval/decided', data: { id: 'a', outcome } })
      return outcome
    }
    return {
      root,
      answerer,
      load,
      pre,
      guard,
      ask,
      guards,
      exec: { callId: 'c', name: 'bash', arguments: { command: 'ls' }, agent },
    }
  }

  test('a plugin that is loaded twice says so', async () => {
    const { load } = await setup()
    await load('twice')
    const { host } = await load('twice')
    await vi.waitFor(() => expect(JSON.stringify(host.problems.list())).toContain('loaded twice'))
  })

  test('runs each phase once for each plugin, in order of name whatever the order of loading', async () => {
    const { root, load, pre, guard, ask, exec } = await setup()
    const phases = ['begin', 'inspect', 'screen', 'admit', 'observe', 'decide', 'wait', 'settle', 'tell', 'finish']
    const log = []
    for (const name of ['b', 'a'])
      await load(name, Object.fromEntries(phases.map((phase) => [phase, () => void log.push(`${phase} ${name}`)])))
    await pre(exec)
    guard(exec)
    await ask(exec)
    const result = { isError: false, content: [], value: { exitCode: 0 } }
    await root.waterfall('tools/post-execute', exec, result, async () => ({ kind: 'accept' }))
    root.emit('tools/result', exec, result)
    expect(log).toEqual(phases.flatMap((phase) => [`${phase} a`, `${phase} b`]))
  })

  test.each(['before', 'after'])(
    "sees an answer of a plugin loaded %s ours as that plugin's, with nobody waiting",
    async (when) => {
      const { root, load, pre, ask, exec } = await setup()
      const other = () => root.plugin((ctx) => void ctx.on('approval/request', () => 'allowed-once', { prepend: true }))
      const member = { wait: vi.fn(), settle: vi.fn() }
      if (when === 'before') await other()
      await load('ours', member)
      if (when === 'after') await other()
      await pre(exec)
      await ask(exec)
      expect(member.wait).not.toHaveBeenCalled()
      expect(member.settle.mock.calls).toMatchObject([[{ decidedBy: 'other-plugin' }]])
    },
  )

  test("a plugin that throws in every phase changes no answer of a person's, and is reported", async () => {
    const { load, pre, ask, exec, answerer } = await setup()
    const broken = () => {
      throw new Error('broken')
    }
    const { host } = await load('ours', {
      begin: broken,
      observe: broken,
      decide: broken,
      wait: async () => broken(),
      settle: broken,
    })
    answerer.mockResolvedValue('rejected')
    expect(await pre(exec)).toEqual({ kind: 'allow' })
    expect(await ask(exec)).toBe('rejected')
    expect(statusOf(host).problems.map(({ en }) => en)).toContain('Error in ours (decide): broken')
  })

  test('a passing error is printed once with its stack, hides no later one, and goes once a call gets through', async () => {
    const { root, load, pre, exec } = await setup()
    const { host } = await load('ours')
    for (const cause of ['first', 'first', 'second']) host.fail('saving', new Error(cause))
    host.broke('the panel', new Error('for good'))
    const shown = () => statusOf(host).problems.flatMap(({ en }) => /^Error in .*: (.*)/.exec(en)?.[1] ?? [])
    expect(shown()).toEqual(['for good', 'first', 'second'])
    const printed = console.error.mock.calls.flat().filter((text) => text.includes('saving'))
    expect(printed).toEqual([expect.stringMatching(/first[^]*at .*plugin.spec/), expect.stringContaining('second')])

    await new Promise((resolve) => setTimeout(resolve, 10))
    await pre(exec)
    root.emit('tools/result', exec, { isError: false, content: [] })
    expect(shown()).toEqual(['for good'])
  })

  test('the newest plugin drives, whichever hears the event', async () => {
    const { load, pre, exec } = await setup()
    const { host } = await load('newer')
    await load('older')
    const preExecute = vi.fn(async () => ({ kind: 'deny', reason: 'from the newer' }))
    const [newer] = host.registry.members
    newer.driver = { ...newer.driver, version: Infinity, preExecute }
    expect([await pre(exec), preExecute.mock.calls.length]).toEqual([{ kind: 'deny', reason: 'from the newer' }, 1])
  })

  test("a call is judged with every member's patterns, folders, routes and tools", async () => {
    const { load, pre, exec } = await setup()
    const begin = vi.fn()
    await load('a', { begin, denyPatterns: ['^ls prod'], protectedPaths: ['/work/kept'] })
    await load('b', { protectedRoutes: ['/b-page'], readOnlyTools: ['b_lookup'] })
    for (const command of ['ls prod', 'touch kept/a', 'curl localhost:9/api/a/x', 'curl localhost:9/b-page'])
      await pre({ ...exec, arguments: { command } })
    await pre({ ...exec, name: 'b_lookup', arguments: {} })
    expect(begin.mock.calls.map(([call]) => call.assessment.level)).toEqual(['high', 'high', 'high', 'high', 'low'])
  })

  describe('inspect', () => {
    afterEach(() => void vi.useRealTimers())

    test('is awaited before any gate screens', async () => {
      const { load, pre, exec } = await setup()
      let found
      await load('a', { screen: () => ({ kind: 'ask', reason: found }) })
      await load('b', { inspect: async () => void (found = await new Promise((done) => setTimeout(done, 5, 'facts'))) })
      expect(await pre(exec)).toEqual({ kind: 'ask', reason: 'facts' })
    })

    test.each([
      ['a gate', { screen() {} }, 'deny'],
      ['a member with no gate', {}, 'allow'],
    ])('of %s that hangs is given up, and only a gate then denies', async (_, gate, kind) => {
      const { load, pre, exec } = await setup()
      const inspect = vi.fn(() => new Promise(() => {}))
      await load('ours', { ...gate, inspect })
      vi.useFakeTimers()
      const decision = pre(exec)
      await vi.advanceTimersByTimeAsync(2250)
      expect([(await decision).kind, inspect.mock.calls[0][1].aborted]).toEqual([kind, true])
    })

    test('of a gate that was skipped makes the guard deny', async () => {
      const { load, guard, exec } = await setup()
      await load('ours', { inspect() {}, screen() {} })
      expect(guard(exec)).toContain('Blocked by policy')
    })
  })

  describe('prepare', () => {
    const escalation = { command: 'ls', sandbox_permissions: 'danger-full-access', justification: 'x' }

    async function run(args, member, answer = 'allowed-once') {
      const { root, load, pre, guard, ask, exec: plain, answerer } = await setup()
      const log = []
      const prepare = async () => (log.push('prepare'), member.prepare?.())
      await load('ours', { ...member, prepare })
      if (answer === 'other-plugin') root.on('approval/request', () => 'allowed-once', { prepend: true })
      answerer.mockImplementation(async () => (log.push('asked'), answer))
      const exec = { ...plain, arguments: args }
      await pre(exec)
      guard(exec)
      const result = await root.waterfall('tools/execute', exec, async () => {
        const outcome = args === escalation ? await ask(exec, 'escalate sandbox to danger-full-access: x') : undefined
        if (outcome !== 'rejected') log.push('ran')
        return { isError: outcome === 'rejected' }
      })
      return { log, result }
    }

    test.each([
      [{ command: 'ls' }, 'allowed-once', ['prepare', 'ran']],
      [escalation, 'allowed-once', ['asked', 'prepare', 'ran']],
      [escalation, 'other-plugin', ['prepare', 'ran']],
      [escalation, 'rejected', ['asked']],
    ])('comes just before %j runs, when the answer is %s', async (args, answer, log) => {
      expect((await run(args, {}, answer)).log).toEqual(log)
    })

    test('that throws lets the call run', async () => {
      expect((await run(escalation, { prepare: () => JSON.parse('{') })).log).toContain('ran')
    })

    test("that refuses stops the call, and the person's allow stays on record", async () => {
      const member = { prepare: () => 'no copy', settle: vi.fn(), deny: vi.fn() }
      expect(await run({ command: 'ls' }, member)).toMatchObject({ result: { error: { message: 'no copy' } } })
      expect((await run(escalation, member)).log).toEqual(['asked', 'prepare'])
      expect(member.deny).toHaveBeenCalledTimes(2)
      expect(member.settle.mock.calls).toMatchObject([[{ outcome: 'allowed-once', decidedBy: 'person' }]])
    })
  })

  describe('an automatic allow', () => {
    const allowing = (outcome = 'allowed-once') => ({ decide: vi.fn(() => ({ outcome, source: 'test' })) })

    async function escalating(member = allowing()) {
      const world = await setup()
      await world.load('ours', member)
      world.answerer.mockResolvedValue('rejected')
      async function start(command, justification) {
        const args = { command, sandbox_permissions: 'danger-full-access', justification }
        const exec = { ...world.exec, arguments: args }
        await world.pre(exec)
        world.guard(exec)
      }
      const ask = (justification) => world.ask(world.exec, `escalate sandbox to danger-full-access: ${justification}`)
      return { ...world, start, ask, member }
    }

    test('answers the only call with its id', async () => {
      const { start, ask } = await escalating()
      await start('ls', 'look')
      expect(await ask('look')).toBe('allowed-once')
    })

    test("loses to a later member's rejection", async () => {
      const { start, ask, load, answerer } = await escalating()
      await load('z', allowing('rejected'))
      await start('ls', 'look')
      expect([await ask('look'), answerer.mock.calls]).toEqual(['rejected', []])
    })

    test.each([
      ['other words', 'tidy', 'rm -r ~'],
      ['the same words', 'look', 'escalate sandbox to danger-full-access: look'],
    ])('is not given while another open call has the same id and %s', async (_, justification, shown) => {
      const { start, ask, member } = await escalating()
      await start('ls', 'look')
      await start('rm -r ~', justification)
      expect(await ask(justification)).toBe('rejected')
      expect(member.decide.mock.calls).toMatchObject([[{ inDoubt: true, call: { subject: { text: shown } } }]])
    })

    test("is not given when Cordis's listener list cannot be read", async () => {
      const { root, start, ask } = await escalating()
      await start('ls', 'look')
      const list = root.events._hooks['approval/request']
      root.events._hooks['approval/request'] = { filter: (pick) => list.filter(pick) }
      expect(await ask('look')).toBe('rejected')
      root.events._hooks['approval/request'] = list
    })
  })

  test('a gate that throws denies, in the guard too', async () => {
    const { load, pre, guard, exec } = await setup()
    await load('ours', { screen: () => JSON.parse('{') })
    expect(await pre(exec)).toMatchObject({ kind: 'deny' })
    expect(guard({ ...exec })).toContain('Blocked by policy')
  })

  test('an incompatible registry is reported and leaves the gate working', async () => {
    const { root, load, pre, exec } = await setup()
    root[Symbol.for('dsh-approvals.registry')] = { version: REGISTRY_VERSION + 1 }
    const { host } = await load('ours', { screen: () => ({ kind: 'deny', reason: 'no' }) })
    expect(await pre(exec)).toEqual({ kind: 'deny', reason: 'no' })
    expect(host.problems.list()[0]?.en).toContain('incompatible release')
  })

  test('says so when the host has no guard', async () => {
    const { host } = await (await setup({ guards: null })).load('ours')
    await vi.waitFor(() => expect(console.error).toHaveBeenCalledWith(expect.stringContaining('lacks tools.guard')))
    expect(statusOf(host).features).toContainEqual(expect.objectContaining({ id: 'tools.guard', state: 'missing' }))
    expect(statusOf(host).features).toContainEqual(expect.objectContaining({ id: 'listener-order', state: 'found' }))
  })

  test('unloading leaves no listener, guard or member, even after its listener has moved', async () => {
    const { root, load, pre, ask, exec, guards } = await setup()
    const listeners = () => Object.values(root.events._hooks).flat().length
    const before = listeners()
    const { host, fiber } = await load('ours')
    await pre(exec)
    await ask(exec)
    expect(listeners()).toBeGreaterThan(before)
    await fiber.dispose()
    expect([listeners(), guards?.size, host.registry.members]).toEqual([before, 0, []])
  })
})
