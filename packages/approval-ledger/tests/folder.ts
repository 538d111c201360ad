import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { LedgerReader } from '../src/read/query/reader.ts'
import type { Filter, Question, Report } from '../src/read/model/report.ts'
import { run } from '../src/surfaces/cli/run.ts'

export const OLDER = readFileSync(join(import.meta.dirname, 'fixtures', 'older-ledger.jsonl'), 'utf8')
export const OLDER_COUNTS = { total: 30, high: 16, rejected: 7, followUp: 10, autoApproved: 7, unasked: 0 }

export const lines = (rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('')

/** A row of ours. A case spells out only what differs. */
export const row = (fields: object = {}) => ({
  ts: '2026-11-01T00:00:00.000Z',
  sessionId: 's1',
  tool: 'bash',
  risk: 'medium',
  decision: 'delegated',
  outcome: 'allowed-once',
  source: 'manual',
  v: 1,
  cwd: '/srv/app',
  workspace: '/srv/app',
  ...fields,
})

/** A ledger folder that lasts for one test. */
export function folderWith(content: string | Buffer) {
  const dir = mkdtempSync(join(tmpdir(), 'ledger-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  const file = join(dir, 'ledger.jsonl')
  writeFileSync(file, content)
  const reader = new LedgerReader(dir)
  const ask = (filter: Filter = {}, more: Partial<Question> = {}) => reader.report({ filter, limit: 50, ...more })
  const askAfresh = (filter: Filter = {}) => new LedgerReader(dir).report({ filter, limit: 50 })
  return { dir, file, reader, ask, askAfresh }
}

/** Runs the command line in this process. */
export async function cli(args: string[], language: 'en' | 'zh' = 'en') {
  let [out, err] = ['', '']
  const code = await run(args, {
    language,
    write: async (text) => void (out += text),
    warn: (text) => void (err += text),
    status: () => {},
  })
  return { code, out, err }
}

export const problemsOf = ({ health }: Pick<Report, 'health'>) => health.problems.map(({ en }) => en).join('\n')
