import { appendFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import * as fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { csvLines } from '../src/read/export/csv.ts'
import { exportChunks, type ExportOrder } from '../src/read/export/export.ts'
import { planOf } from '../src/read/export/plan.ts'
import type { LedgerReader } from '../src/read/query/reader.ts'
import { folderWith, lines, OLDER, OLDER_COUNTS, row } from './folder.ts'

const chunksOf = (reader: LedgerReader, format: ExportOrder['format'] = 'json') =>
  exportChunks(reader, { format, filter: {}, plan: 'trial' })
const exported = (reader: LedgerReader, format?: ExportOrder['format']) => [...chunksOf(reader, format)].join('')

describe('the JSON report', () => {
  test.each([OLDER, ''])('is what JSON.stringify gives with an indent of two (%#)', (content) => {
    const text = exported(folderWith(content).reader)
    expect(text).toBe(`${JSON.stringify(JSON.parse(text), null, 2)}\n`)
  })

  test('keeps the old fields, newest first, with null for what a row lacks', () => {
    const { records, ...head } = JSON.parse(exported(folderWith(OLDER).reader))
    expect(head).toMatchObject({ format: 'deepwhale.approval-ledger/v1', plan: 'trial', counts: OLDER_COUNTS })
    expect(records.slice(0, 3).map(({ callId }) => callId)).toEqual(['call_0030', 'call_0028', 'call_0029'])
    expect(records.at(-6)).toEqual({
      ...JSON.parse(OLDER.split('\n')[5]),
      sandboxMode: null,
      grantKey: null,
      source: 'manual',
    })
  })

  test('keeps every field of a row of ours', () => {
    const ours = row({
      callId: 'c',
      reason: 'r',
      signals: ['a/b'],
      mode: 'gate',
      sandboxMode: 'm',
      grantKey: 'k',
      id: 'i',
      command: 'ls',
      user: 'u',
      host: 'h',
      askedBy: 'gate',
      waitMs: 4,
      deletes: false,
      understood: true,
      recovered: true,
      findings: [{ rule: 'a/b', level: 'high', message: { en: 'e', zh: 'z' } }],
      feedback: { text: 'no', channel: 'note' },
      result: { status: 'failed', exitCode: 2 },
    })
    expect(JSON.parse(exported(folderWith(lines([ours])).reader)).records).toEqual([ours])
  })

  test('is of one moment while the ledger grows, and fails if it is cut', () => {
    const { reader, file } = folderWith(OLDER.repeat(30))
    const [growing, cut] = [chunksOf(reader), chunksOf(reader)]
    const [head] = [growing.next().value, cut.next()]
    appendFileSync(file, OLDER)
    expect(JSON.parse(head + [...growing].join('')).records).toHaveLength(900)
    truncateSync(file)
    expect(() => [...cut]).toThrow('changed while it was being read')
  })
})

describe('CSV', () => {
  test('has a BOM, CRLF, the old columns first, and Chinese and line breaks intact', () => {
    const text = exported(folderWith(OLDER).reader, 'csv')
    expect(text).toMatch(
      /^\uFEFFts,tool,risk,decision,outcome,source,sandboxMode,reason,signals,sessionId,command,.*\r\n/,
    )
    const records = parse(text, { bom: true, columns: true })
    expect(records).toHaveLength(30)
    expect(records[1].reason).toBe('\'=1+1, "quoted", <b>粗体</b> & more\n第二行\t带制表符')
  })

  test('gives back any text as one cell, and holds no formula however it is split', async () => {
    const unit = fc.constantFrom(...'=+-@＝",;\r\n\t \u2028a中'.split(''))
    await fc.assert(
      fc.property(fc.string({ unit, minLength: 1 }), (text) => {
        const csv = [...csvLines({ a: () => text, b: () => 7, c: () => text }, [0, 1])].join('')
        const [, [cell, next]] = parse(csv, { bom: true })
        expect([cell.replaceAll("'", ''), next]).toEqual([text, '7'])
        if (!/[=+@＝-]|^[\t\r\n]/.test(text)) expect(cell).toBe(text)
        for (const piece of csv.split(/[,;\t\r\n\u2028]/)) expect(piece).not.toMatch(/^[\s"]*[=+@＝-]/)
      }),
      { seed: 9, numRuns: 500, examples: [['x;=1+1'], ['x\n"=1'], ['x;  @SUM(A1)']] },
    )
  })

  test('leaves the options of a command alone', () => {
    expect([...csvLines({ a: () => 'cd app; rm -rf a=b' }, [0])][1]).toBe('"cd app; rm -rf a=b"\r\n')
  })

  test('of the events lists them newest first', () => {
    const { dir, reader } = folderWith('')
    const at = (day: number) => `2026-11-0${day}T00:00:00.000Z`
    writeFileSync(
      join(dir, 'events.jsonl'),
      lines([
        { ts: at(1), type: 'grants-switch', enabled: true },
        { ts: at(2), type: 'revocation', key: 'k', by: 'config' },
        { ts: at(3), type: 'gap', from: at(1), to: at(2), rows: 3, cause: 'ENOSPC' },
      ]),
    )
    expect(parse(exported(reader, 'events-csv'), { bom: true, columns: true })).toMatchObject([
      { type: 'gap', detail: expect.stringContaining('"rows":3,"cause":"ENOSPC"') },
      { detail: '{"key":"k","by":"config"}' },
      { type: 'grants-switch' },
    ])
  })
})

afterEach(() => void vi.unstubAllEnvs())

test('the plan comes from the config, else the environment, else license.txt', () => {
  const { dir } = folderWith('')
  const KEY = 'DWH-ENT-AB12-CD34'
  vi.stubEnv('DSH_APPROVAL_LEDGER_LICENSE', '')
  expect(planOf(dir)).toBe('trial')
  writeFileSync(join(dir, 'license.txt'), `\uFEFF ${KEY}\r\n`)
  expect(planOf(dir)).toBe('enterprise')
  vi.stubEnv('DSH_APPROVAL_LEDGER_LICENSE', 'other')
  expect([planOf(dir), planOf(dir, KEY)]).toEqual(['trial', 'enterprise'])
})
