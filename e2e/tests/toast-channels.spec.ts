import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { pipeline } from 'node:stream'
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest'
import { Host } from '../src/host.ts'
import { until } from '../src/until.ts'
import { fixtureRow } from './support.ts'
import { complete, configure, pushed, request, stopAll, Tab, titled } from './toast-support.ts'

const PROBE = fixtureRow('toast-probe')
const AWAY = { focused: false, visible: false, permission: 'granted' }

let host: Host
let tab: Tab

beforeAll(async () => {
  host = await Host.start({ plugins: ['attention-toast'], patch: [PROBE] })
  tab = await Tab.open(host)
})
afterAll(() => host?.stop())

beforeEach(async () => {
  await configure(host, { taskMode: 'balanced', channel: 'auto', sound: false })
  await tab.set({ focused: true, visible: true, permission: 'default', answer: 'show' })
  await tab.clear()
})
afterEach(async () => {
  for (const page of tab.page.context().pages().slice(1)) await page.close()
  await stopAll(host)
})

const probe = async (name: string) => (await fetch(`${host.url}/toast-probe/${name}`)).json()
const tabsKnown = async () => (await (await fetch(`${host.url}/api/attention-toast/self-check`)).json()).tabs?.length

/** Reloads the plugin by editing its row, and waits for the new one. */
let width = 300
async function reload(config = {}) {
  const rows = [PROBE, { id: 'attention-toast', config: { ...config, width: ++width } }]
  await host.repatch(rows, async () => (await pushed(host))?.settings.width === width)
  await until('the page to come back', tabsKnown)
}

test('away from DSH, a request is one system notification that stays until it is answered', async () => {
  await tab.set(AWAY)
  await configure(host, { sound: true, taskMode: 'silent' })
  const session = await titled(host, 'Away')
  await request(host, session, 'ls build', 'to look around')
  const body = 'Medium risk · bash\nls build\nReason: to look around'
  await expect
    .poll(tab.system)
    .toEqual([{ title: 'Approval needed · Away', body, silent: false, requireInteraction: true }])
  await host.answer(session, 'rejected')
  await expect.poll(tab.system).toEqual([])
  expect(await tab.logSoFar()).toEqual(['system: Approval needed · Away'])
})

