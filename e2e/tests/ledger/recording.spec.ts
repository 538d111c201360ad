import { readdirSync, readFileSync, statSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Host } from '../../src/host.ts'
import { ledgerFile, linesOf, rowFor, rowsFor } from '../../src/ledger.ts'
import { bash, call, escalate } from '../../src/model.ts'
import { fixtureRow, inWorkspace, makeBuildFolder, turn } from '../support.ts'

let host: Host
beforeAll(async () => {
  host = await Host.start({ plugins: ['approval-ledger'], patch: [fixtureRow('other-plugin')] })
})
afterAll(() => host?.stop())

test('records an allow and a rejection made in the browser, with the real commands and results', async () => {
  const session = await host.newSession()
  const allowed = bash('touch allowed', escalate('just looking'))
  const rejected = bash('touch rejected', escalate('just looking'))
  await host.play(session, allowed, rejected)
  const page = await host.openPage({ sessionId: session })
  await page.locator('[data-approval-key]').getByRole('button', { name: 'Allow once' }).click()
  await page
    .locator('[data-approval-key]', { hasText: 'touch rejected' })
    .getByRole('button', { name: 'Reject' })
    .click()
  await host.api.turnEnd(session)
  await page.context().close()

  expect([inWorkspace(host, 'allowed'), inWorkspace(host, 'rejected')]).toEqual([true, false])
  expect(rowsFor(host, allowed)).toEqual([
    expect.objectContaining({
      v: 1,
      sessionId: session,
      tool: 'bash',
      command: 'touch allowed',
      reason: 'escalate sandbox to danger-full-access: just looking',
      risk: 'medium',
      mode: 'ledger',
      sandboxMode: 'danger-full-access',
      grantKey: `${session}::bash::danger-full-access`,
      decision: 'delegated',
      outcome: 'allowed-once',
      source: 'manual',
      cwd: host.scratch.workspace,
      host: hostname(),
      result: { status: 'succeeded', exitCode: 0 },
    }),
  ])
  expect(rowsFor(host, allowed)[0].waitMs).toBeGreaterThan(0)
  expect(rowsFor(host, rejected)).toMatchObject([
    { command: 'touch rejected', outcome: 'rejected', source: 'manual', result: { status: 'not-run' } },
  ])
  expect(host.pageErrors).toEqual([])
})

test('records a failed command, a background command, a cancelled request and one that nobody could answer', async () => {
  const session = await host.newSession()
  const failing = bash('exit 3', escalate())
  const broken = bash('true', { ...escalate(), description: 'other:throw' })
  const cancelled = bash('true', escalate())
  const background = bash('true', { ...escalate(), run_in_background: true })
  await host.play(session, failing, broken, cancelled)
  await host.answer(session, 'allowed-once')
  await host.api.asked(session)
  await host.api.cancel(session)
  await host.api.turnEnd(session)
  await turn(host, session, [background], 'allowed-once')

  expect(rowsFor(host, failing)).toMatchObject([{ outcome: 'allowed-once', result: { status: 'failed', exitCode: 3 } }])
  expect(rowsFor(host, broken)).toMatchObject([{ outcome: 'unavailable', result: { status: 'not-run' } }])
  expect(rowsFor(host, cancelled)).toMatchObject([
    { outcome: 'cancelled', source: 'manual', result: { status: 'not-run' } },
  ])
  expect(rowsFor(host, background)).toMatchObject([{ outcome: 'allowed-once', result: { status: 'unknown' } }])
})

test('records a high-risk call that ran unasked, and no ordinary call', async () => {
  makeBuildFolder(host)
  const [ordinary, risky] = [bash('ls'), bash('rm -rf build')]
  expect(await turn(host, await host.newSession(), [ordinary, risky])).toBe(0)
  expect(inWorkspace(host, 'build')).toBe(false)
  expect(rowsFor(host, ordinary)).toEqual([])
  expect(rowsFor(host, risky)).toMatchObject([
    {
      risk: 'high',
      decision: 'unasked',
      outcome: null,
      source: 'none',
      deletes: true,
      result: { status: 'succeeded' },
    },
  ])
})

test('keeps parallel calls and repeated call ids apart', async () => {
  const [one, two, three] = ['one', 'two', 'three'].map((word) =>
    bash(`echo ${word}`, escalate(), word === 'two' ? 'other-id' : 'same-id'),
  )
  await turn(host, await host.newSession(), [[one, two], three], 'allowed-once', 'rejected', 'rejected')
  expect(rowsFor(host, one)).toMatchObject([
    { command: 'echo one', outcome: 'allowed-once' },
    { command: 'echo three', outcome: 'rejected' },
  ])
  expect(rowsFor(host, two)).toMatchObject([{ command: 'echo two', outcome: 'rejected' }])
})

