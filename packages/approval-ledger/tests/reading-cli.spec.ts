import { appendFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { saveWhole } from '../src/surfaces/cli/save.ts'
import { cli, folderWith, lines, OLDER, OLDER_COUNTS, row } from './folder.ts'

const json = async (...args: string[]) => JSON.parse((await cli([...args, '--json'])).out)

test('stats and query print text or JSON, with problems apart from them', async () => {
  const { dir } = folderWith(`${OLDER}null\n`)
  expect(await json('stats', '--dir', dir)).toMatchObject({
    counts: OLDER_COUNTS,
    by: { source: { manual: 13, unknown: 6 } },
    health: { skipped: 1 },
  })
  expect(await cli(['--dir', dir, 'query', '--text', '周报'], 'zh')).toEqual({
    code: 0,
    out: expect.stringMatching(/^共 1 条.*\n✅ .* write {2}风险=high.*\n {3}理由: .*周报/),
    err: expect.stringContaining('已跳过 1 行'),
  })
})

test('recorded text cannot drive the terminal or pose as a record', async () => {
  const command = 'ls\u001b[2J\u009b31m\u202e\r\n✅ 2026 forged'
  const { dir } = folderWith(lines([row({ command, tool: 'a\u001b]0;x\u0007' })]))
  for (const args of [['query'], ['stats'], ['query', '--json'], ['replay', '--deny', 'ls']]) {
    const { out } = await cli([...args, '--dir', dir])
    expect(out).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}]|^✅ 2026 forged/mu)
  }
  expect((await json('query', '--dir', dir)).records[0].command).toBe(command)
})

test.each([
  [[], 'Usage:'],
  [['frobnicate'], 'no command "frobnicate"'],
  [['query', '--rsk', 'high'], '--rsk'],
  [['query', '--since', 'yesterday'], '"since"'],
  [['query', '--limit', '0'], '"limit"'],
  [['stats', '--out', 'x'], 'stats has no option --out'],
  [['stats', '--dir', join(import.meta.dirname, 'nowhere')], 'There is no ledger.jsonl'],
  [['explain', 'git', 'push'], "explain '<command>'"],
  [['replay', '--mode', 'gaet'], 'gaet'],
  [['replay', '--deny', '(('], '(('],
])('%j ends with 2 and says why', async (args, cause) => {
  expect(await cli(args)).toEqual({ code: 2, out: '', err: expect.stringContaining(cause) })
})

test('export never writes over a file', async () => {
  const { dir, file } = folderWith(OLDER)
  expect(await cli(['export', '--dir', dir, '--out', file])).toMatchObject({
    code: 2,
    err: expect.stringContaining('exists already'),
  })
  expect(readFileSync(file, 'utf8')).toBe(OLDER)
})

test('an export that fails leaves nothing, and its file has no name until it is whole', async () => {
  const { dir } = folderWith('')
  const out = join(dir, 'report.json')
  function* failing() {
    yield* ['{', '"a"']
    expect(readdirSync(dir)).not.toContain('report.json')
    throw new Error('ENOSPC')
  }
  writeFileSync(join(dir, '.report.json.partial-1'), 'left by a kill')
  await expect(saveWhole(failing(), out)).rejects.toThrow('ENOSPC')
  expect(readdirSync(dir)).toEqual(['ledger.jsonl'])

  function* overtaken() {
    yield 'ours'
    writeFileSync(out, 'theirs')
  }
  await expect(saveWhole(overtaken(), out)).rejects.toThrow('exists already')
  expect(readFileSync(out, 'utf8')).toBe('theirs')
})

test('a gap is a warning on every command that reads', async () => {
  const { dir } = folderWith(OLDER)
  const at = '2026-11-01T00:00:00.000Z'
  writeFileSync(join(dir, 'events.jsonl'), lines([{ ts: at, type: 'gap', from: at, to: at, rows: 3, cause: 'ENOSPC' }]))
  for (const command of ['query', 'stats', 'export', 'replay']) {
    expect((await cli([command, '--dir', dir])).err).toMatch(/Gap in the ledger: 3 records .* lost \(ENOSPC\)/)
  }
})