test('a click on a notification whose request was answered says that the reminder has expired', async () => {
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
  async (answer) => {
    await tab.set({ ...AWAY, answer })
    await request(host, await titled(host, 'Handed over'))
    await tab.toasts('permission').waitFor()
    expect(await tab.system()).toEqual([])
    expect((await pushed(host)).fault.channel).toBe('browser')
    expect(host.process.log.match(/The host cannot show system notifications/g)).toHaveLength(1)
  },
)

test('a pinned channel is used wherever the person is', async () => {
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

test('of three tabs one shows the toast, and another takes it over when that one closes', async () => {
  const [second, third] = [await tab.another(), await tab.another()]
  for (const one of [tab, third]) await one.set({ focused: false })
  await request(host, await titled(host, 'Once'))
  await second.toasts('permission').waitFor()
  for (const one of [tab, second, third]) await expect.poll(() => one.page.title()).toMatch(/^\(1\) /)
  expect(await Promise.all([tab, second, third].map((one) => one.log()))).toEqual([[], ['permission: Once'], []])
  await second.page.close()
  await third.toasts('permission').waitFor()
  expect(await tab.log()).toEqual([])
})

test('one request is held for all tabs, none is made while idle, and the next tab takes over from one that closes', async () => {
  const first = await Tab.open(host)
  const requests: string[] = []
  const second = await first.another()
  first.page
    .context()
    .on('request', (one) => one.url().includes('/api/attention-toast/') && requests.push(one.postDataJSON().mode))
  await first.page.waitForTimeout(3000)
  expect(requests).toEqual([])
  await first.page.close()
  await expect.poll(() => requests.filter((mode) => mode === 'hold')).toEqual(['hold'])
  await second.set({})
  await request(host, await titled(host, 'Elected'))
  await second.toasts('permission').waitFor()
  await second.page.context().close()
})

/** Has a tab ask for some of its scripts only after DSH has taken a connection for it, as on a slow machine. */
function loadLate() {
  const append = Reflect.get(Element.prototype, 'append')
  Element.prototype.append = function (node, ...rest) {
    if (/attention-toast|ui-settings/.test(node?.src ?? '')) setTimeout(() => append.call(this, node), 1500)
    else append.call(this, node, ...rest)
  }
}

test('five tabs load, DSH answers in each, and a toast still comes once', async () => {
  const tabs = [tab]
  while (tabs.length < 4) tabs.push(await tab.another())
  tabs.push(await tab.another(loadLate))
  for (const one of tabs) expect(await one.page.evaluate(async () => (await fetch('/')).status)).toBe(200)
  for (const one of tabs.slice(0, -1)) await one.set({ focused: false })
  const session = await titled(host, 'Crowded')
  await request(host, session)
  await tabs[4].toasts('permission').click()
  await tabs[4].page.getByRole('button', { name: 'Reject', exact: true }).click()
  await host.api.turnEnd(session)
  expect((await Promise.all(tabs.map((one) => one.log()))).flat()).toEqual(['permission: Crowded'])

  const held = tab.page.waitForRequest((one) => one.postData()?.includes('"mode":"hold"'))
  await tabs[4].page.close()
  await held
})

test('a reload while a request waits neither loses nor doubles its toast', async () => {
  const session = await titled(host, 'Reloaded')
  await request(host, session)
  await tab.toasts('permission').waitFor()
  await reload()
  expect(await tab.logSoFar()).toEqual(['permission: Reloaded'])
  expect(await tab.toasts('permission').count()).toBe(1)
  await host.api.cancel(session)
  await expect.poll(() => tab.toasts().count()).toBe(0)
})

test('toast.spawn: false keeps every toast in the page', async () => {
  await reload({ toast: { spawn: false } })
  await tab.set(AWAY)
  await request(host, await titled(host, 'Not native'))
  expect(await tab.logSoFar()).toEqual(['permission: Not native'])
  await reload()
})

test('disabling leaves no listener, route, toast or count, and enabling picks up what waits', async () => {
  await request(host, await titled(host, 'Before'))
  await tab.toasts('permission').waitFor()
  expect(await probe('listeners')).toContain('agent/status')
  await host.repatch([PROBE, { id: 'attention-toast', disabled: true }], async () => !(await pushed(host)))
  await expect.poll(() => tab.toasts().count()).toBe(0)
  expect(await tab.page.title()).not.toMatch(/^\(/)
  expect(await probe('listeners')).toEqual([])
  for (const route of ['status', 'self-check', 'ledger'])
    expect((await fetch(`${host.url}/api/attention-toast/${route}`)).status).toBe(404)

  await reload()
  await tab.toasts('permission').getByText('Before').waitFor()
})

test('10,000 requests in 50 sessions leave no memory behind', async () => {
  for (let count = 0; count < 50; count++) await host.newSession()
  const warm = await probe('churn')
  const after = await probe('churn')
  expect(after.requests).toBeGreaterThanOrEqual(10_000)
  // A hundred bytes kept for each request would be more than this.
  expect(after.heap - warm.heap).toBeLessThan(1_000_000)
  expect((await pushed(host)).waiting).toEqual([])
})

test('a page that stays open is served again after DSH restarts', async () => {
  // DSH takes a new port each time it starts, so the page talks to it through one that stays.
  const relay = createServer((page) =>
    pipeline(page, connect(Number(new URL(host.url).port), '127.0.0.1'), page, () => {}),
  )
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void relay.close())
  await tab.page.goto(`http://127.0.0.1:${relay.address().port}/`)
  await tab.page.locator('.dat-stack').waitFor({ state: 'attached' })
  await tab.set({})
  await host.restart()
  await until('the page to come back', tabsKnown)
  await request(host, await titled(host, 'Restarted'))
  await tab.toasts('permission').getByText('Restarted').waitFor()
})
