import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { pipeline } from 'node:stream'
import { expect, onTestFinished } from 'vitest'
import { until } from '../../src/until.ts'
import { fixtureRow } from '../support.ts'
import { toastTest } from './fixtures.ts'
import { complete, configure, pushed, request, tabsKnown, titled } from './support.ts'

const PROBE = fixtureRow('toast-probe')
const AWAY = { focused: false, visible: false, permission: 'granted' }
const HERE = { focused: true, visible: true }

const test = toastTest(() => ({ plugins: ['attention-toast'], patch: [PROBE] }), { taskMode: 'balanced' })

const probe = async (host, name: string) => (await fetch(`${host.url}/toast-probe/${name}`)).json()
const pageIsBack = (host) => until('the page to come back', async () => (await tabsKnown(host)).length)
const channels = async (host) => (await pushed(host)).cards.map(({ channel }) => channel)

/** Reloads the plugin by editing its row, and waits for the new one. */
async function reload(host, config = {}) {
  const rows = [PROBE, { id: 'attention-toast', config: { ...config, width: 400 } }]
  await host.repatch(rows, async () => (await pushed(host))?.settings.width === 400)
  await pageIsBack(host)
}

test('away from DSH, a request is one system notification that stays until it is answered', async ({ host, tab }) => {
  await tab.set(AWAY)
  await configure(host, { sound: true, taskMode: 'silent' })
  const session = await titled(host, 'Away')
  await request(host, session, 'ls build', 'to look around')
  const body = 'Medium risk · bash\nls build\nReason: to look around'
  await expect.poll(tab.system).toEqual([{ title: 'Approval needed · Away', body, silent: false }])
  await host.answer(session, 'rejected')
  await expect.poll(tab.system).toEqual([])
  expect(await tab.logSoFar()).toEqual(['system: Approval needed · Away', 'permission: Away'])
})

test('a click on a notification whose request was answered says that the reminder has expired', async ({
  host,
  tab,
}) => {
  await tab.set(AWAY)
  const session = await titled(host, 'Too late')
  await request(host, session)
  await expect.poll(tab.system).toHaveLength(1)
  const notification = await tab.page.evaluateHandle(() => window.desk.system[0])
  await host.api.cancel(session)
  await expect.poll(tab.system).toEqual([])
  await notification.evaluate((one) => one.onclick())
  await tab.toasts().getByText('Reminder expired').waitFor()
  expect(await tab.page.title()).toMatch(/^Too late/)
})

test.for(['error', 'nothing'])(
  'a browser that answers with %s hands over, past a host with no desktop, to the page',
  async (answer, { host, tab }) => {
    await tab.set({ ...AWAY, answer })
    await request(host, await titled(host, 'Handed over'))
    await expect.poll(() => channels(host)).toEqual(['page'])
    await expect.poll(tab.system).toEqual([])
    expect((await pushed(host)).health).toMatchObject({ browser: { state: 'failed' }, host: { state: 'failed' } })
    expect(host.process.log.match(/The host cannot show system notifications/g)).toHaveLength(1)
  },
)

test('a pinned channel is used wherever the person is', async ({ host, tab }) => {
  await configure(host, { channel: 'browser' })
  await tab.set({ permission: 'granted' })
  await complete(host, await titled(host, 'To the system'))
  await expect.poll(tab.log).toEqual(['system: Task completed · To the system'])
  await tab.page.evaluate(() => window.desk.system[0].onclose())

  await configure(host, { channel: 'page' })
  await tab.set(AWAY)
  await complete(host, await titled(host, 'To the page'))
  expect((await tab.logSoFar()).slice(1)).toEqual(['completed: To the page'])
})

test.for([false, true])(
  'a request in the page follows the person away and back (clicked: %s)',
  async (clicked, { host, tab }) => {
    await request(host, await titled(host, 'Followed'))
    await tab.toasts('permission').waitFor()
    if (clicked) await tab.toasts('permission').click()
    for (let round = 0; round < 2; round++) {
      await tab.set(AWAY)
      await expect.poll(tab.system).toMatchObject([{ title: 'Approval needed · Followed' }])
      await tab.set(HERE)
      await expect.poll(tab.system).toEqual([])
    }
  },
)

test('a click on the notification for three opens one, and the other two are announced again on leaving', async ({
  host,
  tab,
}) => {
  await tab.set(AWAY)
  for (const title of ['One', 'Two', 'Three']) await request(host, await titled(host, title))
  await expect.poll(tab.system).toMatchObject([{ title: '3 approvals needed' }])
  await tab.page.evaluate(() => window.desk.system[0].onclick())
  await tab.set(HERE)
  await expect.poll(() => tab.page.title()).toMatch(/^\(3\) Three/)
  expect([await tab.rows(), await tab.system()]).toEqual([['One', 'Two', 'Three'], []])
  await host.api.cancel((await pushed(host)).waiting[2].sessionId)
  await tab.set(AWAY)
  await expect.poll(tab.system).toMatchObject([{ title: '2 approvals needed' }])
})

test('every tab lists a request, and only the one in use shows other news', async ({ host, tab }) => {
  const tabs = [tab, await tab.another(), await tab.another()]
  for (const one of [tabs[0], tabs[2]]) await one.set({ focused: false })
  await request(host, await titled(host, 'Waiting'))
  for (const one of tabs) await expect.poll(() => one.page.title()).toMatch(/^\(1\) /)
  await complete(host, await titled(host, 'Once'))
  await tabs[1].toasts('completed').waitFor()
  expect(await Promise.all(tabs.map((one) => one.log()))).toEqual([
    ['permission: Waiting'],
    ['permission: Waiting', 'completed: Once'],
    ['permission: Waiting'],
  ])
})

