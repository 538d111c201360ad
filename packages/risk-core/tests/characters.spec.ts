import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type RiskRequest, classifyRisk } from '../src/index.ts'
import { bash, levelOf, pwsh, tool } from './calls.ts'

const hex = (char: string, width: number) => char.codePointAt(0)!.toString(16).padStart(width, '0')
const bytes = (char: string) => [...Buffer.from(char)].map((byte) => `\\x${byte.toString(16)}`).join('')
const base64 = (text: string, encoding: BufferEncoding = 'utf8') => Buffer.from(text, encoding).toString('base64')

/** Calls that are high whichever character stands in them. */
const CALLS: Record<string, (char: string) => RiskRequest> = {
  typed: (char) => bash(`bash -c 'echo ${char}; git push -f'`),
  'first in a word': (char) => bash(`eval '${char}x; git push -f'`),
  'in a path': (char) => bash(`rm "/tmp/${char}/../../srv/a"`),
  'first in a path': (char) => bash(`rm ${char}/../../../srv/a`),
  'in a variable': (char) => bash(`p='/tmp/a${char}b/../../srv/a'; rm $p`),
  'through xargs': (char) => bash(`echo '/tmp/a${char}b/../../srv/a' | xargs rm`),
  "in a key's name": (char) => bash(`cat ~/.ssh/a${char}b`),
  "in a disk's name": (char) => bash(`dd if=a of=/dev/${char}a`),
  'ending a here-document': (char) => bash(`cat <<'${char}'\n\uFFFD\uFFFD\necho '\n${char}\ngit push -f`),
  "$'\\U'": (char) => bash(`bash -c $'echo \\U${hex(char, 8)}; git push -f'`),
  "$'\\x'": (char) => bash(`bash -c $'echo ${bytes(char)}; git push -f'`),
  "$'\\U' in a path": (char) => bash(`rm $'\\U${hex(char, 8)}/../../../srv/a'`),
  printf: (char) => bash(`rm "$(printf '\\U${hex(char, 8)}')/../../../srv/a"`),
  'printf %b': (char) => bash(`printf %b 'echo \\U${hex(char, 8)}; git push -f' | sh`),
  'echo -e': (char) => bash(`echo -e 'rm "\\U${hex(char, 8)}/../../../srv/a"' | sh`),
  base64: (char) => bash(`echo ${base64(`echo "${char}"; git push -f`)} | base64 -d | sh`),
  'inline code': (char) => bash(`node -e 'fs.unlinkSync("\\u{${hex(char, 1)}}/../../../srv/a")'`),
  run_code: (char) => tool('run_code', { code: `execSync("echo ${char}; git push -f")` }),
  'sed, running a command': (char) => bash(`sed '1e echo ${char}; git push -f' a`),
  SQL: (char) => bash(`psql -c 'select 1 -- ${char} /*\n; drop table a'`),
  PowerShell: (char) => pwsh(`bash -c 'echo x${char}x; git push -f'`),
  'PowerShell `u': (char) => pwsh(`Remove-Item "\`u{${hex(char, 1)}}\\..\\..\\a"`),
  '-EncodedCommand': (char) => pwsh(`pwsh -enc ${base64(`Remove-Item '${char}\\..\\..\\a'`, 'utf16le')}`),
  cmd: (char) => pwsh(`cmd /c 'del a${char}b\\..\\..\\a'`),
  'a file tool': (char) => tool('write', { file_path: `${char}/../../.bashrc` }),
  'a patch': (char) => tool('apply_patch', { input: `*** Delete File: a${char}b/../../a` }),
  workdir: (char) => bash('rm a', { workdir: `${char}/../..` }),
  cwd: (char) => ({ ...bash('rm a'), cwd: `${char}/../..` }),
  home: (char) => ({ ...bash('rm ~/a'), home: `/home/${char}` }),
}

/** PowerShell takes these for quotes, so they do end a string there. */
const isQuote = (char: string) => /[\u2018-\u201e]/.test(char)

const SPECIAL =
  '\uE000\uE001\uE002\uE003\uFDD0\uFDD1\uFDD2\uFDD3\uFFFD\uFFFF\uFEFF\u0085\u00A0\u2028\u2029\u3000\u200B\u202E\u0130😀'
const character = fc
  .oneof(fc.integer({ min: 0x80, max: 0xd7ff }), fc.integer({ min: 0xe000, max: 0x10ffff }))
  .map((point) => String.fromCodePoint(point))
  .filter((char) => !isQuote(char))

describe('no character lowers a level', () => {
  it.each(Object.entries(CALLS))('%s', async (_, call) => {
    await fc.assert(
      fc.property(character, (char) => levelOf(call(char)) === 'high'),
      { seed: 1, numRuns: 300, examples: Array.from(SPECIAL, (char) => [char]) },
    )
  })
})

it('takes a private-use character, such as a font icon, for plain text', () => {
  expect(classifyRisk(bash(`bash -c 'echo \uE000\uE001\uE002\uE003'`))).toMatchObject({
    level: 'low',
    understood: true,
  })
})

it('names a noncharacter, and still finds the danger beside it', () => {
  expect(classifyRisk(bash(`bash -c 'echo \uFDD3; git push -f'`)).signals).toEqual([
    'limit/noncharacter',
    'git/force-push',
  ])
})

it.each([
  bash(String.raw`printf '\U00000072m -rf out' | sh`),
  bash(String.raw`python -c 'os.system("\u0072m -rf out")'`),
  pwsh('iex "`u{72}i out -r -fo"'),
])('reads a letter that is written as an escape: $arguments.command', (request) => {
  expect(classifyRisk(request).signals).toContain('fs/recursive-delete')
})
