import { RegExpParser } from '@eslint-community/regexpp'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { checkPatterns, classifyRisk, matchesPatterns } from '../src/index.ts'
import { newEffort } from '../src/policy/patterns/compile.ts'
import { matchesLinearly } from '../src/policy/patterns/linear-match.ts'
import { bash, pwsh, tool } from './calls.ts'

describe('deny patterns', () => {
  it('make a call high, and name the pattern and the place', () => {
    const { level, findings } = classifyRisk(bash('ls PROD/'), ['nothing', 'prod'])
    expect(level).toBe('high')
    expect(findings).toEqual([
      {
        rule: 'policy/deny-pattern',
        level: 'high',
        message: { en: expect.stringContaining('/prod/'), zh: expect.stringContaining('/prod/') },
        span: { start: 3, end: 7 },
      },
    ])
  })

  it.each([
    ['an unwrapped command', '^npm publish$', bash(`cd app && env A=1 sh -c '"npm" publish'`)],
    ['a program without its folder', '^npm publish', bash('/usr/bin/npm publish')],
    ['a cmdlet behind its alias', '^Stop-Process', pwsh('kill 1')],
    ["a command's path", '^/home/dev/app/vault/', bash('cd vault && cat a.txt')],
    ["a file tool's path", '^/home/dev/app/vault/', tool('write', { file_path: 'vault/a' })],
    ['a path as Windows spells it', '^C:\\\\Users\\\\.*\\\\vault\\\\', pwsh('Remove-Item vault\\a.txt')],
    [
      'the old string, rebuilt',
      '^bash escalate sandbox to workspace-write: deploy',
      bash('ls', { sandbox_permissions: 'workspace-write', justification: 'deploy it' }),
    ],
    ["another plugin's reason", '^bash looks odd', { ...bash('ls'), reason: 'looks odd' }],
    ['a tool by its name', '^mcp__prod', tool('mcp__prod__query', {})],
    ['with a look-ahead', 'git push(?!.*--dry-run)', bash('git push origin')],
    ['Chinese', '生产', bash('cat 生产/a')],
  ])('match %s', (_, pattern, request) => expect(matchesPatterns(request, ['unrelated', pattern])).toEqual([pattern]))

  it("do not match the workspace's own name, which the call never wrote", () => {
    expect(matchesPatterns(bash('touch a.txt'), ['app'])).toEqual([])
  })

  it("do not match a file's contents", () => {
    expect(matchesPatterns(tool('write', { file_path: 'a', content: 'prod' }), ['prod'])).toEqual([])
  })

  it('stay right on a text too long for a backtracking engine', () => {
    const text = `echo ${'rm '.repeat(100_000)}`
    expect(matchesPatterns(bash(text), ['rm.*rm.*-rf'])).toEqual([])
    expect(matchesPatterns(bash(`${text}-rf`), ['rm.*rm.*-rf'])).toHaveLength(1)
  })

  it('never run a refused pattern, and keep the others', () => {
    expect(matchesPatterns(bash(`echo ${'a'.repeat(99)}!`), ['(a+)+$', '', '(', 'echo'])).toEqual(['echo'])
  })
})

describe('checkPatterns', () => {
  it.each([
    '',
    '  ',
    '(',
    '*',
    '[z-a]',
    '(a+)+$',
    '(a|a)*b',
    '(a|aa)+$',
    '(\\w+\\s?)*$',
    '(.*)*x',
    '(?=(x+x+)+y)',
    '(a{1,9})+$',
    '(a{99}){999}',
    '(?=(a{99}){999})',
    7,
  ])('refuses %j by name', (pattern) => {
    expect(checkPatterns([pattern])).toEqual({
      valid: [],
      repaired: [],
      refused: [{ pattern, reason: { en: expect.any(String), zh: expect.any(String) } }],
    })
  })

  it.each([
    'rm\\s+-rf',
    'a.*b.*c',
    '(\\s+\\S+)*x',
    '(foo|far)+',
    '(\\w+\\.)+com',
    '^((?!safe).)*$',
    '(?<!no-)verify',
    '(["\'])prod\\1',
    'a{',
    'a{1,3}',
    '/etc/passwd',
    '/etc/',
    '/assets/img',
    '/srv/prod/',
    '/\\.ssh/',
    '[,;]rm',
    'cut -f1,2',
    'ps -o pid,user',
    'rm -rf *',
    'rm ',
    '"prod"',
    'C:\\\\Users\\\\dev',
    '.*\\.env$',
    'docs/.*secret',
    '生产',
    '\\-\\/',
    '(-\\w+\\s+)*--force',
    '(\\d{1,3}\\.){3}\\d+',
  ])('accepts %j', (pattern) => {
    expect(checkPatterns([pattern])).toEqual({ valid: [pattern], refused: [], repaired: [] })
  })
})

