import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseConfig } from '../src/config/parse.ts'

const asking = { mode: 'gate', faulty: true, gate: { action: 'ask', fullAccess: 'ask' } }

test.each([undefined, null, {}, { mode: null, denyPatterns: null, gate: null }])(
  '%j gives the defaults without a word',
  (raw) => {
    expect(parseConfig(raw)).toMatchObject({
      faults: [],
      notices: [],
      config: {
        mode: 'ledger',
        faulty: false,
        gate: { action: 'reject', fullAccess: 'reject' },
        sessionGrants: { enabled: undefined, scope: 'tool', ttlMs: 1_800_000, maxUses: 20, dangerMaxUses: 5 },
      },
    })
  },
)

test('every key of dsh-approval-toast loads', () => {
  const old = {
    mode: 'auto',
    allowlist: ['write'],
    denyPatterns: ['kubectl(?!\\s+get)'],
    ledgerDir: '/audit',
    licenseKey: 'DWH-ENT-AAAA-1111',
    sessionGrants: {
      enabled: true,
      ttlMs: 60_000,
      maxUses: 3,
      dangerMaxUses: 2,
      alwaysAsk: ['deploy'],
      allowDangerFullAccess: false,
    },
    toast: { spawn: false },
  }
  expect(parseConfig(old)).toMatchObject({ faults: [], notices: [], config: old })
})

test('a number out of range is clamped with a notice, and automatic allows stay on', () => {
  const { config, notices } = parseConfig({ sessionGrants: { ttlMs: 5, maxUses: 7.9, dangerMaxUses: 50 } })
  expect(config).toMatchObject({ faulty: false, sessionGrants: { ttlMs: 60_000, maxUses: 7, dangerMaxUses: 5 } })
  expect(notices.map(({ en }) => /sessionGrants\.(\w+)/.exec(en)?.[1])).toEqual(['ttlMs', 'maxUses', 'dangerMaxUses'])
})

test.each([{ mode: 'Gate' }, { mode: 3 }, { mdoe: 'gate' }, { gate: 'gate', Mode: 'gate' }, 'gate', ['gate']])(
  '%j becomes a gate that asks',
  (raw) => {
    expect(parseConfig(raw).config).toMatchObject(asking)
  },
)

test('bad patterns are named one by one, and the rest are kept', () => {
  const { config, faults } = parseConfig({ denyPatterns: ['ok', '(', '', 7, '(a+)+$'], denyPattern: 'slip' })
  expect(config).toMatchObject({ denyPatterns: ['ok', 'slip'], faulty: true })
  for (const named of ['"("', '""', 'be 7', '"(a+)+$"', 'no key denyPattern.']) {
    expect(faults.filter(({ en }) => en.includes(named) && en.includes('Valid example: denyPatterns'))).toHaveLength(1)
  }
})

test('a mistyped action rejects, and takes the exceptions with it', () => {
  const { config } = parseConfig({ mode: 'gate', gate: { action: 'aks', exceptions: ['rm -rf build'] } })
  expect(config.gate).toEqual({ action: 'reject', fullAccess: 'reject', exceptions: [] })
})

test('any value under any key parses, and never leaves a gate off', async () => {
  const key = fc.oneof(
    fc.constantFrom('allowlist', 'denyPatterns', 'gate', 'sessionGrants', 'tools', 'toast', '__proto__'),
    fc.string(),
  )
  await fc.assert(
    fc.property(fc.dictionary(key, fc.jsonValue()), (rest) => {
      const { config, faults } = parseConfig({ ...rest, mode: 'gate' })
      expect([config.mode, config.faulty]).toEqual(['gate', faults.length > 0])
    }),
    { seed: 1 },
  )
})
