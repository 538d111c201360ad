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