it("matches in linear time exactly what JavaScript's engine matches", async () => {
  const { pattern } = fc.letrec<{ pattern: string; term: string }>((tie) => ({
    pattern: fc.array(tie('term'), { minLength: 1, maxLength: 3 }).map((terms) => terms.join('')),
    term: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom('a', 'B', '.', '\\s', '[^a]', '^', '$', '\\b', '\\B', 'a*', '.+?', 'b{1,2}'),
      fc
        .tuple(tie('pattern'), tie('pattern'), fc.constantFrom('', '*', '?', '{2}'))
        .map(([a, b, count]) => `(?:${a}|${b})${count}`),
      fc.tuple(fc.constantFrom('=', '!', '<=', '<!'), tie('pattern')).map(([kind, body]) => `(?${kind}${body})`),
    ),
  }))
  const text = fc.string({ unit: fc.constantFrom('a', 'A', 'b', ' ', '\n'), maxLength: 6 })
  await fc.assert(
    fc.property(
      pattern,
      text,
      (source, input) =>
        matchesLinearly(new RegExpParser().parsePattern(source), input, newEffort()) ===
        new RegExp(source, 'i').test(input),
    ),
    { seed: 1, numRuns: 3000 },
  )
})

describe('a pattern on a long command', () => {
  it('is not ruled out by a back-reference in a negative look-ahead', () => {
    const pattern = String.raw`(a).*.*.*=(?!\1)b`
    expect(matchesPatterns(bash(`echo a=b ${'c'.repeat(5000)}`), [pattern])).toEqual([pattern])
  })

  it('is not tried by backtracking where a back-reference would make that cubic', () => {
    const { findings } = classifyRisk(bash(`echo b\necho ${'a'.repeat(4000)}`), [String.raw`(.*)\1b`])
    expect(findings[0].span).toEqual({ start: 0, end: 4012 })
  })

  it('keeps a back-reference exact while the words are short', () => {
    const words = Array.from({ length: 300 }, (_, n) => `w${n}x`).join(' ')
    expect(matchesPatterns(bash(`echo ${words}`), [String.raw`\b(\w+) \1\b`])).toEqual([])
  })

  it('makes the call high, not the host slow, when it takes too many steps', () => {
    expect(classifyRisk(bash(`echo ${'a'.repeat(100_000)}`), ['a{1,900}[x]']).signals).toEqual(['limit/nesting'])
  })
})

describe('a mistyped pattern', () => {
  it.each([
    ['\bprod\b', ['\\bprod\\b'], 'deploy prod'],
    ['/prod/i', ['prod'], 'deploy PROD'],
    ['/prod/', ['prod'], 'deploy prod'],
    ['/^npm publish/', ['^npm publish'], 'npm publish'],
    ['(?i)prod', ['prod'], 'deploy prod'],
    ['prod, staging', ['prod', 'staging'], 'deploy staging'],
    ['prod,staging', ['prod', 'staging'], 'deploy staging'],
    ['prod，staging', ['prod', 'staging'], 'deploy prod'],
    ['生产、预发', ['生产', '预发'], 'deploy 预发'],
    ['prod\nstaging\n', ['prod', 'staging'], 'deploy staging'],
    ['[prod, staging]', ['prod', 'staging'], 'deploy staging'],
    ['rm -rf, ab{1,3}c', ['rm -rf', 'ab{1,3}c'], 'echo abbc'],
    ['‘prod’', ['prod'], 'deploy prod'],
    ['【“prod”，“/staging/i”】', ['prod', 'staging'], 'deploy staging'],
    ['（prod｜staging）', ['(prod|staging)'], 'deploy prod'],
    ['git\u3000push —force', ['git push --force'], 'git push --force'],
    ['\u200bprod', ['prod'], 'deploy prod'],
    ['\u202aprod-db\u202c', ['prod-db'], 'deploy prod-db'],
    ['kube\u00adctl', ['kubectl'], 'kubectl get pods'],
    ['*.env', ['\\.env\\b'], 'cat prod.env'],
    ['**/secrets/**', ['secrets/'], 'cat a/secrets/b'],
    ['keys/*.{pem,key}', ['keys/.*\\.(?:pem|key)\\b'], 'ls keys/a.key'],
    ['C:\\data\\prod', ['C:\\\\data\\\\prod'], "ls 'C:\\data\\prod'"],
    ['D:\new\backup', ['D:\\\\new\\\\backup'], "ls 'D:\\new\\backup'"],
    ['rm\\\\s+-rf', ['rm\\s+-rf'], 'echo rm -rf'],
    ['rm[[:space:]]+-rf', ['rm[\\s]+-rf'], 'echo rm -rf'],
  ])('%j is read as %j, and named', (pattern, meant, command) => {
    const { valid, refused, repaired } = checkPatterns([pattern])
    const reason = { en: expect.stringContaining(`'${meant[0]}'`), zh: expect.stringContaining(`'${meant[0]}'`) }
    expect({ refused, repaired }).toEqual({ refused: [], repaired: [{ pattern, meant, reason }] })
    expect(matchesPatterns(bash(command), valid)).not.toEqual([])
    expect(matchesPatterns(bash('git status'), valid)).toEqual([])
    expect(checkPatterns(meant).repaired).toEqual([])
  })

  it('still matches what it matched as written', () => {
    expect(matchesPatterns(bash('echo 删除（全部）'), checkPatterns(['删除（全部）']).valid)).not.toEqual([])
  })
})
