import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { NO_MEMORY, step } from '../src/client/keys.ts'

const BOTH = ['note', 'reason']
const CARD = { channels: BOTH, hasText: false, guarded: false, armed: true, enterAllows: true }
const WRITTEN = { hasText: true, guarded: true }
const IN_CARD = ['field', 'allow-button', 'button', 'card']

const key = (press, place = 'card', after = 1000) => ({
  type: 'key',
  press: typeof press === 'string' ? { key: press } : press,
  place,
  after,
})

/** Plays events as the page does: what counts as typing guards the card. `card-shown` brings the first card. */
function play(events, state = {}) {
  let [memory, at] = [NO_MEMORY, 0]
  let card = events.some(({ type }) => type === 'card-shown') ? undefined : { ...CARD, ...state }
  return events.map(({ after = 1000, ...event }) => {
    if (event.type === 'card-shown') card ??= { ...CARD, ...state }
    const result = step(memory, { ...event, at: (at += after) }, card)
    memory = result.memory
    if (result.typed) card = { ...card, guarded: true }
    return result
  })
}
const intents = (events, state?) => play(events, state).map(({ intent }) => intent)
const allows = ({ intent }, { place }) => intent === 'allow' || (intent === 'press' && place === 'allow-button')

test.each([
  ['Enter', 'card', {}, 'allow'],
  ['Enter', 'card', { enterAllows: false }, 'high-risk'],
  ['Enter', 'card', { guarded: true }, 'guarded'],
  ['Enter', 'card', WRITTEN, 'note'],
  ['Enter', 'card', { ...WRITTEN, channels: ['reason'] }, 'reject'],
  ['Enter', 'field', WRITTEN, 'note'],
  ['Enter', 'field', {}, 'swallow'],
  ['Enter', 'field', { ...WRITTEN, channels: ['reason'] }, undefined],
  [{ key: 'Enter', shiftKey: true }, 'field', WRITTEN, undefined],
  [{ key: 'Enter', ctrlKey: true }, 'field', WRITTEN, 'reject'],
  [{ key: 'Enter', metaKey: true }, 'allow-button', { channels: ['reason'] }, 'reject'],
  [{ key: 'Enter', ctrlKey: true }, 'field', { ...WRITTEN, channels: ['note'] }, 'swallow'],
  ['Enter', 'allow-button', { enterAllows: false }, 'press'],
  [' ', 'allow-button', WRITTEN, 'guarded'],
  [' ', 'button', WRITTEN, 'press'],
  [' ', 'card', {}, undefined],
  ['Escape', 'field', WRITTEN, 'leave-field'],
  ['Escape', 'field', {}, 'reject'],
  ['Escape', 'button', WRITTEN, 'reject'],
  ['Escape', 'overlay', {}, undefined],
  ['Enter', 'elsewhere', {}, undefined],
])('%j at the %s with %j: %s', (press, place, state, intent) => {
  expect(intents([key(press, place)], state)).toEqual([intent])
})

test.each([
  'a',
  '好',
  'Backspace',
  'Process',
  'Dead',
  { key: 'v', ctrlKey: true },
  { key: 'v', metaKey: true },
  { key: 'Insert', shiftKey: true },
  { key: '@', ctrlKey: true, altKey: true },
  { key: 'Unidentified', keyCode: 229 },
])('%j goes into the field from anywhere but another field or a dialog', (press) => {
  const moved = (place) => play([key(press, place)])[0].toField ?? false
  expect(['card', 'button', 'allow-button', 'elsewhere'].map(moved)).toEqual([true, true, true, true])
  expect(['field', 'other-field', 'overlay'].map(moved)).toEqual([false, false, false])
})

test('reading and copying are not typing', () => {
  expect(intents([key('ArrowDown'), key(' '), key({ key: 'c', ctrlKey: true }), key('Tab'), key('Enter')]).at(-1)).toBe(
    'allow',
  )
})

test('the Enter that would have sent a message decides nothing, and no later key allows', () => {
  const typing = [key('a', 'other-field'), { type: 'card-shown' }]
  expect(intents([...typing, key('Enter'), key('Enter')]).slice(2)).toEqual(['interrupted', 'guarded'])
  expect(intents([...typing, key('b'), key('Enter', 'field')], { hasText: true }).at(-1)).toBe('interrupted')
  const sent = [key('a', 'other-field'), key('Enter', 'other-field'), { type: 'card-shown' }]
  expect(intents([...sent, key('Enter')]).at(-1)).toBe('allow')
})

