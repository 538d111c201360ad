import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describeCall } from '@dsh-approvals/risk-core'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { parseConfig } from '../src/config/parse.ts'
import { Grants } from '../src/grants/grants.ts'
import { GrantStore } from '../src/grants/store.ts'

const NOW = Date.parse('2026-11-13T09:15:00Z')
const MINUTE = 60_000

beforeEach(() => void vi.setSystemTime(NOW))
afterEach(() => void vi.useRealTimers())

function callOf(args: object = { command: 'npm test' }, toolName = 'bash') {
  const request = { toolName, arguments: { sandbox_permissions: 'danger-full-access', justification: 'x', ...args } }
  return { sessionId: 's', request, subject: describeCall(request) }
}

function setup() {
  const dir = mkdtempSync(join(tmpdir(), 'grants-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  const changes = []
  const open = (sessionGrants: object = { enabled: true }) =>
    new Grants(dir, parseConfig({ sessionGrants }).config, (change) => changes.push(change))
  return { dir, changes, open, write: (name: string, text: string | Buffer) => writeFileSync(join(dir, name), text) }
}

let serial = 0
const allow = (grants, call = callOf()) => grants.remember(call, grants.offer(call))
const use = (grants, call = callOf()) => grants.use(call, grants.offer(call), `use-${serial++}`)

test('a grant ends with its time, and one dated in the future is none', () => {
  const grants = setup().open()
  allow(grants)
  vi.setSystemTime(NOW - 1)
  expect(use(grants)).toBe(false)
  vi.setSystemTime(NOW + 30 * MINUTE - 1)
  expect(use(grants)).toBe(true)
  vi.setSystemTime(NOW + 30 * MINUTE)
  expect([use(grants), grants.list()]).toEqual([false, []])
})

test('two hosts that both saw the last use left cannot both have it', () => {
  const { dir, open } = setup()
  allow(open({ enabled: true, dangerMaxUses: 1 }))
  const store = new GrantStore(dir)
  const [seen] = store.list()
  expect([store.spend(seen, 'a')?.uses.length, store.spend(seen, 'b')?.uses.length]).toEqual([0, 1])
})

test('a use does not bring back a grant that another host has just revoked', () => {
  const { dir, open, changes } = setup()
  const grants = open()
  allow(grants)
  const store = new GrantStore(dir)
  const [seen] = store.list()
  expect([grants.revoke('unknown', 'agent'), grants.revoke('s::bash::danger-full-access', 'agent')]).toEqual([
    false,
    true,
  ])
  expect(() => store.spend(seen, 'a')).toThrow('ENOENT')
  expect(changes).toEqual([{ type: 'revocation', key: 's::bash::danger-full-access', by: 'agent' }])
})

test('switching off ends every grant, and switching on brings none back', () => {
  const { open, changes } = setup()
  const grants = open({})
  grants.setEnabled(true)
  allow(grants)
  grants.setEnabled(false)
  grants.setEnabled(true)
  expect(use(grants)).toBe(false)
  expect(changes.map(({ type }) => type)).toEqual(['grants-switch', 'grants-switch', 'revocation', 'grants-switch'])
})

test('the switch cannot override enabled: false', () => {
  const grants = setup().open({ enabled: false })
  expect(() => grants.setEnabled(true)).toThrow('config')
  expect(grants.state()).toMatchObject({ enabled: false, locked: 'config' })
})

test('an unreadable settings file keeps grants off, and is kept when the switch is saved', () => {
  const { dir, open, write } = setup()
  const saved = Buffer.from('\uFEFF{"sessionGrants":{"enabled":false}}', 'utf16le')
  write('settings.json', saved)
  expect(open().state()).toMatchObject({ enabled: false, damage: expect.stringContaining('utf-8') })
  open().setEnabled(true)
  expect(
    readFileSync(
      join(
        dir,
        readdirSync(dir).find((name) => name.includes('damaged'))!,
      ),
    ),
  ).toEqual(saved)
})

test('an old allowDangerFullAccess: false still keeps full access from being remembered', () => {
  const { open, write } = setup()
  write('settings.json', '{"version":1,"sessionGrants":{"enabled":true,"allowDangerFullAccess":false}}')
  const grants = open({})
  grants.setEnabled(true)
  expect(grants.offer(callOf())).toBeUndefined()
  expect(grants.offer(callOf({ command: 'ls', sandbox_permissions: 'workspace-write' }))).toMatchObject({ maxUses: 20 })
})

test('narrowing the scope drops a wider grant, and a file tool is narrowed to its paths', () => {
  const { open } = setup()
  allow(open())
  const narrow = open({ enabled: true, scope: 'command' })
  const write = (path: string) => callOf({ file_path: path, content: '' }, 'write')
  allow(narrow, write('a'))
  expect([use(narrow), use(narrow, write('a')), use(narrow, write('b'))]).toEqual([false, true, false])
})

describe("on the first start in dsh-approval-toast's folder", () => {
  const old = (sessionId: string, minutesAgo: number, change = {}) =>
    JSON.stringify({
      ts: new Date(NOW - minutesAgo * MINUTE).toISOString(),
      sessionId,
      tool: 'bash',
      reason: 'escalate sandbox to workspace-write: build the docs',
      sandboxMode: 'workspace-write',
      outcome: 'allowed-once',
      source: 'manual',
      ...change,
    })
  const ledger = [
    old('live', 5),
    old('live', 4, { source: 'session-grant' }),
    old('expired', 31),
    old('future', -5),
    old('revoked', 5),
    old('rejected', 5),
    old('rejected', 4, { outcome: 'rejected' }),
    old('vetoed', 5, { reason: 'escalate sandbox to workspace-write: rm -rf dist' }),
    old('ours', 5, { v: 1 }),
  ].join('\r\n')

  function start(revocations: string, config?: object) {
    const { open, write } = setup()
    write('ledger.jsonl', ledger)
    write('grants.json', revocations)
    return { open, grants: open(config) }
  }

  test('its live grants carry on', () => {
    const { grants } = start('\uFEFF{"version":1,"revocations":[{"key":"revoked::bash::workspace-write","at":1}]}')
    grants.tidy()
    expect(grants.list()).toMatchObject([{ sessionId: 'live', used: 1, remaining: 19 }])
  })

  test('damaged revocations mean none', () => {
    const { grants } = start('{"version":1,')
    expect(() => grants.tidy()).toThrow('grants.json')
    grants.tidy()
    expect(grants.list()).toEqual([])
  })

  test('grants that were off then are not revived by turning them on', () => {
    const { grants, open } = start('{"revocations":[]}', {})
    grants.tidy()
    open().tidy()
    expect(open().list()).toEqual([])
  })
})
