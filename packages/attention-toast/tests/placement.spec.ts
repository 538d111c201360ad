import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { BADGE_SIZE, placeDock } from '../src/client/dock/placement.ts'

test('wherever the card is, the toasts stay in the window and off the card, and something shows beside a sidebar', async () => {
  const pixels = fc.integer({ min: -400, max: 4000 }).map((quarters) => quarters / 4)
  const holds = (windowHeight, card) => {
    const { shape, top, height } = placeDock(windowHeight, card)
    expect([top >= 0, top + height <= windowHeight]).toEqual([true, true])
    if (shape === 'full') expect(top + height).toBeLessThanOrEqual(card.top)
    else expect(shape).toBe(card.left >= BADGE_SIZE ? 'badge' : 'none')
  }
  await fc.assert(fc.property(fc.integer({ min: 100, max: 1200 }), fc.record({ top: pixels, left: pixels }), holds), {
    seed: 1,
    numRuns: 1000,
  })
})

test("with room, they leave the session's header free", () => {
  expect([placeDock(800), placeDock(800, { top: 500, left: 280 })]).toEqual([
    { shape: 'full', top: 76, height: 724 },
    { shape: 'full', top: 76, height: 424 },
  ])
})
