import { describe, expect, it } from 'vitest'
import { classifyRisk, describeCall, listRules } from '../src/index.ts'

describe.each(listRules().filter((rule) => rule.match.length > 0))('$id', ({ id, match, notMatch }) => {
  const titled = (requests: typeof match) => requests.map((request) => [describeCall(request).text, request] as const)

  it.each(titled(match))('matches %j', (_, request) => {
    expect(classifyRisk(request).signals).toContain(id)
  })

  it.each(titled(notMatch))('leaves %j alone', (_, request) => {
    expect(classifyRisk(request).signals).not.toContain(id)
  })
})

it('gives every rule its own id, and one sentence in each language', () => {
  const rules = listRules()
  expect(new Set(rules.map((rule) => rule.id)).size).toBe(rules.length)
  for (const { message } of rules)
    expect(message).toEqual({ en: expect.stringMatching(/^[A-Z][^.]+\.$/), zh: expect.stringMatching(/^[^。]+。$/) })
})
