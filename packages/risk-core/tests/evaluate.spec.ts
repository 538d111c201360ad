import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { analyse, classifyRisk, evaluate } from '../src/index.ts'

const FULL = 'danger-full-access'
const rule = (id, effect, governs, when) => ({ id, source: 'config', effect, governs, when })

const RULES = {
  gate: rule('gate', 'deny', 'call', { high: true }),
  asks: rule('asks', 'ask', 'call', { high: true }),
  except: rule('except', 'allow', 'call', { exceptions: ['git push -f', 'rm -rf build'] }),
  noFull: rule('noFull', 'deny', 'escalation', { sandboxMode: FULL }),
  listed: rule('listed', 'allow', 'escalation', { tools: ['write', 'bash'] }),
  deploys: rule('deploys', 'ask', 'escalation', { patterns: ['^never', 'deploy'] }),
  grant: rule('grant', 'allow', 'escalation', { only: ['npm install', 'npm test'] }),
}

/** A command that starts with `!` asks for full access. */
const analysed = (command: string) =>
  analyse({
    toolName: 'bash',
    cwd: '/work',
    workspace: '/work',
    arguments: { command: command.replace(/^!/, ''), ...(command[0] === '!' && { sandbox_permissions: FULL }) },
  })

test.each([
  ['ls', 'gate asks noFull listed', undefined],
  ['rm -rf build', 'asks gate', ['deny', 'gate', []]],
  ['rm -rf build', 'gate except', ['allow', 'except', ['rm -rf build']]],
  ['rm -rf build && git reset --hard', 'asks except', ['ask', 'asks', []]],
  ['!rm -rf build', 'gate except noFull', ['deny', 'noFull', []]],
  ['!rm -rf build', 'asks noFull', ['deny', 'noFull', []]],
  ['!rm -rf build', 'gate except listed', ['allow', 'except', ['rm -rf build']]],
  ['!make', 'listed', ['allow', 'listed', ['bash']]],
  ['!make deploy', 'listed deploys', ['ask', 'deploys', ['deploy']]],
  ['make deploy', 'listed deploys', undefined],
  ['!rm a.txt', 'listed', undefined],
  ['!$(cat next)', 'listed', undefined],
  ['!npm test | tail', 'grant', ['allow', 'grant', ['npm test']]],
  ['!npm test && make', 'grant', undefined],
])('%j under %s gives %j', (command, names, expected) => {
  const decision = evaluate(
    analysed(command),
    names.split(' ').map((name) => RULES[name]),
  )
  expect(decision && [decision.effect, decision.rule.id, decision.matched]).toEqual(expected)
})

test('a deny pattern outranks an exception', () => {
  const analysis = analysed('rm -rf build')
  const assessment = classifyRisk(analysis, ['build'])
  expect(evaluate({ ...analysis, assessment }, [RULES.gate, RULES.except])?.effect).toBe('deny')
})

test("the rules' order never changes the effect", async () => {
  const commands = ['ls', 'make deploy', 'npm test', 'rm -rf build', 'git reset --hard'].flatMap((one) => [
    one,
    `!${one}`,
  ])
  await fc.assert(
    fc.property(fc.constantFrom(...commands), fc.shuffledSubarray(Object.values(RULES)), (command, rules) => {
      const [one, other] = [rules, rules.toReversed()].map((order) => evaluate(analysed(command), order)?.effect)
      expect(one).toBe(other)
    }),
    { seed: 1, numRuns: 300 },
  )
})
