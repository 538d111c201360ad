import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { placeLedger } from '../src/policy/config/ledger-dir.ts'
import { modeFall, stanceOf } from '../src/policy/config/mode-fall.ts'
import { parseConfig } from '../src/policy/config/parse.ts'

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
        sessionGrants: { enabled: undefined, scope: 'command', ttlMs: 1_800_000, maxUses: 20, dangerMaxUses: 5 },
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

test.each([
  { mode: 'Gate' },
  { mode: 3 },
  { mdoe: 'gate' },
  { gate: true },
  { action: 'ask' },
  { config: { mode: 'gate' } },
  { 'mode：gate': null },
  'gate',
  ['gate'],
])('%j becomes a gate that asks', (raw) => {
  expect(parseConfig(raw).config).toMatchObject(asking)
})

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

const said = (raw) => [...parseConfig(raw).faults, ...parseConfig(raw).notices].map(({ en }) => en).join('\n')

test('a gate: block with no mode is a gate as written', () => {
  const raw = { gate: { fullAccess: 'ask' } }
  expect(parseConfig(raw).config).toMatchObject({ mode: 'gate', gate: { action: 'reject', fullAccess: 'ask' } })
  expect(said(raw)).toContain('Add "mode: gate"')
})

test.each([
  [{ mode: 'auto', gate: { action: 'ask' } }, 'auto', 'For a gate, write "mode: gate"'],
  [{ allowlist: ['write'] }, 'ledger', 'only with "mode: auto"'],
  [{ mode: 'gate', allowlist: ['write'] }, 'gate', 'only with "mode: auto"'],
  [{ mode: 'auto', allowlist: 'write，edit' }, 'auto', 'allowlist: [write, edit]'],
  [{ Mode: 'gate' }, 'gate', 'Mode is taken as mode. Write it as mode: gate'],
  [{ denyPatterns: ['prod'] }, 'ledger', 'stops none'],
  [{ mode: 'gate', 'gate.action': 'ask' }, 'gate', 'write it as gate: { action: ask }'],
  [{ mode: 'gate', fullAccess: 'ask' }, 'gate', 'write it as gate: { fullAccess: ask }'],
  [{ scope: 'all' }, 'ledger', 'write it as tools: { scope: all }'],
  [{ gate: { mode: 'gate' } }, 'gate', 'under "config:", write it as mode: gate'],
  [{ mode: 'gate', denylist: ['prod'] }, 'gate', "Valid example: denyPatterns: ['kubectl\\s+delete']"],
  [{ '\u00a0mode': 'gate' }, 'gate', '"\\u00a0mode" is taken as mode'],
  ['mode：gate', 'gate', 'ASCII colon and a space'],
])('%j keeps its mode, and what does nothing is named', (raw, mode, named) => {
  expect([parseConfig(raw).config.mode, said(raw)]).toEqual([mode, expect.stringContaining(named)])
})

test('a list that contains itself is named, and the gate stands', () => {
  const denyPatterns: unknown[] = ['prod']
  denyPatterns.push(denyPatterns)
  const { config } = parseConfig({ mode: 'gate', denyPatterns })
  expect(config).toMatchObject({ mode: 'gate', denyPatterns: ['prod'], faulty: true })
})

const HOME = resolve('/data/dsh')
const DEFAULT_DIR = join(HOME, 'approval-ledger')

test.each([
  ['', DEFAULT_DIR],
  ['$DSH_HOME/approval-ledger', DEFAULT_DIR],
  ['${DSH_HOME:-$HOME/.dsh}/approval-ledger', DEFAULT_DIR],
  ['%DSH_HOME%\\approval-ledger', DEFAULT_DIR],
  ['$AUDIT/dsh', resolve('/audit/dsh')],
  [resolve('/srv/$HOME'), resolve('/srv/$HOME')],
  ...['~/a', '～/a', '～／a', '‘~/a’', '$HOME/a', '${UNSET:-$HOME}/a', '$env:USERPROFILE\\a', '%userprofile%\\a'].map(
    (setting) => [setting, join(homedir(), 'a')],
  ),
])('ledgerDir %j is where it was meant to be', (setting, dir) => {
  expect(placeLedger(setting, HOME, { AUDIT: resolve('/audit') })).toEqual({ dir })
})

test.each([
  ['audit', join(HOME, 'audit')],
  ['./a/../b', join(HOME, 'b')],
  ['$UNSET/audit', DEFAULT_DIR],
  ['~someone/audit', DEFAULT_DIR],
  ['/a\0b', DEFAULT_DIR],
])('ledgerDir %j stays out of the project, and is named', (setting, dir) => {
  expect(placeLedger(setting, HOME, {})).toMatchObject({ dir, notice: { en: expect.stringContaining(dir) } })
})

test('only a step towards less protection is a fall', () => {
  const rising = [{ mode: 'auto' }, {}, { mode: 'gate', gate: { action: 'ask' } }, { mode: 'gate' }]
  const stances = rising.map((raw) => stanceOf(parseConfig(raw).config))
  for (const [i, before] of [undefined, ...stances].entries())
    expect(stances.map((now) => modeFall(before, now) !== undefined)).toEqual(stances.map((_, j) => j < i - 1))
})