function noteRequests() {
  const fetch = window.fetch.bind(window)
  window.sent = []
  window.fetch = (url, init) => {
    if (url.includes?.('attention-toast/')) window.sent.push(JSON.parse(init?.body ?? '{}'))
    return fetch(url, init)
  }
}

test('one request is held for all tabs, none is made while idle, and the next tab takes over from one that closes', async ({
  host,
  tab,
}) => {
  const second = await tab.another()
  // The host has heard both tabs, so they have nothing more to say. Each notes its own requests, because Playwright can
  // report one after the host has answered it.
  for (const { page } of [tab, second]) await page.evaluate(noteRequests)
  const sent = ({ page }) => page.evaluate(() => window.sent)
  await tab.page.waitForTimeout(3000)
  expect([await sent(tab), await sent(second)]).toEqual([[], []])
  await tab.page.close()
  await expect.poll(async () => (await sent(second)).filter(({ mode }) => mode === 'hold')).toHaveLength(1)
  await second.set({})
  await request(host, await titled(host, 'Elected'))
  await second.toasts('permission').waitFor()
})

/** Has a tab ask for some of its scripts only after DSH has taken a connection for it, as on a slow machine. */
function loadLate() {
  const append = Reflect.get(Element.prototype, 'append')
  Element.prototype.append = function (node, ...rest) {
    if (/attention-toast|ui-settings/.test(node?.src ?? '')) setTimeout(() => append.call(this, node), 1500)
    else append.call(this, node, ...rest)
  }
}

test('five tabs load, DSH answers in each, a toast still comes, and a browser that falls silent is forgotten', async ({
  host,
  tab,
}) => {
  const tabs = [tab]
  while (tabs.length < 4) tabs.push(await tab.another())
  tabs.push(await tab.another(loadLate))
  for (const one of tabs) expect(await one.page.evaluate(async () => (await fetch('/')).status)).toBe(200)
  for (const one of tabs.slice(0, -1)) await one.set({ focused: false })
  const session = await titled(host, 'Crowded')
  await request(host, session)
  await tabs[4].toasts('permission').waitFor()
  await tabs[4].set(AWAY)
  await expect.poll(tabs[4].system).toHaveLength(1)
  await tabs[4].set(HERE)
  await tabs[4].toasts('permission').click()
  await tabs[4].page.getByRole('button', { name: 'Reject', exact: true }).click()
  await host.api.turnEnd(session)

  // Like one that was killed, it says no goodbye.
  await tab.page.context().route('**/push', (route) => route.abort())
  await expect.poll(() => tabsKnown(host)).toEqual([])
  await tab.page.context().unrouteAll()
  await tab.set({})

  // The leader lost the host, so any of the tabs may lead by now.
  const held = tab.page.context().waitForEvent('request', (one) => one.postData()?.includes('"mode":"hold"'))
  await tabs[4].page.close()
  await held
})

test('a reload while a request waits neither loses nor doubles its toast', async ({ host, tab }) => {
  await tab.set(AWAY)
  const session = await titled(host, 'Reloaded')
  await request(host, session)
  await expect.poll(tab.system).toHaveLength(1)
  await reload(host)
  await tab.set({})
  expect(await tab.system()).toHaveLength(1)
  expect(await tab.log()).toEqual(['system: Approval needed · Reloaded', 'permission: Reloaded'])
  await host.api.cancel(session)
  await expect.poll(() => tab.toasts().count()).toBe(0)
})

test('toast.spawn: false keeps every toast in the page', async ({ host, tab }) => {
  await reload(host, { toast: { spawn: false } })
  await tab.set(AWAY)
  await request(host, await titled(host, 'Not native'))
  expect([await tab.logSoFar(), await tab.system()]).toEqual([['permission: Not native'], []])
})

test('disabling leaves no listener, route, toast or count, and enabling picks up what waits', async ({ host, tab }) => {
  await request(host, await titled(host, 'Before'))
  await tab.toasts('permission').waitFor()
  expect(await probe(host, 'listeners')).toContain('agent/status')
  await host.repatch([PROBE, { id: 'attention-toast', disabled: true }], async () => !(await pushed(host)))
  await expect.poll(() => tab.toasts().count()).toBe(0)
  expect(await tab.page.title()).not.toMatch(/^\(/)
  expect(await probe(host, 'listeners')).toEqual([])
  for (const route of ['status', 'self-check', 'ledger'])
    expect((await fetch(`${host.url}/api/attention-toast/${route}`)).status).toBe(404)

  await reload(host)
  await tab.toasts('permission').getByText('Before').waitFor()
})

test('10,000 requests in 50 sessions leave no memory behind', async ({ host }) => {
  for (let count = 0; count < 50; count++) await host.newSession()
  const warm = await probe(host, 'churn')
  const after = await probe(host, 'churn')
  expect(after.requests).toBeGreaterThanOrEqual(10_000)
  // A hundred bytes kept for each request would be more than this.
  expect(after.heap - warm.heap).toBeLessThan(1_000_000)
  expect((await pushed(host)).waiting).toEqual([])
})

test('a page that stays open is served again after DSH restarts', async ({ host, tab }) => {
  // DSH takes a new port each time it starts, so the page talks to it through one that stays.
  const relay = createServer((page) =>
    pipeline(page, connect(Number(new URL(host.url).port), '127.0.0.1'), page, () => {}),
  )
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void relay.close())
  await tab.load(`http://127.0.0.1:${relay.address().port}/`)
  await host.restart()
  await pageIsBack(host)
  await request(host, await titled(host, 'Restarted'))
  await tab.toasts('permission').getByText('Restarted').waitFor()
  // DSH's own page logged its lost connections.
  host.pageErrors.length = 0
})
