import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Host } from '../../src/host.ts'
import { ledgerFile, rowFor } from '../../src/ledger.ts'
import { bash, call, escalate } from '../../src/model.ts'
import { inWorkspace, turn } from '../support.ts'

let host: Host
beforeAll(async () => {
  host = await Host.start({ plugins: ['approval-ledger'] })
})
afterAll(() => host?.stop())

test('a long command keeps its target and loses its secrets, on disk and for the model', async () => {
  mkdirSync(join(host.scratch.workspace, 'customer-uploads'))
  const settings = `DB_PASSWORD=Zq$Zq;Zq\n${'NOTE=nothing to see here\n'.repeat(800)}`
  const long = bash(
    `cat > a.env <<'EOF'\n${settings}EOF\nrm -rf customer-uploads\necho git push origin auth:production`,
    escalate('数据库密码是Zq9!Zq，需要写入'),
  )
  const query = call('approval_ledger_query', { text: 'customer-uploads' })
  await turn(host, await host.newSession(), [long, query], 'allowed-once')

  // Masking changes the record, never the call.
  expect(inWorkspace(host, 'customer-uploads')).toBe(false)
  expect(readFileSync(join(host.scratch.workspace, 'a.env'), 'utf8')).toBe(settings)

  const row = await rowFor(host, long)
  expect(row.reason).toMatch(/数据库密码是\*\*\*，需要写入$/)
  expect(row.command).toMatch(/^cat > a\.env <<'EOF'\nDB_PASSWORD=\*\*\*\n/)
  expect(row.command).toMatch(/\n…\[\d+ bytes cut\]…\nrm -rf customer-uploads\necho git push origin auth:production$/)
  expect(readFileSync(ledgerFile(host), 'utf8')).not.toContain('Zq')

  const answer = host.model.resultOf(query)
  expect(answer).toContain('DB_PASSWORD=***')
  expect(answer).not.toContain('Zq')
})
