import { execFile } from 'node:child_process'
import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import type { Page } from 'playwright-core'
import { screenshot } from '../../src/browser.ts'
import { Host } from '../../src/host.ts'
import { configureLedger, ledgerFile, linesOf } from '../../src/ledger.ts'
import { bash, call, escalate } from '../../src/model.ts'
import { dshCommand, Scratch } from '../../src/scratch.ts'
import { tarballOf } from '../../src/tarballs.ts'
import { useTool, withOlderLedger } from './reading.ts'
import { turn } from '../support.ts'

let host: Host
let session: string
const tool = (name: string, args?: object) => useTool(host, session, name, args)
const slash = (line: string) => host.api.command(session, `/approvals ${line}`.trim())

beforeAll(async () => {
  host = await Host.start({ plugins: ['approval-ledger'], prepare: withOlderLedger })
  session = await host.newSession()
})
afterAll(() => host?.stop())

test("gives the older plugin's counts for its ledger", async () => {
  const text = await tool('stats')
  expect(text).toContain('Total 30, high risk 16, rejected 7, high risk and allowed 10, allowed by a session grant 7')
  expect(text).toContain('By source: manual=13, session-grant=7, unknown=6, gate=2, allowlist=2')
})

test("withholds the older plugin's rows, which name no workspace, unless the scope is all", async () => {
  for (const text of [await tool('query'), (await slash('')).text, (await slash('query limit=100')).text]) {
    expect(text).toContain('withheld: another or an unknown workspace')
    expect(text).not.toContain('文档站点')
  }
  expect(await tool('stats', { text: '文档站点' })).toMatch(/^Total 0,/)
  await configureLedger(host, { tools: { scope: 'all' } })
  expect((await slash('')).text).toContain('文档站点')
})

test('filters by the old parameters and the new ones', async () => {
  await configureLedger(host, { tools: { scope: 'all' } })
  expect(await tool('query', { tool: 'pw', risk: 'high', outcome: 'rejected' })).toMatch(
    /last 1 of 1 .*\n⛔ 2026-11-11 06:23:02Z pwsh/,
  )
  expect(await tool('query', { decision: 'auto-deny', limit: 2 })).toContain('The last 2 of 3')
  expect(
    await tool('query', { session: '00000003', text: '测试', since: '2026-11-11T06:25:00Z', until: '2026-11-11' }),
  ).toContain('2 of 2')
})

test.each([
  ['query', { since: 'last tuesday' }, '"since"'],
  ['query', { risk: 'severe' }, '"risk"'],
  ['query', { limit: -1 }, '"limit"'],
  ['stats', { sinse: '7d' }, '"sinse"'],
  ['grants', { action: 'grant' }, '"action"'],
  ['grants', { action: 'revoke', key: 'nobody::bash::workspace-write' }, '"key"'],
])('%s names the bad argument in %j', async (name, args, named) => {
  expect(await tool(name, args)).toMatch(new RegExp(`^Error.*argument ${named}`))
})

test("masks an old row's secret, and no search can guess at it", async () => {
  await configureLedger(host, { tools: { scope: 'all' } })
  const row = {
    ts: '2026-11-14T00:00:00.000Z',
    tool: 'bash',
    reason: 'deploy with API_TOKEN=hunter2hunter2',
    risk: 'low',
  }
  appendFileSync(ledgerFile(host), `${JSON.stringify(row)}\n`)
  expect(await tool('query', { text: 'deploy with' })).toContain('API_TOKEN=***')
  expect(await tool('query', { text: 'TOKEN=hun' })).toBe('No record matches.')
})

test('bounds its output', async () => {
  await configureLedger(host, { tools: { scope: 'all' } })
  const row = { ts: '2026-11-15T00:00:00.000Z', tool: 'wordy', reason: 'r'.repeat(9000), command: 'c'.repeat(9000) }
  appendFileSync(ledgerFile(host), `${JSON.stringify(row)}\n`.repeat(500))
  const text = await tool('query', { tool: 'wordy', limit: 1_000_000 })
  expect(text).toMatch(/^The last \d\d of 500 /)
  expect(text.length).toBeLessThan(25_000)
})

test("keeps another workspace's commands from the model and from the session log, unless the scope is all", async () => {
  const workspace = join(host.scratch.root, 'elsewhere')
  mkdirSync(workspace)
  const elsewhere = await host.newSession({ workspace })
  await configureLedger(host, { sessionGrants: { enabled: true, scope: 'command' } })
  await turn(host, elsewhere, [bash('basename merger-plans', escalate('about the merger'))], 'allowed-once')

  const withheld = await tool('query', { session: elsewhere })
  expect(withheld).toMatch(/✅.*\n.*text withheld/)
  expect(withheld).not.toContain('merger')
  expect(await tool('query', { text: 'merger' })).toBe('No record matches.')
  expect(await tool('grants')).toMatch(/Live session grants: 1\n.*\n.*danger-full-access$/)
  expect(await useTool(host, elsewhere, 'query', { text: 'merger' })).toContain('command: basename merger-plans')
  for (const line of ['', 'query', 'grants']) expect((await slash(line)).text, line).not.toContain('merger')
  expect((await slash('query text=merger')).text).toBe('No record matches.')
  expect((await slash('stats text=merger')).text).toBe('Approvals 0')
  const { grants } = await (await fetch(`${host.url}/api/approval-ledger/state`)).json()
  expect(await tool('grants', { action: 'revoke', key: grants[0].key })).toMatch(/^Error.*the key of a live grant/)
  expect((await host.api.command(elsewhere, '/approvals grants')).text).toContain(`/approvals revoke ${grants[0].key}`)

  await configureLedger(host, { gate: { exceptions: { command: 'basename merger-plans' } } })
  for (const line of ['', 'check']) {
    expect((await slash(line)).text).toMatch(/Problems: \d/)
    expect((await slash(line)).text).not.toContain('merger')
  }

  await configureLedger(host, { tools: { scope: 'all' } })
  expect(await tool('query', { text: 'merger' })).toContain('basename merger-plans')
})

