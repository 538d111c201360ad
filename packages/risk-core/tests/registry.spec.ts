import { expect, test, vi } from 'vitest'
import { decide, joinRegistry, screen } from '../src/registry.ts'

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

test('deny beats ask, and an asynchronous gate denies', () => {
  const asks = { name: 'a', screen: () => ({ kind: 'ask', reason: '?' }) }
  const denies = { name: 'b', screen: () => ({ kind: 'deny', reason: '!' }) }
  expect(screen(registryOf(asks), {}, vi.fn())).toEqual({ kind: 'ask', reason: '?', plugin: 'a' })
  expect(screen(registryOf(asks, denies), {}, vi.fn())).toEqual({ kind: 'deny', reason: '!', plugin: 'b' })
  expect(screen(registryOf({ name: 'c', screen: async () => undefined }), {}, vi.fn())?.kind).toBe('deny')
})

test('a rejection wins, and an answer that is not valid does not count', () => {
  const answers = (name, outcome) => ({ name, decide: () => ({ outcome, source: 'test' }) })
  const registry = registryOf(answers('b', 'allowed-once'), answers('c', 'rejected'), answers('a', 'always'))
  expect(decide(registry, {}, vi.fn())).toEqual({ outcome: 'rejected', source: 'test', plugin: 'c' })
})