describe('verify', () => {
  async function reported() {
    const folder = folderWith(OLDER)
    const [report, events] = [join(folder.dir, 'report.json'), join(folder.dir, 'events.jsonl')]
    writeFileSync(events, lines([{ ts: '2026-11-01T00:00:00.000Z', type: 'grants-switch', enabled: true }]))
    await cli(['export', '--dir', folder.dir, '--risk', 'low', '--out', report])
    return { ...folder, report, events, verify: (dir = folder.dir) => cli(['verify', report, '--dir', dir]) }
  }

  test.each<[string, (paths: { file: string; events: string }) => void, number, string]>([
    ['added to', ({ file }) => appendFileSync(file, OLDER), 0, 'ledger.jsonl: intact'],
    [
      'changed in a row that the report left out',
      ({ file }) => writeFileSync(file, OLDER.replace('sudo', 'SUDO')),
      1,
      'ledger.jsonl: ALTERED',
    ],
    ['cut and then added to', ({ file }) => writeFileSync(file, OLDER.slice(500) + OLDER), 1, 'ledger.jsonl: ALTERED'],
    ['cut', ({ file }) => writeFileSync(file, OLDER.slice(0, -1)), 1, 'ledger.jsonl: CUT'],
    ['deleted', ({ file }) => rmSync(file), 1, 'ledger.jsonl: MISSING'],
    ['stripped of its events', ({ events }) => writeFileSync(events, ''), 1, 'events.jsonl: CUT'],
  ])('a history that was %s', async (_, change, code, says) => {
    const folder = await reported()
    change(folder)
    expect(await folder.verify()).toMatchObject({ code, out: expect.stringContaining(says) })
  })

  test('refuses a report that was cut anywhere, and one that lost records and was closed again', async () => {
    const { dir } = folderWith(lines([row({ command: 'echo "}]}" \\' }), row({ command: '\n  ]\n}\n' })]))
    const report = join(dir, 'report')
    const verify = (text: string) => (writeFileSync(report, text), cli(['verify', report, '--dir', dir]))
    const whole = (await cli(['export', '--dir', dir])).out.trimEnd()
    expect((await verify(whole)).code).toBe(0)
    for (let length = 0; length < whole.length; length++) expect((await verify(whole.slice(0, length))).code).toBe(2)

    const parsed = JSON.parse(whole)
    for (const text of [JSON.stringify({ ...parsed, records: parsed.records.slice(1) }), whole + whole.slice(0, 9)]) {
      expect(await verify(text)).toMatchObject({ code: 2, err: expect.stringContaining('not a whole report') })
    }
    expect((await verify((await cli(['export', '--dir', dir, '--format', 'csv'])).out.slice(0, -9))).code).toBe(2)
    expect((await verify(JSON.stringify({ digest: parsed.digest }))).code).toBe(0)
  })

  test('follows a ledger into its archive', async () => {
    const { dir, file, verify } = await reported()
    mkdirSync(join(dir, 'archive'))
    renameSync(file, join(dir, 'archive', 'ledger.jsonl'))
    expect((await verify(join(dir, 'archive'))).code).toBe(0)
  })

  test('takes a report that was saved again, and refuses one with no digest', async () => {
    const { report, verify } = await reported()
    const { digest, ...rest } = JSON.parse(readFileSync(report, 'utf8'))
    writeFileSync(report, `\uFEFF${JSON.stringify({ ...rest, digest })}\r\n`)
    expect((await verify()).code).toBe(0)
    writeFileSync(report, JSON.stringify({ ...rest, note: JSON.stringify({ digest }) }))
    expect(await verify()).toMatchObject({ code: 2, err: expect.stringContaining('no valid "digest"') })
  })
})
