import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { folderWith, lines, OLDER, OLDER_COUNTS, problemsOf, row } from './folder.ts'

describe('a ledger as it really is', () => {
  test.each([
    ['clean', OLDER, 0],
    ['with a BOM', `\uFEFF${OLDER}`, 0],
    ['with CRLF', OLDER.replaceAll('\n', '\r\n'), 0],
    ['with CR alone', OLDER.replaceAll('\n', '\r'), 0],
    ['with blank lines', `\n${OLDER.replaceAll('\n', '\n \t\n\n')}`, 0],
    ['with no last newline', OLDER.trimEnd(), 0],
    ['joined from two files with BOMs', `\uFEFF${OLDER.replace('\n', '\uFEFF')}`, 0],
    ['with a torn last line', `${OLDER}{"ts":"2026-11-14T00:00:00.000Z","tool":"ba`, 1],
    ['with a row written straight after a torn one', `{"ts":"2026-01-01T00:00:00.000Z","reason":"删${OLDER}`, 1],
    ['with the zeros of a power cut', `${'\0'.repeat(512)}${OLDER}`, 1],
    ['with lines that are not objects', `null\n42\n[]\n"x"\n${OLDER}not json\n`, 5],
    ['with a line of many megabytes', `${'x'.repeat(9_000_000)}\n${OLDER}`, 1],
  ])('%s gives every good row', (_, content, skipped) => {
    const report = folderWith(content).ask()
    expect(report.counts).toEqual(OLDER_COUNTS)
    expect(report.records).toEqual(folderWith(OLDER).ask().records)
    expect(report.health.skipped).toBe(skipped)
  })

  test('names the lines that it skipped', () => {
    expect(problemsOf(folderWith(`null\n\n${OLDER}[]\n`).ask())).toBe(
      'Skipped 2 lines that are not records (lines 1, 33).',
    )
  })

  test.each([
    ['little-endian', Buffer.from(`\uFEFF${OLDER}`, 'utf16le')],
    ['big-endian', Buffer.from(`\uFEFF${OLDER}`, 'utf16le').swap16()],
    ['with no BOM', Buffer.from(OLDER, 'utf16le')],
  ])('in UTF-16, %s, is refused with the cause, until it is saved again', (_, content) => {
    const { ask, file } = folderWith(content)
    expect(ask).toThrow(/saved as UTF-16/)
    writeFileSync(file, OLDER)
    expect(ask().counts).toEqual(OLDER_COUNTS)
  })

  test('in a legacy code page is counted, with a warning', () => {
    const report = folderWith(Buffer.from(lines([row({ reason: 'café' })]), 'latin1')).ask()
    expect(report.counts.total).toBe(1)
    expect(problemsOf(report)).toContain('not UTF-8: 1')
  })

  test('reads the other names of fields, and implies the source of an early row', () => {
    const aliased = {
      time: '2026-01-01T00:00:00.000Z',
      toolName: 'bash',
      riskLevel: 'high',
      result: 'rejected',
      detail: 'why',
      session: 's',
      decision: 'auto-deny',
    }
    expect(folderWith(lines([aliased])).ask().records).toMatchObject([
      {
        ts: aliased.time,
        tool: 'bash',
        risk: 'high',
        outcome: 'rejected',
        reason: 'why',
        sessionId: 's',
        source: 'gate',
      },
    ])
  })

  test('counts any object once, whatever its fields hold', async () => {
    const names = [
      'ts',
      'tool',
      'risk',
      'reason',
      'signals',
      'command',
      'paths',
      'findings',
      'feedback',
      'result',
      'workspace',
      'sessionId',
    ]
    const { file, askAfresh } = folderWith('')
    await fc.assert(
      fc.property(
        fc.array(fc.dictionary(fc.constantFrom(...names), fc.jsonValue({ maxDepth: 2 })), { maxLength: 20 }),
        (rows) => {
          writeFileSync(file, lines(rows))
          const { records, counts } = askAfresh()
          expect([records.length, counts.total]).toEqual([rows.length, rows.length])
        },
      ),
      { seed: 5 },
    )
  })

  test('reads the same however the writes were cut up', async () => {
    const whole = Buffer.from(OLDER)
    await fc.assert(
      fc.property(fc.uniqueArray(fc.nat(whole.length), { maxLength: 8 }), (cuts) => {
        const { ask, file } = folderWith('')
        let at = 0
        for (const cut of [...cuts.sort((a, b) => a - b), whole.length]) {
          appendFileSync(file, whole.subarray(at, (at = cut)))
          ask()
        }
        expect(ask()).toMatchObject({ counts: OLDER_COUNTS, health: { skipped: 0, problems: [] } })
      }),
      { seed: 5, numRuns: 25 },
    )
  })
})

test('a folder in the place of the ledger is an error, and one in the place of the events only a problem', () => {
  const { dir, file, ask } = folderWith(OLDER)
  mkdirSync(join(dir, 'events.jsonl'))
  expect(problemsOf(ask())).toContain('Cannot read events.jsonl')
  rmSync(file)
  mkdirSync(file)
  expect(ask).toThrow('is not a regular file')
})
