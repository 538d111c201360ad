import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { codePointOf, replaceHidden, splitHidden } from '../src/text/hidden.ts'

const spelled = (text: string) => replaceHidden(text, (character) => `<${codePointOf(character)}>`)

test.each(
  '0000 000D 001B 007F 0085 00A0 00AD 061C 200B 200C 200D 2028 202E 2066 2800 3000 3164 D800 FE0F FEFF FFFF E0041'.split(
    ' ',
  ),
)('U+%s between letters is hidden', (code) => {
  expect(spelled(`a${String.fromCodePoint(Number.parseInt(code, 16))}b`)).toBe(`a<U+${code}>b`)
})

test.each([
  'echo "你好，café 🙂"\n\tdone\r\n',
  '⚠️ ❤️ ☺︎ ©️ 1️⃣ #️⃣',
  '👩‍💻 👩🏽‍💻 👨‍👩‍👧 🏳️‍🌈 ❤️‍🔥 🏴󠁧󠁢󠁳󠁣󠁴󠁿',
  'می\u200Cخواهم क्\u200Dष',
  '\u3000\u3000第一段\n  \u3000\u3000Second',
  'echo "\u3000\u3000“你好”"',
  '第一章\u30001999\u3000年',
])('%s is ordinary writing', (text) => expect(splitHidden(text)).toEqual([text]))

test.each([
  ['⚠\uFE0F\uFE0F', '⚠\uFE0F<U+FE0F>'],
  ['1\uFE0F0', '1<U+FE0F>0'],
  ['🙂\u200Drm', '🙂<U+200D>rm'],
  ['🏴\u{E0072}\u{E006D}\u{E007F}', '🏴<U+E0072><U+E006D><U+E007F>'],
  ['\u3000# note; rm a', '<U+3000># note; rm a'],
  ['echo 好\u3000#; rm a', 'echo 好<U+3000>#; rm a'],
])('%s only borrows the look of it', (text, shown) => expect(spelled(text)).toBe(shown))

test('the parts join to the text, and both functions find the same characters', async () => {
  const piece = fc.constantFrom(...Array.from('a 好#\n\r⚠🙂\u3000\u200D\uFE0F\u202E\u{E0041}'), '\uD800')
  await fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => {
      const parts = splitHidden(text)
      expect(parts.join('')).toBe(text)
      expect(parts.filter((_, place) => place % 2 === 0).join('')).toBe(replaceHidden(text, () => ''))
    }),
    { seed: 7, numRuns: 500 },
  )
})