test('lists a grant and revokes it, after which a person is asked again', async () => {
  await configureLedger(host, { sessionGrants: { enabled: true } })
  const ask = () => bash('true', escalate())
  expect(await turn(host, session, [ask(), ask()], 'allowed-once')).toBe(1)
  expect(await tool('grants')).toContain('bash (danger-full-access): used 1, remaining 4, 30 min left')
  const parts = { sessionId: session, tool: 'bash', sandboxMode: 'danger-full-access' }
  expect(await tool('grants', { action: 'revoke', ...parts })).toBe('Revoked.\nLive session grants: 0')
  expect(await turn(host, session, [ask()], 'allowed-once')).toBe(1)
  expect((await slash(`revoke ${Object.values(parts).join('::')}`)).kind).toBe('success')
  expect(linesOf(host, 'events.jsonl').slice(-2)).toMatchObject([{ by: 'agent' }, { by: 'command' }])
})

test('/approvals shows the ledger and the self-check without calling the model', async () => {
  const requests = host.model.requests.length
  const { text } = await slash('')
  expect(text).toMatch(/^Approvals \d+.*bash: true\n +Allowed by a person · .*Self-check: nothing is missing/s)
  expect((await slash('check')).text).toContain('Tool guard (tools.guard): found')
  expect((await slash('stats session=this')).text).toMatch(/^Approvals 3 /)
  expect(await slash('query risk=severe')).toMatchObject({ kind: 'error', text: expect.stringContaining('"risk"') })
  expect(host.model.requests).toHaveLength(requests)
})

async function type(page: Page, line: string) {
  await page.locator('textarea').fill(line)
  await page.keyboard.press('Enter')
}

test('/approvals shows its answer in a new chat and in an old one, in the language of the page where it was typed', async () => {
  await configureLedger(host, {})
  const fresh = await host.newSession()
  const chinese = await host.openPage({ sessionId: fresh, locale: 'zh-CN', colorScheme: 'dark' })
  await chinese.locator('textarea').waitFor()
  const english = await host.openPage({ sessionId: fresh, viewport: { width: 390, height: 800 } })
  await english.locator('textarea').waitFor()
  const answer = (page: Page) => page.locator('.approvals-answer').last()

  await type(chinese, '/approvals ')
  expect(await answer(chinese).textContent()).toContain('审批总数')
  await screenshot(chinese, 'ledger-slash-new-zh')
  await type(english, '/approvals ')
  expect(await answer(english).textContent()).toContain('The latest 5')
  await screenshot(english, 'ledger-slash-new-en')

  await turn(host, fresh, [bash('echo first', escalate())], 'rejected')
  await type(chinese, '/approvals query session=this')
  await expect.poll(() => answer(chinese).textContent()).toMatch(/bash: echo first\n人工拒绝/)
  expect(await chinese.locator('.approvals-answer[data-docked]').count()).toBe(0)
  await screenshot(chinese, 'ledger-slash-zh')
  await Promise.all([chinese, english].map((page) => page.context().close()))
})

test("/approvals lists the panel's latest rows when sessions overlap, by their titles, also after a restart", async () => {
  await configureLedger(host, {})
  const [slow, quick] = [await host.newSession(), await host.newSession()]
  await host.play(slow, bash('echo asked-first', escalate()))
  await host.api.asked(slow)
  await turn(host, quick, [bash('echo asked-second', escalate())], 'rejected')
  await host.answer(slow, 'rejected')
  await host.api.turnEnd(slow)
  await host.api.rpc('session.rename', { sessionId: slow, title: 'Fix the login' })
  const at = new Date().toISOString()
  const gap = { ts: at, type: 'gap', from: at, to: at, rows: 2, cause: 'ENOSPC' }
  appendFileSync(ledgerFile(host, 'events.jsonl'), `${JSON.stringify(gap)}\n`)

  const expected = /^⚠ Gap in the ledger: 2 records.*asked-second.*asked-first\n[^\n]*“Fix the login”/s
  expect((await slash('')).text).toMatch(expected)
  await host.restart()
  session = await host.newSession()
  await expect.poll(async () => (await slash(''))?.text).toMatch(expected)
})

test('with no web server the tools still answer, and the worker does not keep DSH from ending', async () => {
  const scratch = new Scratch()
  onTestFinished(scratch.remove)
  withOlderLedger(scratch)
  await scratch.dsh('plugin', '--profile', 'headless', 'add', tarballOf('approval-ledger'))
  const step = call('approval_ledger_stats', {})
  host.model.scriptSubagent(step)
  const [program, ...first] = dshCommand()
  const model = { DEEPSEEK_BASE_URL: host.model.url, DEEPSEEK_API_KEY: 'scripted' }
  const env = {
    PATH: process.env.PATH,
    HOME: scratch.userHome,
    DSH_HOME: scratch.home,
    DSH_TELEMETRY_DISABLED: '1',
    ...model,
  }
  const { stderr } = await promisify(execFile)(program, [...first, '--profile', 'headless', 'go'], {
    cwd: scratch.workspace,
    env,
    timeout: 120_000,
  })
  expect(host.model.resultOf(step)).toContain('Total 30')
  expect(stderr).not.toContain('approval-ledger')
})