test('Esc after an Esc that closed something rejects nothing, however often it is hammered', () => {
  const hammered = Array.from({ length: 8 }, () => key('Escape', 'card', 300))
  expect(intents([key('Escape', 'overlay'), ...hammered])).not.toContain('reject')
  expect(intents([key('Escape', 'overlay'), key('Escape', 'card', 5000), key('Escape')])).toEqual([
    undefined,
    'spent',
    'reject',
  ])
  expect(intents([{ type: 'composed' }, key('Escape', 'field', 200)]).at(-1)).toBe('spent')
})

test.each(['overlay', 'other-field'])('a second Enter after one that closed the %s allows nothing', (place) => {
  expect(intents([key('Enter', place), key('Enter', 'card', 2000), key('Enter')])).toEqual([
    undefined,
    'spent',
    'allow',
  ])
})

test('a card that hides an unsent message is guarded, however long ago that was typed', () => {
  const events = [
    key('a', 'other-field'),
    { type: 'pointer' },
    { type: 'card-shown', midMessage: true, after: 600_000 },
  ]
  expect(intents([...events, key('Enter'), key('Enter')]).slice(3)).toEqual(['interrupted', 'guarded'])
})

test('a shortcut with Alt is not typing, for this card or the next', () => {
  const next = key({ key: 'n', altKey: true })
  expect(play([next])[0].toField).toBeUndefined()
  expect(intents([next, { type: 'card-shown' }, key('Enter')]).at(-1)).toBe('allow')
})

test('an Enter that is hammered from before the card is armed never answers it', () => {
  let { memory } = step(NO_MEMORY, { ...key('Enter'), at: 0 }, { ...CARD, armed: false })
  for (let at = 400; at < 4000; at += 400) {
    const result = step(memory, { ...key('Enter'), at }, CARD)
    expect(result.intent).toBe('swallow')
    memory = result.memory
  }
})

describe('whatever is pressed', () => {
  const SEEDED = { seed: 7, numRuns: 2000 }
  const rarely = fc.nat(5).map((roll) => roll === 0)
  const place = fc.constantFrom(...IN_CARD, 'other-field', 'overlay', 'elsewhere')
  const press = fc.record({
    key: fc.constantFrom('Enter', 'Enter', ' ', 'Escape', 'Tab', 'Backspace', 'a', 'ArrowUp'),
    ...Object.fromEntries(
      ['ctrlKey', 'metaKey', 'shiftKey', 'altKey', 'repeat', 'isComposing'].map((name) => [name, rarely]),
    ),
  })
  const after = fc.constantFrom(0, 100, 700, 60_000)
  const anyKey = fc.record({ type: fc.constant('key'), press, place, after })
  const other = fc.record({ type: fc.constantFrom('text', 'composed', 'pointer'), place, after })
  const events = fc.array(fc.oneof(anyKey, anyKey, other), { maxLength: 12 })
  const state = fc.record({
    channels: fc.subarray(BOTH, { minLength: 1 }),
    hasText: fc.boolean(),
    enterAllows: fc.boolean(),
  })

  test('no key allows after typing, a paste or an IME, even once the text is gone', async () => {
    const where = fc.constantFrom(...IN_CARD, 'elsewhere')
    const typing = fc.oneof(
      where.map((at) => ({ type: 'text', place: at })),
      fc.tuple(fc.constantFrom('n', 'Process', { key: 'v', ctrlKey: true }), where).map(([one, at]) => key(one, at)),
    )
    await fc.assert(
      fc.property(events, typing, events, state, (before, typed, later, card) => {
        const all = [...before, typed, ...later]
        expect(play(all, card).findLastIndex((result, at) => allows(result, all[at]))).toBeLessThan(before.length)
      }),
      SEEDED,
    )
  })

  test('the browser never gets to press a button that allows', async () => {
    await fc.assert(
      fc.property(events, press, fc.constantFrom('Enter', ' '), state, (before, one, name, card) => {
        expect(intents([...before, key({ ...one, key: name }, 'allow-button')], card).at(-1)).toBeDefined()
      }),
      SEEDED,
    )
  })

  test('no held or composing key answers, and none before the card is armed', async () => {
    const accident = fc.constantFrom({ repeat: true }, { isComposing: true }, { keyCode: 229 }, { armed: false })
    await fc.assert(
      fc.property(events, anyKey, accident, state, (before, last, how, card) => {
        const intent = intents([...before, { ...last, press: { ...last.press, ...how } }], { ...card, ...how }).at(-1)
        expect([undefined, 'swallow', 'leave-field']).toContain(intent)
      }),
      SEEDED,
    )
  })
})
