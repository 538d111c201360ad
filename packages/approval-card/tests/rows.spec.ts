import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { blocksOf, marksOf, rowsOf, segmentsOf, sentencesOf } from '../src/client/rows.ts'

test('every character is shown once, at the highest level that points at it', async () => {
  const offset = fc.integer({ min: -3, max: 25 })
  const finding = fc.record({
    level: fc.constantFrom('low', 'medium', 'high'),
    span: fc.record({ start: offset, end: offset }),
  })
  const command = fc.string({ unit: fc.constantFrom('a', 'b', '\n'), maxLength: 20 })
  await fc.assert(
    fc.property(command, fc.array(finding), (text, findings) => {
      const segments = rowsOf(text).flatMap((row) => segmentsOf(row, marksOf(findings)))
      const levelAt = (at) =>
        ['high', 'medium'].find((level) =>
          findings.some((one) => one.level === level && one.span.start <= at && at < one.span.end),
        )
      expect(segments.map((one) => one.text).join('')).toBe(text)
      expect(segments.flatMap((one) => Array(one.text.length).fill(one.level))).toEqual(
        Array.from(text, (_, at) => levelAt(at)),
      )
    }),
    { seed: 7, numRuns: 500 },
  )
})

test('blocks hold the whole text, stay small, split no character and number each line once', async () => {
  const command = fc.string({ unit: fc.constantFrom('a', '\n', '\n'.repeat(30), '🙂'.repeat(2501)) })
  await fc.assert(
    fc.property(command, (text) => {
      const blocks = blocksOf(rowsOf(text, 1)).map((rows) => rows.map((row) => row.text).join(''))
      expect(blocks.join('')).toBe(text)
      expect(blocks.every((one) => one.length < 11_000 && one.isWellFormed())).toBe(true)
      const numbers = rowsOf(text, 1).flatMap(({ line }) => line ?? [])
      expect(numbers).toEqual(Array.from(text.match(/.*\n|.+/g) ?? [], (_, index) => index + 1))
    }),
    { seed: 7, numRuns: 100 },
  )
})

test('a sentence is said once, the worst first, with each line that it is about', () => {
  const text = 'touch a\nrm -r a; rm -r b\nls\nrm -r c'
  const finding = (level, en, start?) => ({ level, message: { en }, span: start === undefined ? start : { start } })
  const findings = [
    finding('medium', 'Creates', 0),
    finding('medium', 'Whole'),
    ...[28, 8, 17].map((at) => finding('high', 'Deletes', at)),
  ]
  expect(
    sentencesOf(findings, text).map(({ message, spots }) => [message.en, ...spots.map(({ line }) => line)]),
  ).toEqual([['Deletes', 2, 4], ['Creates', 1], ['Whole']])
})
