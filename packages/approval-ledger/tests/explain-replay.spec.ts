import { describe, expect, test } from 'vitest'
import { cli, folderWith, lines, OLDER, row } from './folder.ts'

const json = async (...args: string[]) => JSON.parse((await cli([...args, '--json'])).out)

test('explain gives the level, the rule and the words that caused it', async () => {
  expect((await cli(['explain', '--tool', 'bash', 'ls && git push -f'])).out).toMatch(
    /^high .*\n- high git\/force-push: .*\n {4}git push -f\n/,
  )
  expect(await json('explain', '--tool', 'pwsh', 'Get-ChildItem')).toMatchObject({ level: 'low', understood: true })
  expect(await json('explain', 'ls prod-db', '--deny', 'prod-')).toMatchObject({ level: 'high' })
})

test.each([
  ['ls', [], 'the gate would not stop it.'],
  ['git push -f', [], 'the gate would deny it (gate.action).'],
  ['git push -f', ['--action', 'ask'], 'the gate would ask a person (gate.action).'],
  ['git push -f', ['--except', 'git push -f'], 'the gate would let it run (gate.exceptions: git push -f).'],
  ['git push -f', ['--except', 'git push -f', '--deny', 'push'], 'the gate would deny it (denyPatterns: push).'],
])('explain %j %j says: %s', async (command, options, said) => {
  expect((await cli(['explain', '--tool', 'bash', command, ...options])).out).toContain(said)
})

test('a listed record names the rule that decided it', async () => {
  const rule = { id: 'gate.exceptions', source: 'config', matched: ['rm -rf dist'] }
  const { dir } = folderWith(lines([row({ command: 'rm -rf dist', rule })]))
  expect((await cli(['query', '--dir', dir])).out).toContain('rule: gate.exceptions: rm -rf dist')
})

describe('replay', () => {
  const asks = { sandboxMode: 'danger-full-access', askedBy: 'escalation' }
  const unasked = { decision: 'unasked', outcome: null, source: 'none' }
  const denied = { decision: 'auto-deny', outcome: 'rejected', source: 'gate' }
  const ASK = ['--full-access', 'ask']

  test.each<[object, string[], string]>([
    [{ ...asks, command: 'ls' }, [], 'asked → denied'],
    [{ ...asks, command: 'ls' }, ASK, 'same'],
    [{ ...asks, command: 'ls prod-db' }, [...ASK, '--deny', 'prod-db'], 'asked → denied'],
    [{ ...asks, command: 'git push -f' }, [...ASK, '--action', 'ask'], 'same'],
    [{ ...asks, tool: 'write', paths: ['/etc/sudoers'] }, ASK, 'asked → denied'],
    [{ ...unasked, command: 'git push -f' }, [], 'ran-unasked → denied'],
    [{ ...unasked, command: 'git push -f' }, ['--action', 'ask'], 'ran-unasked → asked'],
    [{ ...unasked, command: 'git push -f' }, ['--except', 'git push -f'], 'same'],
    [{ ...denied, command: 'git push -f' }, ['--mode', 'ledger'], 'denied → ran-unasked'],
    [{ ...denied, sandboxMode: 'danger-full-access', command: 'ls' }, ASK, 'denied → asked'],
    [{ ...asks, ...denied, source: 'host-policy', command: 'ls' }, ['--mode', 'ledger'], 'same'],
    [{ ...asks, command: 'ls' }, ['--mode', 'auto', '--allow', 'bash'], 'asked → auto-allowed'],
    [{ ...asks, command: 'rm notes.txt' }, ['--mode', 'auto', '--allow', 'bash'], 'same'],
    [
      { ...asks, command: 'ls', decision: 'auto-allow', source: 'session-grant' },
      [...ASK, '--always-ask', 'ls'],
      'auto-allowed → asked',
    ],
    [{ reason: 'escalate sandbox to danger-full-access: x' }, [], 'asked → denied'],
    [{ reason: 'escalate sandbox to danger-full-access: rm -rf /' }, ASK, 'no-command'],
    [{ ...asks, command: 'ls …[cut]', commandSha256: 'abc' }, ASK, 'incomplete'],
    [{ ...asks, tool: 'mcp__db__run', arguments: '{"sql":"[900 characters]"}' }, ASK, 'incomplete'],
  ])('%j with %j: %s', async (fields, options, expected) => {
    const { changes, notJudged } = await json('replay', '--dir', folderWith(lines([row(fields)])).dir, ...options)
    const obstacle = Object.keys(notJudged).find((name) => notJudged[name] > 0)
    expect(obstacle ?? (changes[0] ? `${changes[0].was} → ${changes[0].would}` : 'same')).toBe(expected)
  })

  test('says what it could not judge, and that calls with no record are not covered', async () => {
    const { out } = await cli(['replay', '--dir', folderWith(OLDER).dir, ...ASK])
    expect(out).toMatch(
      /0 different, 0 the same, 30 not judged.*have no command.*Calls with no record are not covered/s,
    )
  })
})
