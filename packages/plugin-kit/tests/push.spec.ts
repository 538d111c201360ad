import { expect, onTestFinished, test, vi } from 'vitest'
import type { Host } from '../src/dsh/host.ts'
import { addPush, onPresence, presenceOf } from '../src/web/push.ts'

vi.mock('../src/web/routes.ts', () => ({ addRoute: (host, _path, operations) => (host.route = operations) }))

function plugins(...names: string[]) {
  const retained = new Map()
  return names.map((name) => {
    const undo: (() => void)[] = []
    const host = {
      name,
      fail: vi.fn(),
      onUnload: (step) => undo.push(step),
      retain: (key, create) => retained.get(key) ?? retained.set(key, create()).get(key),
      unload: () => undo.forEach((step) => step()),
      post: (body, signal?) =>
        host.route.POST(new Request('http://dsh/', { method: 'POST', body: JSON.stringify(body), signal })),
    }
    return host as typeof host & Host
  })
}

async function hold(host, presence: object[] = [], signal?: AbortSignal) {
  const reader = (await host.post({ browser: 'one', mode: 'hold', presence }, signal)).body.getReader()
  return async () => {
    const { value, done } = await reader.read()
    return done ? 'ended' : JSON.parse(Buffer.from(value).toString().slice('data: '.length))
  }
}

test("one plugin's route carries every plugin's state, and a burst of changes is sent once", async () => {
  const [a, b] = plugins('a', 'b')
  let count = 0
  addPush(a, () => 'still')
  const changed = addPush(b, () => count)
  const next = await hold(a)
  expect(await next()).toEqual({ a: 'still', b: 0 })
  for (; count < 100; count++) changed()
  expect(await next()).toEqual({ a: 'still', b: 100 })
})

test('a plugin that unloads leaves the state, and ends the requests on its own route', async () => {
  const [a, b] = plugins('a', 'b')
  addPush(a, () => 1)
  addPush(b, () => 2)
  const next = await hold(a)
  await next()
  b.unload()
  expect(await next()).toEqual({ a: 1 })
  a.unload()
  expect(await next()).toBe('ended')
})

test("a state that throws is reported and spares the other plugins'", async () => {
  const [a, b] = plugins('a', 'b')
  addPush(a, () => JSON.parse('{'))
  addPush(b, () => 2)
  expect(await (await hold(b))()).toEqual({ b: 2 })
  expect(a.fail).toHaveBeenCalled()
})

test('presence reaches its own plugin alone, follows updates, and ends with the request', async () => {
  const [a, b] = plugins('a', 'b')
  addPush(a, () => 1)
  const seen: unknown[] = []
  onPresence(b, () => seen.push(presenceOf(b)))
  const tab = new AbortController()
  await hold(a, [{ plugin: 'b', value: 'focused' }], tab.signal)
  expect(presenceOf(a)).toEqual([])
  await a.post({ browser: 'one', mode: 'update', presence: [{ plugin: 'b', value: 'hidden' }] })
  tab.abort()
  expect(seen).toEqual([['focused'], ['hidden'], []])
})

test.for([
  [true, 10_000],
  [false, 100_000],
])(
  'a browser that holds no request is forgotten when it falls silent (visible: %s, after %i ms)',
  async ([visible, ms]) => {
    vi.useFakeTimers()
    onTestFinished(() => void vi.useRealTimers())
    const [a] = plugins('a')
    addPush(a, () => 1)
    const seen: unknown[] = []
    onPresence(a, () => seen.push(presenceOf(a)))
    for (const value of ['first', 'second']) {
      await a.post({ browser: 'one', mode: 'once', visible, presence: [{ plugin: 'a', value }] })
      vi.advanceTimersByTime(ms - 1)
    }
    expect(seen).toEqual([['first'], ['second']])
    vi.advanceTimersByTime(1)
    expect(seen.at(-1)).toEqual([])
  },
)

test('a browser that lets go of its request stays present', async () => {
  const [a] = plugins('a')
  addPush(a, () => 1)
  const tab = new AbortController()
  await hold(a, [], tab.signal)
  const answer = await a.post({ browser: 'one', mode: 'once', presence: [{ plugin: 'a', value: 'crowded' }] })
  tab.abort()
  expect([await answer.json(), presenceOf(a)]).toEqual([{ a: 1 }, ['crowded']])
  await expect(a.post({ browser: 'one' })).rejects.toMatchObject({ status: 400 })
})