test('keeps sessions that wait at once with the same call id apart', async () => {
  const sessions = [await host.newSession(), await host.newSession()]
  for (const [index, session] of sessions.entries()) {
    await host.play(session, bash(`echo ${index}`, escalate(), 'shared-id'))
    await host.api.asked(session)
  }
  await host.answer(sessions[1], 'rejected')
  await host.api.turnEnd(sessions[1])
  await host.answer(sessions[0], 'allowed-once')
  await host.api.turnEnd(sessions[0])
  expect(linesOf(host).filter(({ callId }) => callId === 'shared-id')).toMatchObject([
    { sessionId: sessions[1], command: 'echo 1', outcome: 'rejected' },
    { sessionId: sessions[0], command: 'echo 0', outcome: 'allowed-once' },
  ])
})

test('gives a call that asks twice two rows', async () => {
  const twice = bash('true', { ...escalate(), description: 'other:ask' })
  await turn(host, await host.newSession(), [twice], 'allowed-once', 'rejected')
  expect(rowsFor(host, twice)).toMatchObject([
    {
      command: 'true',
      askedBy: 'other',
      reason: 'the other plugin asks',
      outcome: 'allowed-once',
      result: { status: 'not-run' },
    },
    { command: 'true', askedBy: 'escalation', outcome: 'rejected', result: { status: 'not-run' } },
  ])
})

test("tells another plugin's answer from a person's", async () => {
  const [allowed, rejected] = ['allow', 'reject'].map((wish) =>
    bash('true', { ...escalate(), description: `other:${wish}` }),
  )
  expect(await turn(host, await host.newSession(), [allowed, rejected])).toBe(0)
  expect(rowsFor(host, allowed)).toMatchObject([
    { decision: 'delegated', outcome: 'allowed-once', source: 'other-plugin' },
  ])
  expect(rowsFor(host, rejected)).toMatchObject([
    { decision: 'delegated', outcome: 'rejected', source: 'other-plugin' },
  ])
})

test("records a subagent's request as refused by DSH's policy", async () => {
  const session = await host.newSession()
  const inner = bash('touch from-child', escalate())
  host.model.scriptSubagent(inner)
  await turn(host, session, [call('subagent', { description: 'child', prompt: 'go', run_in_background: false })])
  expect(await rowFor(host, inner)).toMatchObject({
    command: 'touch from-child',
    parentSessionId: session,
    decision: 'auto-deny',
    outcome: 'rejected',
    source: 'host-policy',
  })
})

test('records a call nested in Code Mode with its own command', async () => {
  const session = await host.newSession({ agentPreset: 'code' })
  const args = JSON.stringify({ command: 'touch nested', description: 'nested', ...escalate() })
  await turn(
    host,
    session,
    [call('run_code', { code: `await tools.bash(${args})`, description: 'program' })],
    'allowed-once',
  )
  expect(linesOf(host).filter(({ sessionId }) => sessionId === session)).toMatchObject([
    { tool: 'bash', command: 'touch nested', outcome: 'allowed-once', result: { status: 'succeeded' } },
  ])
})

test('stores neither secrets nor file contents', async () => {
  const secret = 'ghp_' + 'a1B2'.repeat(9)
  const command = bash(`echo ${secret}`, escalate(`use ${secret}`))
  const write = call('write', { file_path: '说明.txt', content: 'private words', ...escalate() })
  await turn(host, await host.newSession(), [command, write], 'rejected', 'allowed-once')
  expect(rowsFor(host, command)[0].command).toMatch(/^echo \S+$/)
  expect(rowsFor(host, write)).toMatchObject([{ paths: ['说明.txt'], result: { status: 'succeeded' } }])
  expect(readFileSync(ledgerFile(host), 'utf8')).not.toMatch(new RegExp(`${secret}|private words`))
})

test('keeps the folder and files for their owner, leaves no journal behind, and prints nothing', () => {
  const folder = ledgerFile(host, '')
  for (const path of ['', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })]) {
    expect([path, statSync(join(folder, path)).mode & 0o077]).toEqual([path, 0])
  }
  expect(readdirSync(ledgerFile(host, 'open'))).toEqual([])
  expect(host.process.log).not.toContain('[approval-ledger]')
})
