import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Host } from '../../src/host.ts'
import { configureLedger, ledgerFile, linesOf, rowFor, rowsFor } from '../../src/ledger.ts'
import { bash, escalate, type ToolCall } from '../../src/model.ts'
import { until } from '../../src/until.ts'
import { inWorkspace, turn } from '../support.ts'

let host: Host
beforeAll(async () => {
  host = await Host.start({ plugins: ['approval-ledger'] })
})
afterAll(() => host?.stop())

async function leaveWaiting(command = 'true') {
  const session = await host.newSession()
  const waiting = bash(command, escalate())
  await host.play(session, waiting)
  await host.api.asked(session)
  return { session, waiting }
}

test('after a kill, a waiting request is cancelled and a running call keeps its allow, once each', async () => {
  const { waiting } = await leaveWaiting()
  const running = await leaveWaiting('touch started; for i in $(seq 600); do [ -e release ] && break; sleep 0.1; done')
  await host.answer(running.session, 'allowed-once')
  await until('the command to start', () => inWorkspace(host, 'started'))
  await host.halt('SIGKILL')
  writeFileSync(join(host.scratch.workspace, 'release'), '')
  expect(rowsFor(host, waiting)).toEqual([])

  await host.boot()
  await host.restart()
  expect(rowsFor(host, waiting)).toMatchObject([
    { outcome: 'cancelled', result: { status: 'not-run' }, recovered: true },
  ])
  expect(rowsFor(host, running.waiting)).toMatchObject([
    { outcome: 'allowed-once', source: 'manual', result: { status: 'unknown' } },
  ])
})

test('an orderly stop while a request waits leaves one cancelled row too', async () => {
  const { waiting } = await leaveWaiting()
  await host.restart()
  expect(rowsFor(host, waiting)).toMatchObject([{ outcome: 'cancelled' }])
})

test('a live config edit and a second host leave a waiting request alone', async () => {
  const { session, waiting } = await leaveWaiting()
  await configureLedger(host, { mode: 'auto' })
  const second = await Host.start({ scratch: host.scratch })
  await second.stop()
  expect(rowsFor(host, waiting)).toEqual([])

  await host.answer(session, 'allowed-once')
  await host.api.turnEnd(session)
  await host.restart()
  expect(rowsFor(host, waiting)).toMatchObject([
    { outcome: 'allowed-once', source: 'manual', result: { status: 'succeeded' } },
  ])
})

test('an answer given while the plugin was disabled is recorded when it comes back', async () => {
  const { session, waiting } = await leaveWaiting()
  await host.repatch([{ id: 'approval-ledger', disabled: true }], async () => (await host.livePlugins()).length === 0)
  await host.answer(session, 'allowed-once')
  await host.api.turnEnd(session)
  await configureLedger(host, {})
  expect(rowsFor(host, waiting)).toMatchObject([
    { outcome: 'allowed-once', source: 'manual', result: { status: 'unknown' } },
  ])
})

test('an unwritable ledger changes no answer, is reported once, asks instead of allowing, and catches up', async () => {
  await configureLedger(host, { mode: 'auto', allowlist: ['bash'] })
  // Root ignores file modes, so put a folder where the file should be.
  renameSync(ledgerFile(host), ledgerFile(host, 'aside'))
  mkdirSync(ledgerFile(host))
  const session = await host.newSession()
  const [allowed, rejected, later] = ['allowed', 'rejected', 'later'].map((name) => bash(`touch ${name}`, escalate()))
  expect(await turn(host, session, [allowed, rejected], 'allowed-once', 'rejected')).toBe(2)
  expect([inWorkspace(host, 'allowed'), inWorkspace(host, 'rejected')]).toEqual([true, false])
  expect(host.process.log.match(/The ledger cannot be written/g)).toHaveLength(1)

  rmSync(ledgerFile(host), { recursive: true })
  expect(await turn(host, session, [later])).toBe(0)
  expect([allowed, rejected, later].map((one) => rowsFor(host, one))).toMatchObject([
    [{ outcome: 'allowed-once' }],
    [{ outcome: 'rejected' }],
    [{ source: 'allowlist' }],
  ])
})

/** Allows a call while nothing can be written, for want of a way to fill a disk on every system. Gives the repair. */
async function allowUnrecorded(allowed: ToolCall) {
  const dir = ledgerFile(host, '')
  renameSync(dir, `${dir}-aside`)
  writeFileSync(dir, '')
  await turn(host, await host.newSession(), [allowed], 'allowed-once')
  return () => {
    rmSync(dir)
    renameSync(`${dir}-aside`, dir)
  }
}

test('rows that could not be written arrive by themselves, and a kill before that leaves a gap', async () => {
  await configureLedger(host, {})
  const [kept, lost] = [bash('true', escalate()), bash('true', escalate())]
  ;(await allowUnrecorded(kept))()
  expect(await rowFor(host, kept)).toMatchObject({ outcome: 'allowed-once' })

  const repair = await allowUnrecorded(lost)
  await host.halt('SIGKILL')
  repair()
  await host.boot()
  const gaps = () => linesOf(host, 'events.jsonl').filter(({ type }) => type === 'gap')
  await expect.poll(gaps).toMatchObject([{ rows: 1 }])
})

test('ledgerDir expands ~, and a request that was waiting finishes in the folder where it began', async () => {
  await configureLedger(host, {})
  const { session, waiting } = await leaveWaiting()
  const moved = join(host.scratch.userHome, '台账', 'ledger.jsonl')
  await host.repatch([{ id: 'approval-ledger', config: { ledgerDir: '~/台账' } }], () => existsSync(moved))
  await host.answer(session, 'rejected')
  await host.api.turnEnd(session)
  expect(await rowFor(host, waiting)).toMatchObject({ outcome: 'rejected' })

  await turn(host, session, [bash('echo moved', escalate())], 'rejected')
  expect(JSON.parse(readFileSync(moved, 'utf8'))).toMatchObject({ command: 'echo moved' })
})

test('a ledgerDir that cannot exist stops neither DSH nor the gate, and is reported once', async () => {
  writeFileSync(join(host.scratch.userHome, 'a-file'), '')
  await host.halt()
  host.scratch.patch([
    { id: 'approval-ledger', config: { mode: 'gate', gate: { fullAccess: 'ask' }, ledgerDir: '~/a-file/ledger' } },
  ])
  await host.boot()
  const stopped = bash('rm -rf build')
  await turn(
    host,
    await host.newSession(),
    [stopped, bash('true', escalate()), bash('touch still', escalate())],
    'rejected',
    'allowed-once',
  )
  expect(host.model.resultOf(stopped)).toContain('Blocked by policy')
  expect(inWorkspace(host, 'still')).toBe(true)
  expect(host.process.log.match(/^\[approval-ledger\] [A-Z].*/gm)).toEqual([
    expect.stringContaining('cannot be written'),
  ])
})
