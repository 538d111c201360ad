import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { writeHistory } from '../../bench/ledger-history.ts'
import { Host } from '../../src/host.ts'
import { ledgerFile } from '../../src/ledger.ts'
import { bash, escalate } from '../../src/model.ts'
import { dataOf, OLDER_COUNTS, OLDER_LEDGER, useTool } from './reading.ts'
import { fixtureRow, turn } from '../support.ts'

const OLDER = readFileSync(OLDER_LEDGER, 'utf8')
const ROWS = 60_000
const patch = [fixtureRow('ledger-workers')]

let host: Host
let session: string
const workers = async (method = 'GET') => Number(await (await fetch(`${host.url}/workers`, { method })).text())
const totalOf = async (one: Host, query?: string) => (await dataOf(one, query)).counts.total

beforeAll(async () => {
  host = await Host.start({
    plugins: ['approval-ledger'],
    patch,
    prepare: ({ home }) => writeHistory(`${home}/approval-ledger`, ROWS),
  })
  session = await host.newSession()
})
afterAll(() => host?.stop())

test('starts no worker and no index until something reads', async () => {
  await turn(host, session, [bash('true', escalate())], 'rejected')
  expect([await workers(), existsSync(ledgerFile(host, 'index'))]).toEqual([0, false])
})

test('two hosts index at once, and the page of one shows what the other asks', async () => {
  const other = await Host.start({ scratch: host.scratch })
  try {
    await expect.poll(() => other.livePlugins()).toContain('approval-ledger')
    expect(await Promise.all([totalOf(host), totalOf(other)])).toEqual([ROWS + 1, ROWS + 1])
    const page = await host.openPage({ path: '/approval-ledger' })
    await page.locator('.al-totals').waitFor()
    const theirs = await other.newSession()
    await other.play(theirs, bash('echo from-the-other-host', escalate()))
    await page.locator('.al-open').getByText('from-the-other-host').waitFor({ timeout: 25_000 })
    await other.answer(theirs, 'allowed-once')
    await page.locator('.al-results').getByText('from-the-other-host').waitFor()
    await page.context().close()
  } finally {
    await other.stop()
  }
})

test('pushes its progress to the page while it indexes', async () => {
  await workers('DELETE')
  rmSync(ledgerFile(host, 'index'), { recursive: true })
  const { body } = await host.api.post('/api/approval-ledger/push', { browser: 'test', mode: 'hold', presence: [] })
  const total = totalOf(host)
  let pushed = ''
  for await (const text of body.pipeThrough(new TextDecoderStream())) if ((pushed += text).includes('"total"')) break
  expect(pushed).toMatch(/"indexing":\{"done":\d+,"total":\d+\}/)
  expect(await total).toBe(ROWS + 2)
})

test('streams a large export whole', async () => {
  const { records } = await (await fetch(`${host.url}/approval-ledger/export`)).json()
  expect(new Set(records.map(({ callId }) => callId)).size).toBe(ROWS + 2)
})

test('outlives a deleted index, an abandoned export and the death of its worker', async () => {
  const found = await totalOf(host, 'text=测试')
  await totalOf(host, 'text=something else')
  rmSync(ledgerFile(host, 'index'), { recursive: true })
  expect(await totalOf(host, 'text=测试')).toBe(found)

  await (await fetch(`${host.url}/approval-ledger/export`)).body.cancel()
  const interrupted = await fetch(`${host.url}/approval-ledger/export`)
  expect(await workers('DELETE')).toBe(0)
  await expect(interrupted.text()).rejects.toThrow('terminated')
  expect(await totalOf(host)).toBe(ROWS + 2)
})

test('notices that the ledger was archived, and then replaced by one from Windows', async () => {
  renameSync(ledgerFile(host), ledgerFile(host, 'archived.jsonl'))
  expect(await useTool(host, session, 'stats')).toMatch(/^Total 0,.*moved, cut or replaced/s)

  writeFileSync(ledgerFile(host), `\uFEFF${OLDER}\nnull\n{"ts":"2026-11-14T`.replaceAll('\n', '\r\n'))
  expect(await dataOf(host)).toMatchObject({ counts: OLDER_COUNTS, health: { skipped: 2 } })
  await turn(host, session, [bash('true', escalate())], 'rejected')
  expect(await useTool(host, session, 'stats')).toMatch(
    /^Total 31,.*Skipped 2 lines that are not records \(lines 32, 33\)/s,
  )
})

test('names UTF-16 as the cause everywhere, while the rest of the page and /approvals still work', async () => {
  writeFileSync(ledgerFile(host), Buffer.from(`\uFEFF${OLDER}`, 'utf16le'))
  const cause = 'was saved as UTF-16'
  expect(await useTool(host, session, 'query')).toContain(cause)
  expect((await host.api.command(session, '/approvals')).text).toMatch(new RegExp(`${cause}.*Self-check`, 's'))
  for (const path of ['data', 'export']) {
    const response = await fetch(`${host.url}/approval-ledger/${path}`)
    expect([response.status, (await response.json()).error]).toEqual([500, expect.stringContaining(cause)])
  }
  await turn(host, session, [bash('true', escalate())], 'rejected')
  const page = await host.openPage({ path: '/approval-ledger' })
  await page
    .getByRole('alert')
    .filter({ hasText: `${cause}, so it cannot be read` })
    .waitFor()
  await page.getByRole('alert').filter({ hasText: 'The ledger cannot be written' }).waitFor()
  await page.getByRole('switch').waitFor()
  writeFileSync(ledgerFile(host), OLDER)
  await page.locator('.al-totals').waitFor()
  await page.context().close()
})

test('leaves no worker when it is unloaded', async () => {
  expect(await workers()).toBe(1)
  await host.repatch(
    [...patch, { id: 'approval-ledger', disabled: true }],
    async () => (await host.livePlugins()).length === 0,
  )
  await expect.poll(() => workers()).toBe(0)
})
