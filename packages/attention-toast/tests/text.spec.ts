import { join } from 'node:path'
import { describeCall } from '@dsh-approvals/risk-core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { cardOf, notificationText } from '../src/plan/card.ts'
import { blockedNotice, plain, questionNotice, wasBlocked } from '../src/plan/notices.ts'
import { notice } from './support.ts'

test('a secret is masked even where the cut would split it', () => {
  const shown = plain(`${'x'.repeat(20)} ghp_${'a1B2'.repeat(9)} ${'y'.repeat(100)}`, 36)
  expect(shown).toMatch(/^x{20} \S*\*\*\* y+…$/)
  expect(shown).not.toContain('a1B2')
})

test('a line break, padding or a reordering character cannot hide part of a command', () => {
  expect(plain(`ls${' '.repeat(500)}\n\nrm x\u202E\0`, 40, ' ⏎ ')).toBe('ls ⏎ rm x\uFFFD\uFFFD')
  expect(plain(`ls${' '.repeat(20_000)}rm x`, 40)).toBe('ls…')
})

test('any text comes out well formed, on one line and within its limit', async () => {
  const text = fc.string({
    unit: fc.nat(0xffff).map((code) => String.fromCharCode(code % 3 ? code : code % 40)),
    maxLength: 60,
  })
  await fc.assert(
    fc.property(text, (raw) => {
      const shown = plain(raw, 10)
      return shown.isWellFormed() && !/\p{Cc}/u.test(shown) && Array.from(shown).length <= 11
    }),
    { seed: 1 },
  )
})

test.for([
  ['mcp__ci__set_secret', { name: 'DEPLOY', value: 'plain words' }, '{"name":"DEPLOY","value":"***"}'],
  ['mcp__ci__set_label', { name: 'DEPLOY', value: 'plain words' }, '{"name":"DEPLOY","value":"plain words"}'],
  ['mcp__fs__save', { content: 'my diary', path: 'a.txt' }, '{"content":"…","path":"a.txt"}'],
  ['mcp__mail__send', { mails: [{ to: 'ops', htmlBody: ['hi'] }] }, '{"mails":[{"to":"ops","htmlBody":"…"}]}'],
  ['write', { content: 'my diary' }, ''],
  ['write', { file_path: join('/work/app', 'a.txt'), content: 'my diary' }, 'a.txt'],
  ['edit', { file_path: '/work/app-old/a.txt' }, '/work/app-old/a.txt'],
  ['mcp__odd', 'half a {', '"half a {"'],
])('a call of %s with %j is announced as %s', ([toolName, args, shown]) => {
  const request = { toolName, arguments: args, cwd: join('/work/app') }
  const call = { request, subject: describeCall(request), assessment: { findings: [] } }
  expect(blockedNotice(call, { id: 's', title: 'Title' }).command).toBe(shown)
})

const written = { title: 'SECRET', command: 'SECRET', tool: 'bash', lines: [{ en: 'SECRET', zh: 'SECRET' }] }

test.for([1, 5])('in private mode a card of %i carries nothing that anyone wrote', (count) => {
  const notices = Array.from({ length: count }, (_, index) => notice('permission', `s${index}`, written))
  const toast = { key: 'k', sticky: true, notices, at: 0 }
  expect(JSON.stringify(cardOf(toast, { private: false }))).toContain('SECRET')
  expect(JSON.stringify(cardOf(toast, { private: true }))).not.toContain('SECRET')
})

test('a burst leads with its riskiest request', () => {
  const notices = ['low', 'medium', 'low', 'high'].map((risk, index) =>
    notice('permission', `s${index}`, { risk, command: risk }),
  )
  expect(notificationText(cardOf({ key: 'k', sticky: true, notices, at: 0 }, {}), 'zh')).toEqual({
    title: '4 项等待审批',
    body: '高风险\ns3 · high\ns1 · medium\ns0 · low\n另有 1 项',
  })
})

test.for([
  ['approval', 'Approval needed'],
  ['plan', 'Plan review'],
  ['question', 'Question'],
])('a question of the kind %s is headed %s', ([kind, heading]) => {
  const notices = [questionNotice({ id: 'q', kind, text: 'Text' }, { id: 's', title: 'Title' })]
  expect(cardOf({ key: 'k', sticky: true, notices, at: 0 }, {}).heading.en).toBe(heading)
})

test.for([
  ['rejected', 'person', false],
  ['cancelled', 'person', false],
  ['allowed-once', 'person', false],
  ['unavailable', 'person', true],
  ['rejected', 'host-policy', true],
])("a gate's question that ends %s by %s counts as blocked: %s", ([outcome, decidedBy, blocked]) => {
  expect(wasBlocked({ approvals: [{ origin: 'screen', outcome, decidedBy }] })).toBe(blocked)
})
