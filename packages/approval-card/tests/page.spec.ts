import * as fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { intentOf, isTyping } from '../src/client/keys.ts'
import { blocksOf, reveal, segmentsOf } from '../src/client/marks.ts'
import { cardPlugins, dropDraft, joinPage, readDraft, writeDraft } from '../src/client/page.ts'
import { argumentsIn, guessSubject, requestOf, selectApproval } from '../src/client/request.ts'
import { remembering } from '../src/client/words.ts'

const SEEDED = { seed: 7, numRuns: 500 }
afterEach(() => void vi.useRealTimers())

describe('keys', () => {
  const BOTH = ['note', 'reason']
  test.each([
    [{ key: 'Enter' }, 'field', BOTH, true, 'note'],
    [{ key: 'Enter' }, 'field', BOTH, false, 'swallow'],
    [{ key: 'Enter' }, 'field', ['reason'], true, undefined],
    [{ key: 'Enter', shiftKey: true }, 'field', BOTH, true, undefined],
    [{ key: 'Enter', ctrlKey: true }, 'field', BOTH, true, 'reject'],
    [{ key: 'Enter', metaKey: true }, 'button', ['reason'], false, 'reject'],
    [{ key: 'Enter', ctrlKey: true }, 'field', ['note'], true, 'swallow'],
    [{ key: 'Enter' }, 'card', BOTH, true, 'allow'],
    [{ key: 'Enter' }, 'button', BOTH, true, undefined],
    [{ key: 'Enter', repeat: true }, 'button', BOTH, true, 'swallow'],
    [{ key: 'Escape' }, 'field', BOTH, true, 'leave-field'],
    [{ key: 'Escape' }, 'field', BOTH, false, 'reject'],
    [{ key: 'Escape' }, 'button', BOTH, true, 'reject'],
    [{ key: 'a' }, 'card', BOTH, false, undefined],
  ])('%j in the %s, with %j and text: %s', (press, place, channels, hasText, intent) => {
    expect(intentOf(press, { place, channels, hasText })).toBe(intent)
  })

  test('no held or composing key answers', async () => {
    const flag = fc.boolean()
    const press = fc.record({ key: fc.constantFrom('Enter', 'Escape'), ctrlKey: flag, metaKey: flag, shiftKey: flag })
    const accident = fc.constantFrom({ repeat: true }, { isComposing: true }, { keyCode: 229 })
    const situation = fc.record({
      place: fc.constantFrom('field', 'button', 'card'),
      channels: fc.subarray(BOTH),
      hasText: flag,
    })
    await fc.assert(
      fc.property(press, accident, situation, (one, how, where) => {
        expect([undefined, 'swallow']).toContain(intentOf({ ...one, ...how }, where))
      }),
      SEEDED,
    )
  })

  test('letters, corrections and new lines are typing, and shortcuts are not', () => {
    const typing = [
      { key: 'a' },
      { key: '好' },
      { key: 'Backspace' },
      { key: 'Process' },
      { key: 'Enter', shiftKey: true },
    ]
    expect(typing.every(isTyping)).toBe(true)
    expect([{ key: 'c', ctrlKey: true }, { key: 'ArrowDown' }, { key: 'Enter' }].some(isTyping)).toBe(false)
  })
})

