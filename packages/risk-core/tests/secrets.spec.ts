import { describe, expect, it } from 'vitest'
import { findSecrets, MAX_MASKED_LENGTH, maskSecrets } from '../src/index.ts'
import { FORMS } from '../src/text/secrets/forms/index.ts'

const examples = (text: string) =>
  text
    .replace(/\\(?=`|\$\{)/g, '')
    .trim()
    .split('\n')
    .map((line) => line.trim().replaceAll('⏎', '\n'))

function expectMasked(marked: string) {
  const masked = marked.replace(/«[^»]*»/g, '***')
  expect(maskSecrets(marked.replace(/[«»]/g, ''))).toBe(masked)
  expect(maskSecrets(masked)).toBe(masked)
}

describe.each(FORMS)('$name', ({ masks, leaves }) => {
  it.each(examples(masks))('masks only the marked parts of %j', (marked) => {
    expect(marked).toContain('«')
    expectMasked(marked)
  })

  it.each(examples(leaves))('leaves %j readable', (text) => expect(maskSecrets(text)).toBe(text))
})

// Put together here, so that no scanner takes this file for a leak.
const FILLER = 'a1B2c3D4'.repeat(5)

it.each(
  'ghp_ github_pat_ glpat- sk- sk-ant-api03- sk_live_ xoxb- npm_ hf_ AIza LTAI AKID pypi- hvs. eyJhbGciOiJ9.eyJzdWIiOiJ9.'.split(
    ' ',
  ),
)('masks a token that starts %s', (prefix) => expectMasked(`用 «${prefix}${FILLER}» 登录`))

it('leaves a command that is placed like the body of a private key', () => {
  expect(maskSecrets(`-----BEGIN A PRIVATE KEY-----\n${FILLER}\n/usr/sbin/poweroff\n`)).toContain('/usr/sbin/poweroff')
})

it('gives overlapping finds as one span', () => {
  expect(findSecrets(`TOKEN=ghp_${FILLER} a`)).toEqual([{ start: 6, end: 50 }])
})

it('hides all that it does not read of a long text, from the line that the limit cuts', () => {
  const read = 'echo a\n'.repeat(Math.floor(MAX_MASKED_LENGTH / 7) - 1)
  expect(maskSecrets(`${read}echo hunter2 | sudo -S ls\nls`)).toBe(`${read}***`)
})
