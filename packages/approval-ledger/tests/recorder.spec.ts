import { spawnSync } from 'node:child_process'
import {
  appendFileSync,
  chmodSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Journal, readOpenRows } from '../src/record/journal.ts'
import { readObjects } from '../src/record/lines.ts'
import { Recorder } from '../src/record/recorder.ts'

const row = (id: string, outcome: string | null = 'rejected') => ({
  id,
  ts: '2027-01-01T00:00:00.000Z',
  decision: 'delegated',
  outcome,
})

function setup() {
  const dir = mkdtempSync(join(tmpdir(), 'ledger-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }))
  const file = join(dir, 'ledger.jsonl')
  function start(bootId = 'now') {
    const recorder = new Recorder(dir, bootId)
    recorder.start()
    return recorder
  }
  /** Hands the journal's files to another process. */
  function giveJournalTo(pid: number) {
    const open = join(dir, 'open')
    for (const name of readdirSync(open)) renameSync(join(open, name), join(open, name.replace(/\.\d+\./, `.${pid}.`)))
  }
  return { dir, file, start, giveJournalTo, ids: () => readObjects(file).map(({ id }) => id) }
}

test('a torn last line swallows no row', () => {
  const { file, start, ids } = setup()
  writeFileSync(file, '{"id":"whole"}\n{"id":"to')
  start().commit('call', [row('next')])
  expect(ids()).toEqual(['whole', 'next'])
})

test('a ledger that was moved away is started afresh', () => {
  const { file, start, ids } = setup()
  const recorder = start()
  renameSync(file, `${file}.archived`)
  recorder.commit('call', [row('next')])
  expect(ids()).toEqual(['next'])
})

test('a UTF-16 ledger is left alone, and the rows wait for it, across a restart too', () => {
  const { file, start, ids } = setup()
  const saved = Buffer.from('\uFEFF{"id":"old"}\r\n', 'utf16le')
  writeFileSync(file, saved)
  const recorder = start('before')
  recorder.commit('call', [row('held')])
  expect(String(recorder.failure)).toContain('UTF-16')
  expect(readFileSync(file)).toEqual(saved)
  writeFileSync(file, '{"id":"old"}\r\n')
  start()
  expect(ids()).toEqual(['old', 'held'])
})

test("a live host's open calls are read but not recovered, and a dead one's are recovered once", () => {
  const { dir, file, start, giveJournalTo } = setup()
  start('other').note('call', [row('waiting', null)])
  giveJournalTo(process.ppid)
  start()
  expect([readObjects(file), readOpenRows(dir)]).toMatchObject([[], [{ outcome: null }]])

  giveJournalTo(spawnSync(process.execPath, ['-v']).pid)
  start()
  start('later')
  expect([readObjects(file), readOpenRows(dir)]).toMatchObject([[{ outcome: 'cancelled', recovered: true }], []])
})

test('a host that died between its append and clearing its journal gets no second row', () => {
  const { dir, file, start, ids } = setup()
  writeFileSync(file, '{"id":"old"}\n')
  new Journal(dir, 'before').write('call', {
    rows: [row('written'), row('cut off')],
    over: true,
    offset: statSync(file).size,
  })
  appendFileSync(file, `{"id":"another host"}\n${JSON.stringify(row('written'))}\n{"id":"cut`)
  start()
  expect(ids()).toEqual(['old', 'another host', 'written', 'cut off'])
})

test('a broken journal stops automatic allows but not the ledger', () => {
  const { dir, start, ids } = setup()
  writeFileSync(join(dir, 'open'), '')
  const recorder = start()
  expect(recorder.note('call', [row('asked', null)])).toBe(false)
  recorder.commit('call', [row('asked')])
  recorder.commit('next', [row('next')])
  expect(ids()).toEqual(['asked', 'next'])
})

test.skipIf(process.platform === 'win32')("an older plugin's folder and ledger are closed to other users", () => {
  const { dir, file, start } = setup()
  writeFileSync(file, '', { mode: 0o644 })
  chmodSync(dir, 0o755)
  start()
  expect([statSync(dir).mode & 0o777, statSync(file).mode & 0o777]).toEqual([0o700, 0o600])
})
