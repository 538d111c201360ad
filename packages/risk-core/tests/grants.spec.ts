import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { grantBudget, grantLimits } from '../src/index.ts'

const policy = { ttlMs: 1000, maxUses: 20, dangerMaxUses: 5 }
const grant = { sandboxMode: 'workspace-write', grantedAt: 0, ttlMs: 1000, maxUses: 20, used: 0 }

test.each([
  ['a fresh grant', {}, 0, 20],
  ['its last moment', { used: 19 }, 999, 1],
  ['its expiry', {}, 1000, 0],
  ['a spent budget', { used: 21 }, 0, 0],
  ['a date in the future', { grantedAt: 10 }, 0, 0],
  ['a damaged count', { used: Number.NaN }, 0, 0],
  ['a negative count', { used: -1 }, 0, 0],
  ['full access', { sandboxMode: 'danger-full-access' }, 0, 5],
])('counts what is left at %s', (_, change, now, remaining) => {
  expect(grantBudget({ ...grant, ...change }, policy, now).remaining).toBe(remaining)
})

test('no policy extends a grant, or lets full access go past five uses', async () => {
  const limit = fc.integer({ min: 1, max: 5000 })
  const policies = fc.record({ ttlMs: limit, maxUses: limit, dangerMaxUses: limit })
  const modes = fc.constantFrom('workspace-write', 'danger-full-access')
  await fc.assert(
    fc.property(policies, policies, modes, fc.nat(30), fc.nat(6000), (then, later, sandboxMode, used, now) => {
      const made = { sandboxMode, grantedAt: 0, used, ...grantLimits(then, sandboxMode) }
      const { remaining } = grantBudget(made, later, now)
      expect(remaining).toBeLessThanOrEqual(grantBudget(made, then, now).remaining)
      if (sandboxMode === 'danger-full-access' && remaining > 0) expect(remaining + used).toBeLessThanOrEqual(5)
    }),
    { seed: 1 },
  )
})
