import { execFile, spawn as start } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { writeHistory } from '../../bench/ledger-history.ts'
import { Host } from '../../src/host.ts'
import { ledgerFile } from '../../src/ledger.ts'
import { bash, escalate } from '../../src/model.ts'
import { REPO } from '../../src/tarballs.ts'
import { until } from '../../src/until.ts'
import { OLDER_COUNTS, withOlderLedger } from './reading.ts'
import { makeBuildFolder, turn } from '../support.ts'

let host: Host
let session: string
const bin = () => join(host.scratch.profile, 'node_modules/@dsh-approvals/approval-ledger/bin/dsh-approval-ledger.js')
/** It must not block: DSH closes an idle connection, and a blocked test would go on to use it. */
const spawn = (program: string, args: string[], more = {}) =>
  new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    const env = { ...process.env, DSH_HOME: host.scratch.home, LC_ALL: 'C.UTF-8', ...more }
    const child = execFile(program, args, { cwd: host.scratch.root, env }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    )
  })
const cli = (...args: string[]) => spawn(process.execPath, [bin(), ...args])

beforeAll(async () => {
  host = await Host.start({ plugins: ['approval-ledger'], prepare: withOlderLedger })
  session = await host.newSession()
})
afterAll(() => host?.stop())

test.skipIf(process.platform === 'win32').each(['README.md', 'README.zh.md'])('runs as %s says', async (name) => {
  const readme = readFileSync(join(REPO, 'packages/approval-ledger', name), 'utf8')
  rmSync(join(host.scratch.root, 'report.json'), { force: true })
  const [, script] = /```sh\n([^`]*dsh-approval-ledger\.js[^`]*)```/.exec(readme)
  expect(await spawn('sh', ['-ec', script])).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('Total 30'),
  })
})

test("reads DSH's home while DSH runs, in the user's language and zone, with no warning", async () => {
  const { status, stdout, stderr } = await cli('stats', '--json')
  expect([status, stderr, JSON.parse(stdout).counts]).toEqual([0, '', OLDER_COUNTS])
  const local = await spawn(process.execPath, [bin(), 'query', '--since', '2026-11-13T17:10'], {
    LC_ALL: 'zh_CN.UTF-8',
    TZ: 'Asia/Shanghai',
  })
  expect(local.stdout).toMatch(/^共 1 条.*\n✅ 2026-11-13 17:10:33\+08:00 bash/)
})

test('tells a Node that is too old what it needs', async () => {
  const older = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.11.0"})'
  expect(await spawn(process.execPath, ['--import', older, bin(), 'stats'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs Node.js 22.19'),
  })
})

test('replays real calls against a gate', async () => {
  makeBuildFolder(host)
  await turn(
    host,
    session,
    [bash('rm -rf build'), bash('echo prod-db', escalate()), bash('true', escalate())],
    'allowed-once',
    'allowed-once',
  )
  const { stdout } = await cli('replay', '--full-access', 'ask', '--deny', 'prod-db')
  expect(stdout).toContain('Of 33 records: 2 different, 1 the same, 30 not judged.')
  expect(stdout).toMatch(/command: rm -rf build\n +run unasked → denied/)
})

test("verifies the host's report, and after a crash still shows the request that was waiting", async () => {
  const report = join(host.scratch.root, 'from-host.json')
  writeFileSync(report, await (await fetch(`${host.url}/approval-ledger/export`)).text())
  await turn(host, session, [bash('true', escalate())], 'rejected')
  await host.play(session, bash('echo unanswered', escalate()))
  await host.api.asked(session)
  await host.halt('SIGKILL')

  expect((await cli('query')).stdout).toMatch(/Still open: 1\n.*outcome=cancelled.*\n +command: echo unanswered/)
  expect((await cli('verify', report)).status).toBe(0)
  writeFileSync(ledgerFile(host), readFileSync(ledgerFile(host), 'utf8').replace('sudo', 'SUDO'))
  expect(await cli('verify', report)).toMatchObject({ status: 1, stdout: expect.stringContaining('ALTERED') })
})

test.skipIf(process.platform === 'win32')('saves a report for its owner only', async () => {
  expect((await cli('export', '--out', 'report.csv')).status).toBe(0)
  const report = join(host.scratch.root, 'report.csv')
  expect([statSync(report).mode & 0o777, readFileSync(report, 'utf8').slice(0, 4)]).toEqual([0o600, '\uFEFFts,'])
})

test.skipIf(process.platform === 'win32')(
  'leaves no report when it is interrupted or cannot write all of it',
  async () => {
    const dir = join(host.scratch.root, 'long')
    writeHistory(dir, 30_000)
    const args = [bin(), 'export', '--dir', dir, '--out', join(dir, 'report.json')]
    const reports = () => readdirSync(dir).filter((name) => name.includes('report'))
    async function interrupted(signal: NodeJS.Signals) {
      const child = start(process.execPath, args)
      const ended = once(child, 'exit')
      await until('the draft', () => reports().some((name) => name.endsWith(`-${child.pid}`)))
      child.kill(signal)
      expect(await ended).toEqual([null, signal])
      return reports()
    }
    expect(await interrupted('SIGKILL')).toEqual([expect.stringMatching(/^\.report\.json\.partial-/)])
    expect(await interrupted('SIGINT')).toEqual([])

    // A limit on a file's size fails a write as a full disk does.
    const full = await spawn('sh', ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, ...args])
    expect([full.status, full.stderr, reports()]).toEqual([2, expect.stringContaining('EFBIG'), []])
  },
)
