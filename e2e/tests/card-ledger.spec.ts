import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { screenshot } from '../src/browser.ts'
import { Host } from '../src/host.ts'
import { configureLedger, rowFor, rowsFor } from '../src/ledger.ts'
import { bash, escalate } from '../src/model.ts'
import { asking, Desk, REASON } from './card-support.ts'
import { inWorkspace } from './support.ts'

let host: Host
let desk: Desk
beforeAll(async () => {
  host = await Host.start({ plugins: ['approval-note-card', 'approval-ledger', 'why-reject-me'] })
  desk = await Desk.open(host)
})
afterEach(() => desk.reset())
afterAll(() => host?.stop())

describe('session grants', () => {
  beforeAll(() => configureLedger(host, { sessionGrants: { enabled: true } }))
  // A rejection ends the grant that an earlier test made.
  beforeEach(async () => {
    await desk.ask(bash('rm -rf no-such-folder', escalate()))
    expect(await offer().count()).toBe(0)
    await desk.answer('Reject')
    await desk.end()
  })

  const offer = () => desk.root.getByRole('checkbox')
  const refuse = (path: string) => desk.page.route(path, (route) => route.abort())

  /** Lets the turn's second call ask if it must, and says who decided it. */
  async function deciderOf(second) {
    await expect
      .poll(() => rowsFor(host, second).length + host.api.shown.filter(({ callId }) => callId === second.id).length)
      .toBeGreaterThan(0)
    if (host.api.pending(desk.session).length > 0) await host.answer(desk.session, 'rejected')
    await desk.end()
    return (await rowFor(host, second)).source
  }

  test('says what an allow is remembered for, and remembers it', async () => {
    const second = asking()
    await desk.ask(asking(), second)
    expect(await desk.root.locator('label').textContent()).toContain(
      'for 30 minutes, up to 5 more bash calls of any kind',
    )
    await screenshot(desk.root, 'card-offer')
    await desk.answer('Allow once')
    expect(await deciderOf(second)).toBe('session-grant')
  })

  test('allows nothing until a decline has reached the host, and then remembers nothing', async () => {
    const [first, second] = [asking(), asking()]
    await desk.ask(first, second)
    await offer().uncheck()
    await refuse('**/card/decline')
    await desk.answer('Allow once')
    expect(await desk.root.getByRole('alert').textContent()).toContain('Nothing was allowed')
    expect(desk.outcomes(first)).toEqual([undefined])
    await desk.page.unrouteAll()
    await desk.answer('Allow once')
    expect([await deciderOf(second), inWorkspace(host, first.file)]).toEqual(['manual', true])
  })

  test.each([
    ['could not be fetched', () => refuse('**/card/details')],
    ['has not arrived yet', () => desk.page.route('**/card/details', () => {})],
  ])('remembers nothing when the offer %s', async (_, hinder) => {
    await hinder()
    const [first, second] = [asking(), asking()]
    await desk.play(first, second)
    await desk.answer('Allow once')
    expect([await deciderOf(second), inWorkspace(host, first.file)]).toEqual(['manual', true])
  })

  test("remembers nothing when a render error leaves the request to DSH's own card", async () => {
    await desk.page.route('**/card/details', (route) => route.fulfill({ json: { findings: 7, subject: {} } }))
    const declined = desk.page.waitForResponse('**/card/decline')
    const second = asking()
    await desk.play(asking(), second)
    await declined
    await desk.page.locator('[data-approval-key]:not(.dac)').getByRole('button', { name: 'Allow once' }).click()
    expect(await deciderOf(second)).toBe('manual')
  })

  test('an allow pressed before any word from the host waits for the warning', async () => {
    const fail = Promise.withResolvers<void>()
    await desk.page.route('**/card/details', (route) => fail.promise.then(() => route.abort()))
    await refuse('**/card/decline')
    const one = asking()
    await desk.play(one)
    await desk.answer('Allow once')
    await desk.root.getByText('Nothing was allowed').waitFor()
    fail.resolve()
    await desk.root.getByText('an allow may be remembered').waitFor()
    expect(desk.outcomes(one)).toEqual([undefined])
  })
})

describe("the gate's question", () => {
  beforeAll(() => configureLedger(host, { mode: 'gate', gate: { action: 'ask', fullAccess: 'ask' } }))

  test('is one card that names the access, and takes a reason', async () => {
    const [rejected, allowed] = [bash('rm -rf first-folder'), bash('rm -rf second-folder', escalate('tidying'))]
    await desk.ask(rejected, allowed)
    await desk.answer('Reject', 'keep that folder')
    await desk.ready('second-folder')
    expect((await desk.root.locator('dd').allTextContents()).slice(1)).toEqual([
      'No sandbox: it can change anything that you can',
      'Your gate asks before any high-risk call.',
      'tidying',
    ])
    await desk.answer('Allow once')
    await desk.end()
    expect(host.model.resultOf(rejected)).toContain(`\n\n${REASON}keep that folder`)
    expect(rowsFor(host, rejected)).toMatchObject([{ askedBy: 'gate', feedback: { text: 'keep that folder' } }])
    expect(rowsFor(host, allowed)).toMatchObject([{ outcome: 'allowed-once', result: { status: 'succeeded' } }])
  })
})
