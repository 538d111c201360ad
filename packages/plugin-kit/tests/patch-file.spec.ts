import { expect, test } from 'vitest'
import { patchFailure } from '../src/dsh/patch-file.ts'

const ROW = '- id: approval-ledger\r\n  config:\r\n'

test.each([
  [`# rows\n[]\n${ROW}`, 'delete that line'],
  [`${ROW}\tmode: gate`, 'plain spaces'],
  [`${ROW}\u3000mode: gate`, 'plain spaces'],
  [`${ROW}    mode： gate`, 'ASCII colon'],
  [`${ROW}    mode:gate`, 'ASCII colon'],
  [`${ROW}    ledgerDir: "C:\\Users\\me"`, 'keep backslashes'],
  [`${ROW}    ledgerDir: %USERPROFILE%\\audit`, 'starts with @, %'],
  ['- id: @dsh-approvals/approval-ledger', 'starts with @, %'],
])('%j gets the one piece of advice that fits', (text, advice) => {
  const [, after] = patchFailure('p.yml', text, 'dsh: failed to parse patches p.yml: why\nmore').en.split('(why). ')
  expect(after).toContain(advice)
  expect(after.split('. ')).toHaveLength(1)
})
