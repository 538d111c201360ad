import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { flag, oneOf, readSettings } from '../src/storage/settings.ts'

const FIELDS = { private: flag, taskMode: oneOf('all', 'none'), toast: { spawn: flag } }

test('a wrong value is named with a valid one, and costs no other key', () => {
  expect(readSettings(FIELDS, { private: 'yes', taskMode: 'all', toast: { spawn: false } })).toMatchObject({
    values: { taskMode: 'all', toast: { spawn: false } },
    slips: [
      { meant: 'private', text: { en: 'private cannot be "yes". Valid example: private: true or private: false' } },
    ],
  })
})

test.each(['TaskMode', 'task_mode', 'task-mode ', 'ｔaskMode'])('%j is taken as taskMode, and named', (typed) => {
  expect(readSettings(FIELDS, { [typed]: 'none' })).toMatchObject({
    values: { taskMode: 'none' },
    slips: [{ kind: 'respelled', meant: 'taskMode' }],
  })
})

test('the right spelling wins over a second one', () => {
  expect(readSettings(FIELDS, { Private: true, private: false })).toMatchObject({
    values: { private: false },
    slips: [{ kind: 'unknown-key', meant: 'private', value: true }],
  })
})

test('an unknown key says which one was meant only when one is near', () => {
  const { values, slips } = readSettings(FIELDS, { privte: true, colour: 1, toast: { spwan: false } })
  expect([values, slips.map(({ meant }) => meant)]).toEqual([{ toast: {} }, ['private', undefined, 'toast.spawn']])
})

test('a value that contains itself is named like any other', () => {
  const list = []
  list.push(list)
  expect(readSettings(FIELDS, { toast: list }).slips[0]?.text.en).toContain('toast cannot be <ref')
})

test('whatever is given, each value that comes back is valid', async () => {
  const key = fc.oneof(fc.constantFrom('private', 'toast', '__proto__', 'constructor'), fc.string())
  await fc.assert(
    fc.property(fc.oneof(fc.anything(), fc.dictionary(key, fc.anything())), (raw) => {
      const { values } = readSettings(FIELDS, raw)
      expect([undefined, true, false]).toEqual(expect.arrayContaining([values.private, values.toast.spawn]))
    }),
    { seed: 1 },
  )
})

test('in a JSON file the right form is JSON, and gives the value that was meant', () => {
  const [slip] = readSettings(FIELDS, { spawn: false }, 'json').slips
  const pasted = JSON.parse(`{${slip.text.en.replace(/.* write it as /, '')}}`)
  expect(readSettings(FIELDS, pasted)).toEqual({ values: { toast: { spawn: false } }, slips: [] })
})
