import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { cli, folderWith } from './folder.ts'

const SAMPLE = join(import.meta.dirname, 'fixtures', 'format-1')
const REPORT = join(SAMPLE, 'report.json')

function released(): string {
  const { dir } = folderWith('')
  cpSync(join(SAMPLE, 'approval-ledger'), dir, { recursive: true })
  return dir
}

test('a folder of release 0.1.0 opens whole, and exports all that its own report held', async () => {
  const { generatedAt: _then, ...before } = JSON.parse(readFileSync(REPORT, 'utf8'))
  const { code, out, err } = await cli(['export', '--dir', released()])
  expect([code, err, before.records.length]).toEqual([0, '', 10])
  expect(JSON.parse(out)).toMatchObject(before)
})

test('its report verifies', async () => {
  expect(await cli(['verify', REPORT, '--dir', released()])).toMatchObject({
    code: 0,
    out: expect.stringMatching(/ledger\.jsonl: intact.*events\.jsonl: intact/s),
  })
})
