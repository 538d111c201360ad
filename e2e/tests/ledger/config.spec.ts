// Slips in cordis.patch.yml, typed as people type them and applied by DSH's own loader.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { Host } from '../../src/host.ts'
import { ledgerFile, linesOf, rowFor } from '../../src/ledger.ts'
import { bash } from '../../src/model.ts'
import { until } from '../../src/until.ts'
import { inWorkspace, makeBuildFolder, turn } from '../support.ts'

let host: Host
beforeAll(async () => {
  host = await Host.start({ plugins: ['approval-ledger'] })
})
afterAll(() => host?.stop())

async function problems() {
  const response = await fetch(`${host.url}/api/approval-ledger/status`)
  return response.ok ? (await response.json()).problems.map(({ en }) => en).join('\n') : 'not loaded'
}

/** Saves the file, and waits until the page and the console both say this. */
async function save(yaml: string, said: string) {
  const printed = host.process.log.length
  await host.repatch(yaml, async () => host.process.log.includes(said, printed) && (await problems()).includes(said))
}

async function expectDenied(command = 'rm -rf build') {
  makeBuildFolder(host)
  const call = bash(command)
  await turn(host, await host.newSession(), [call])
  expect([await rowFor(host, call), inWorkspace(host, 'build')]).toMatchObject([{ source: 'gate' }, true])
}

const GATE = '- id: approval-ledger\n  config:\n    mode: gate\n'

test.each([
  ['mode level with config', '- id: approval-ledger\n  config:\n  mode: gate\n', 'mode stands beside'],
  [
    "the package's name as the id",
    GATE.replace('approval-ledger', "'@dsh-approvals/approval-ledger'"),
    '@dsh-approvals',
  ],
  ["the removed plugin's row", GATE.replace('approval-ledger', 'dsh-approval-toast'), 'id: "dsh-approval-toast"'],
  ['a second row', `${GATE}- id: approval-ledger\n  config:\n    tools: { scope: all }\n`, 'more than one'],
  [
    'a gate block with no mode',
    '- id: approval-ledger\n  config:\n    gate: { fullAccess: ask }\n',
    'Add "mode: gate"',
  ],
])('with %s the gate is on, and the slip is named', async (_, yaml, said) => {
  await save(yaml, said)
  await expectDenied()
})

test.each([
  ['["\\bprod\\b"]', '"\\bprod\\b"'],
  ["['/prod/i']", '"/prod/i"'],
  ['prod, staging', '"prod, staging"'],
  ['[prod，staging]', '"prod，staging"'],
  ['[‘prod’]', '"‘prod’"'],
])('denyPatterns: %s stops what it was meant to, and is named', async (typed, named) => {
  await save(`${GATE}    denyPatterns: ${typed}\n`, named)
  await expectDenied('echo prod')
})

test("a gate that was set live in DSH's home stays through an edit that DSH drops", async () => {
  const file = join(host.scratch.home, 'cordis.patch.yml')
  await host.repatch([], async () => !(await problems()).includes('Config:'))
  onTestFinished(() => writeFileSync(file, '[]'))
  await until('the home patch to apply', async () => {
    writeFileSync(file, `${GATE}    allowlist: [write]\n`)
    await setTimeout(500)
    return (await problems()).includes('allowlist does nothing')
  })
  await save('- id: approval-ledger\n  config:\n    tools: { scope: all }\n', 'more than one')
  await expectDenied()
})

test('a row pasted under [] is named while DSH still runs', async () => {
  await save(`[]\n${GATE}`, 'delete that line')
  await host.repatch(GATE, async () => !(await problems()).includes('delete that line'))
})

test('a mode that fell while DSH was stopped is named, though the ledger moved with it', async () => {
  await save(`${GATE}    ledgerDir: elsewhere\n`, 'is relative')
  await host.halt()
  host.scratch.patch([])
  await host.boot()
  for (const said of [host.process.log, await problems()]) expect(said).toContain('from "mode: gate" to "mode: ledger"')
  await host.restart()
  await expect.poll(problems).toBe('')
})

test("$DSH_HOME in ledgerDir is DSH's home, and a ledger in a folder of that name is copied in", async () => {
  const stray = join(host.scratch.workspace, '$DSH_HOME', 'approval-ledger')
  mkdirSync(stray, { recursive: true })
  writeFileSync(join(stray, 'ledger.jsonl'), '{"ts":"2026-11-01T00:00:00.000Z","tool":"bash","callId":"stray"}\n')
  await save(`${GATE}    ledgerDir: $DSH_HOME/approval-ledger\n`, 'has been copied')
  await expectDenied()
  expect(linesOf(host).filter(({ callId }) => callId === 'stray')).toHaveLength(1)
  expect(readdirSync(stray)).toEqual(['ledger.jsonl'])
})

test('a mistyped key in settings.json keeps grants off, and is named at start', async () => {
  writeFileSync(ledgerFile(host, 'settings.json'), '{"version":1,"sessionGrants":{"Enabled":false}}')
  await save(`${GATE}    sessionGrants: { enabled: true }\n`, 'sessionGrants.Enabled')
  const state = await (await fetch(`${host.url}/api/approval-ledger/state`)).json()
  rmSync(ledgerFile(host, 'settings.json'))
  expect(state.switch.enabled).toBe(false)
})
