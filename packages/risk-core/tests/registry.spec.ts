import { expect, test, vi } from 'vitest'
import { classifyRisk, describeCall } from '../src/index.ts'
import { assess, decide, joinRegistry, screen } from '../src/registry.ts'

const core = { version: 1, classifyRisk, describeCall }
const ls = { toolName: 'bash', arguments: { command: 'ls' } }

function registryOf(...members) {
  const root = {}
  return members.map((member) => joinRegistry(root, member).registry)[0]
}

test('a reloaded plugin that joins before its old self has left stays a member', () => {
  const root = {}
  const { leave, registry } = joinRegistry(root, { name: 'a', service: 'old' })
  joinRegistry(root, { name: 'a', service: 'new' })
  leave()
  expect(registry.members).toEqual([{ name: 'a', service: 'new' }])
})

test("the newest core assesses, with every member's deny patterns", () => {
  const outdated = { ...core, version: 0, classifyRisk: vi.fn() }
  const registry = registryOf({ name: 'a', core: outdated }, { name: 'b', core }, { name: 'c', denyPatterns: ['^ls'] })
  expect(assess(registry, ls, vi.fn()).assessment.signals).toContain('policy/deny-pattern')
  expect(outdated.classifyRisk).not.toHaveBeenCalled()
})

test('a failed assessment is reported and counts as high', () => {
  const onError = vi.fn()
  const registry = registryOf({ name: 'a', core: { ...core, classifyRisk: () => JSON.parse('{') } })
  expect(assess(registry, ls, onError).assessment).toMatchObject({ level: 'high', understood: false })
  expect(onError).toHaveBeenCalledOnce()
})

test('deny beats ask, and an asynchronous gate denies', () => {
  const asks = { name: 'a', screen: () => ({ kind: 'ask', reason: '?' }) }
  const denies = { name: 'b', screen: () => ({ kind: 'deny', reason: '!' }) }
  expect(screen(registryOf(asks), {}, vi.fn())).toEqual({ kind: 'ask', reason: '?', plugin: 'a' })
  expect(screen(registryOf(asks, denies), {}, vi.fn())).toEqual({ kind: 'deny', reason: '!', plugin: 'b' })
  expect(screen(registryOf({ name: 'c', screen: async () => undefined }), {}, vi.fn())?.kind).toBe('deny')
})

test('the first valid answer wins', () => {
  const answers = (name, outcome) => ({ name, decide: () => ({ outcome, source: 'test' }) })
  const registry = registryOf(answers('c', 'allowed-once'), answers('b', 'rejected'), answers('a', 'always'))
  expect(decide(registry, {}, vi.fn())).toEqual({ outcome: 'rejected', source: 'test', plugin: 'b' })
})
