import { describe, expect, test, vi } from 'vitest'
import { cardPlugins, joinPage } from '../src/client/page.ts'
import { requestOf, selectApproval } from '../src/client/request.ts'
import { option } from '../src/client/words.ts'

describe('the page', () => {
  test('the newest card leads, and the others hear when it leaves', () => {
    const heard = vi.fn()
    const leave = [joinPage({ name: 'a', version: 1 }, heard), joinPage({ name: 'b', version: 2 }, () => {})]
    expect(cardPlugins().map(({ name }) => name)).toEqual(['b', 'a'])
    heard.mockClear()
    leave[1]()
    expect([cardPlugins().length, heard.mock.calls.length]).toEqual([1, 1])
    leave[0]()
  })

  test.each([
    ['run_in_background', 'false', undefined],
    ['run_in_background', '"yes"', 'run_in_background: "yes"'],
    ['timeoutMs', '90000', '90 seconds'],
    ['timeoutMs', '120000', '2 minutes'],
    ['submit', 'false', 'submit: false'],
  ])('the argument %s: %s reads as %s', (name, value, said) => expect(option(name, value)?.value.en).toBe(said))
})

describe('requests', () => {
  const base = { kind: 'approval', key: 'k', sessionId: 's' }
  const older = {
    ...base,
    payload: { approvalId: 'a', toolName: 'bash' },
    respond: async () => ({ accepted: false, reason: 'not-pending' }),
  }
  const newer = { ...base, toolName: 'bash', answer: vi.fn() }

  test('takes an approval of either DSH line, and nothing else', () => {
    expect(selectApproval({ interactions: [older] })).toBe(older)
    expect(selectApproval({ pendingInteraction: newer })).toBe(newer)
    const others = [
      {},
      { interactions: [older, { kind: 'question' }] },
      { pendingInteraction: { ...newer, kind: 'question' } },
      { pendingInteraction: { ...newer, answer: undefined } },
      { interactions: [{ ...older, payload: undefined }] },
    ]
    expect(others.map(selectApproval)).toEqual(others.map(() => null))
  })

  test('an answer that DSH does not take is a failure', async () => {
    await expect(requestOf(older).answer('rejected')).rejects.toThrow('not-pending')
    await expect(requestOf({ ...newer, answerable: false }).answer('rejected')).rejects.toThrow('no longer')
    expect(newer.answer).not.toHaveBeenCalled()
  })
})