describe('marks', () => {
  test('every character is shown once, at the highest level that points at it', async () => {
    const offset = fc.integer({ min: -3, max: 25 })
    const finding = fc.record({
      level: fc.constantFrom('low', 'medium', 'high'),
      span: fc.record({ start: offset, end: offset }),
    })
    await fc.assert(
      fc.property(fc.string({ maxLength: 20 }), fc.array(finding), (text, findings) => {
        const segments = segmentsOf(text, findings)
        const levelAt = (at) =>
          ['high', 'medium'].find((level) =>
            findings.some((one) => one.level === level && one.span.start <= at && at < one.span.end),
          )
        expect(segments.map((one) => one.text).join('')).toBe(text)
        expect(segments.flatMap((one) => Array(one.text.length).fill(one.level))).toEqual(
          Array.from(text, (_, at) => levelAt(at)),
        )
      }),
      SEEDED,
    )
  })

  test.each([
    '001B',
    '007F',
    '00A0',
    '00AD',
    '061C',
    '200B',
    '200D',
    '2028',
    '202E',
    '2066',
    '2800',
    '3164',
    'D800',
    'FEFF',
    'E0041',
  ])('U+%s is spelled out', (code) =>
    expect(reveal(`a${String.fromCodePoint(Number.parseInt(code, 16))}b`)).toEqual(['a', `U+${code}`, 'b']),
  )

  test('blocks hold the whole text and its marks, stay small and split no character', async () => {
    const text = fc.array(fc.constantFrom('a', '\n', '\n'.repeat(30), '🙂'.repeat(1501))).map((parts) => parts.join(''))
    const segment = fc.record({ text, level: fc.constantFrom(undefined, 'high') })
    const joined = (segments, level?) => segments.map((one) => (level && one.level !== level ? '' : one.text)).join('')
    await fc.assert(
      fc.property(fc.array(segment, { maxLength: 4 }), (segments) => {
        const blocks = blocksOf(segments)
        const shown = blocks.flatMap((block) => block.segments)
        expect([joined(shown), joined(shown, 'high')]).toEqual([joined(segments), joined(segments, 'high')])
        expect(blocks.every(({ lines, length }) => lines <= 25 && length < 15_000)).toBe(true)
        expect(shown.every((one) => one.text.isWellFormed())).toBe(true)
      }),
      { ...SEEDED, numRuns: 100 },
    )
  })

  test('ordinary text is left alone', () => {
    const text = 'echo "你好，café 🙂"\n\tdone'
    expect(reveal(text)).toEqual([text])
  })
})

describe('the page', () => {
  test('a draft lasts 30 minutes from its last edit, or until it is answered', () => {
    vi.useFakeTimers()
    writeDraft('call', { text: 'first', forget: false })
    vi.advanceTimersByTime(29 * 60_000)
    writeDraft('call', { text: 'second', forget: true })
    vi.advanceTimersByTime(29 * 60_000)
    expect(readDraft('call')).toMatchObject({ text: 'second', forget: true })
    vi.advanceTimersByTime(60_000)
    expect(readDraft('call').text).toBe('')

    writeDraft('call', { text: 'third', forget: false })
    dropDraft('call')
    expect(readDraft('call').text).toBe('')
  })

  test('the newest card leads, and the others hear when it leaves', () => {
    const heard = vi.fn()
    const leave = [joinPage({ name: 'a', version: 1 }, heard), joinPage({ name: 'b', version: 2 }, () => {})]
    expect(cardPlugins().map(({ name }) => name)).toEqual(['b', 'a'])
    heard.mockClear()
    leave[1]()
    expect([cardPlugins().length, heard.mock.calls.length]).toEqual([1, 1])
    leave[0]()
  })

  test('an offer names what it is limited to, in both languages', () => {
    const { en, zh } = remembering({ toolName: 'bash', only: ['git status', 'npm test'], ttlMs: 3_600_000, maxUses: 1 })
    expect(en).toContain('for 1 hour, up to 1 more bash call for git status, npm test')
    expect(zh).toContain('1 小时内，本会话中最多 1 次 bash 调用（仅限 git status、npm test）')
  })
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

  test('guesses no command where a call id is ambiguous, or `command` is a verb', () => {
    const nested = { callId: 'inner', argsRaw: '{"command":"ls"}' }
    expect(argumentsIn([{ callId: 'outer', subCalls: [nested] }], 'inner')).toBe(nested.argsRaw)
    expect(argumentsIn([nested, nested], 'inner')).toBeUndefined()
    expect(guessSubject({}, '{"command":"create","path":"a"}').kind).toBe('other')
  })
})
