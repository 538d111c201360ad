import { hash } from 'node:crypto'
import { describeCall, maskSecrets } from '@dsh-approvals/risk-core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { askedFields, stored } from '../src/record/stored-text.ts'

const fields = (toolName: string, args: object) =>
  askedFields({ toolName, arguments: args }, describeCall({ toolName, arguments: args }))

test('a command over 16 kB is cut, with a mark and the hash of the masked whole', () => {
  const command = `API_TOKEN=abcd1234efgh5678 echo ${'长'.repeat(9000)}`
  const kept = fields('bash', { command })
  expect(kept.command).toMatch(/长…\[cut from \d+ bytes\]$/)
  expect(kept.command).not.toContain('abcd1234')
  expect(kept.commandSha256).toBe(hash('sha256', maskSecrets(command)))
})

test.each([
  ['write', { file_path: 'a.txt', content: 'private' }],
  ['edit', { file_path: 'a.txt', old_string: 'private', new_string: 'private' }],
  ['write', { path_is_missing: 'a.txt', content: 'private' }],
  ['apply_patch', { input: '*** Begin Patch\n*** Add File: a.txt\n+private\n*** End Patch' }],
  ['mcp__files__put', { path: 'a.txt', content: 'private', notes: 'private\nlines', data: { deep: ['private'] } }],
])('%s keeps the path and never the contents', (tool, args) => {
  const kept = JSON.stringify(fields(tool, args))
  expect(kept).toContain('a.txt')
  expect(kept).not.toContain('private')
})

test("another tool's secret arguments are masked", () => {
  const kept = fields('mcp__db__connect', { user: 'admin', password: 'hunter2-hunter2', apiKey: 'k3y-k3y-k3y-k3y' })
  expect(kept.arguments).toContain('admin')
  expect(kept.arguments).not.toMatch(/hunter2|k3y/)
})

test('a cut never splits a character', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(40), (text, limit) => stored(text, limit).isWellFormed()),
    { seed: 1 },
  )
})
