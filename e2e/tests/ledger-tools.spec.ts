import { execFile } from 'node:child_process'
import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { Host } from '../src/host.ts'
import { configureLedger, ledgerFile, linesOf } from '../src/ledger.ts'
import { bash, call, escalate } from '../src/model.ts'
import { dshCommand, Scratch } from '../src/scratch.ts'
import { tarballOf } from '../src/tarballs.ts'
import { useTool, withOlderLedger } from './ledger-reading.ts'
import { turn } from './support.ts'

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

test('filters by the old parameters and the new ones', async () => {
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
  const row = { ts: '2026-11-15T00:00:00.000Z', tool: 'wordy', reason: 'r'.repeat(9000), command: 'c'.repeat(9000) }
  appendFileSync(ledgerFile(host), `${JSON.stringify(row)}\n`.repeat(500))
  const text = await tool('query', { tool: 'wordy', limit: 1_000_000 })
  expect(text).toMatch(/^The last \d\d of 500 /)
  expect(text.length).toBeLessThan(25_000)
})

test("keeps another workspace's commands from the model, but not from the user, unless the scope is all", async () => {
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
  expect((await slash('query text=merger')).text).toContain('basename merger-plans')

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
  expect(text).toMatch(/^Total \d+.*command: true.*Live session grants: 0.*Self-check: nothing is missing/s)
  expect((await slash('check')).text).toContain('Tool guard (tools.guard): found')
  expect((await slash('stats session=this')).text).toMatch(/^Total 3,/)
  expect(await slash('query risk=severe')).toMatchObject({ kind: 'error', text: expect.stringContaining('"risk"') })
  expect(host.model.requests).toHaveLength(requests)
})

test("/approvals answers in the page's language", async () => {
  const page = await host.openPage({ sessionId: session, locale: 'zh-CN' })
  await expect.poll(async () => (await slash('stats')).text).toContain('审批总数')
  await page.context().close()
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
