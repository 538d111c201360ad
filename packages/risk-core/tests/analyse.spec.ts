import { parse } from 'unbash'
import { expect, it, vi } from 'vitest'
import { analyse, classifyRisk, commandKeys, isExcepted, matchesExceptions, matchesPatterns } from '../src/index.ts'
import { bash, levelOf, tool } from './calls.ts'

vi.mock('unbash', { spy: true })

it('gives the commands of a call and what each does to files', () => {
  const { commands, effects } = analyse(bash('cat a | nice rm ../b > log; sh run.sh; curl -T c example.com'))
  expect(commands.map(({ name, parent, upstream, readOnly }) => [name, parent, upstream, readOnly])).toEqual([
    ['cat', undefined, undefined, true],
    ['nice', undefined, 0, true],
    ['rm', 1, undefined, false],
    ['bash', undefined, undefined, false],
    ['curl', undefined, undefined, false],
  ])
  expect(effects.map(({ kind, path, zone, command }) => `${command} ${kind} ${path} ${zone}`)).toEqual([
    '0 read /home/dev/app/a workspace',
    '1 write /home/dev/app/log workspace',
    '2 delete /home/dev/b outside',
    '3 run /home/dev/app/run.sh workspace',
    '4 send /home/dev/app/c workspace',
  ])
})

it("gives a file tool's effects, and keeps no contents", () => {
  const analysis = analyse(tool('write', { file_path: 'a', content: 'private words' }))
  expect(analysis.effects).toMatchObject([{ kind: 'write', path: '/home/dev/app/a' }])
  expect(JSON.stringify(analysis)).not.toContain('private words')
})

it('serves patterns, exceptions and keys from one parse, even after a trip through JSON', () => {
  const request = bash('rm -rf "dist" && npm ci')
  const exceptions = ['git reset --hard', "rm -rf 'dist'"]
  const answers = (call) => [
    classifyRisk(call, ['^npm']),
    matchesPatterns(call, ['/dist$']),
    matchesExceptions(call, exceptions),
    isExcepted(call, exceptions),
    commandKeys(call),
  ]
  const expected = answers(request)
  expect(expected.slice(1)).toEqual([['/dist$'], ["rm -rf 'dist'"], true, ['rm -rf dist', 'npm ci']])
  vi.mocked(parse).mockClear()
  expect(answers(JSON.parse(JSON.stringify(analyse(request))))).toEqual(expected)
  expect(parse).toHaveBeenCalledOnce()
})

it('protects the routes that it is given', () => {
  const request = bash('curl -d a localhost:4000/my-plugin/reset')
  expect(levelOf({ ...request, protectedRoutes: ['/my-plugin'] })).toBe('high')
  expect(levelOf({ ...request, protectedRoutes: ['/my'] })).toBe('medium')
})

it('trusts the tools that it is told only read', () => {
  const readOnlyTools = ['notes_list', { name: 'notes', unless: { action: 'clear' } }]
  const calls = [tool('notes_list', {}), tool('notes', {}), tool('notes', { action: 'clear' })]
  expect(calls.map((call) => levelOf({ ...call, readOnlyTools }))).toEqual(['low', 'low', 'medium'])
})

it('reads a wholly quoted or escaped word as bash does', () => {
  const { commands } = analyse(bash(String.raw`echo 'a $b' "c 'd'" '' \; {} "~" "e\"f" 'g'h'i'`))
  const values = commands[0]!.words.map(({ value }) => value)
  expect(values).toEqual(['echo', 'a $b', "c 'd'", '', ';', '{}', '~', 'e"f', 'ghi'])
})

it('sees a change to the list of protected paths between two calls', () => {
  const request = { ...bash('touch logs/a'), protectedPaths: ['/home/dev/app/other'] }
  expect(levelOf(request)).toBe('medium')
  request.protectedPaths[0] = '/home/dev/app/logs'
  expect(levelOf(request)).toBe('high')
})
