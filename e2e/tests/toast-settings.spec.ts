import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { screenshot } from '../src/browser.ts'
import { Host } from '../src/host.ts'
import { ask, complete, configure, pushed, request, stopAll, Tab, titled } from './toast-support.ts'

const OLDER = join(import.meta.dirname, 'fixtures', 'toast-older')
const older = (...path: string[]) => readFileSync(join(OLDER, ...path), 'utf8')

let host: Host
let tab: Tab
const settingsFile = () => join(host.scratch.home, 'attention-toast', 'settings.json')
const saved = () => JSON.parse(readFileSync(settingsFile(), 'utf8'))

beforeAll(async () => {
  host = await Host.start({
    plugins: ['attention-toast'],
    prepare: ({ home }) => cpSync(join(OLDER, 'storages'), join(home, 'storages'), { recursive: true }),
  })
  tab = await Tab.open(host, { older: older('local-storage.json') })
})
afterAll(() => host?.stop())

test("the older plugin's settings are taken over and left alone, and the page honours its look", async () => {
  await expect.poll(saved).toMatchObject({
    width: 380,
    durationMs: 12_000,
    maxVisible: 4,
    marked: ['session-00000002-aaaa-4bbb-8ccc-000000000002'],
    muted: ['session-00000005-aaaa-4bbb-8ccc-000000000005'],
  })
  const config = ['storages', 'dsh-approval-toast', 'config.json']
  expect(readFileSync(join(host.scratch.home, ...config), 'utf8')).toBe(older(...config))
  expect(await tab.page.evaluate(() => localStorage['dsh-attention-toast:config'])).toBe(older('local-storage.json'))

  await (await tab.openSettings()).getByRole('button', { name: 'Inside the page' }).click()
  const look = await tab.toasts('permission').evaluate((toast) => {
    const { width, backgroundColor, borderColor } = getComputedStyle(toast)
    return [width, backgroundColor, borderColor]
  })
  expect(look).toEqual(['380px', 'rgb(58, 42, 16)', 'rgb(255, 153, 0)'])
  await tab.page.getByText('Custom colours').evaluate((row) => row.scrollIntoView())
  await screenshot(tab.page, 'toast-custom-colours')
  await tab.clear()
})

test('a change applies at once: the count queues the rest, and the duration ends each', async () => {
  const settings = tab.page.locator('.dat-settings')
  await settings.getByLabel('Shown at once').selectOption('1')
  await settings.getByRole('switch', { name: 'Sound' }).click()
  await expect.poll(saved).toMatchObject({ maxVisible: 1, sound: true })
  await settings.getByRole('button', { name: 'Inside the page' }).click()
  await tab.page.locator('.dat-stack').getByText('2 more').waitFor()
  expect(await tab.toasts().count()).toBe(1)
  await configure(host, { durationMs: 2000 })
  await expect.poll(async () => (await tab.log()).length).toBe(3)
  await expect.poll(() => tab.toasts().count()).toBe(0)
})

test('the page shows each channel, asks for the permission, and finds every feature', async () => {
  const settings = tab.page.locator('.dat-settings')
  await settings.getByText('Not available: DBUS_SESSION_BUS_ADDRESS is not set').waitFor()
  await settings.getByRole('button', { name: 'Allow', exact: true }).click()
  await settings.locator('[data-channel="browser"]').getByText('while you are away').waitFor()
  await settings.getByRole('button', { name: 'As if you were away' }).click()
  await expect.poll(tab.system).toMatchObject([{ title: 'Approval needed (preview) · Release 2.4' }])
  await settings.getByText('Self-check: nothing is missing').waitFor()
  expect(await settings.locator('[data-self-check]').textContent()).toMatch(
    /sessionTitle\): found.*shell.overlay\): found/,
  )
  expect(await settings.getByText('Latest in the ledger').count()).toBe(0)
  expect(host.pageErrors).toEqual([])
})

test('a damaged file is reported and kept, and a change still applies', async () => {
  writeFileSync(settingsFile(), '{ "taskMode": "silent", ')
  const settings = tab.page.locator('.dat-settings')
  await settings.getByLabel('Task mode').selectOption('Balanced')
  await settings.getByText('could not be saved').waitFor()
  await settings.getByText(/settings.json cannot be read/).waitFor()
  expect((await pushed(host)).settings.taskMode).toBe('balanced')
  expect(readFileSync(settingsFile(), 'utf8')).toBe('{ "taskMode": "silent", ')
  rmSync(settingsFile())
  await tab.page.context().close()
})

test.for([
  ['en', 'light'],
  ['zh', 'dark'],
])('toasts and settings speak %s and follow the %s theme', async ([language, colorScheme]) => {
  const pick = (en: string, zh: string) => (language === 'en' ? en : zh)
  await configure(host, { taskMode: 'balanced', channel: 'page', maxVisible: 4, durationMs: 60_000 })
  const current = await titled(host, pick('Tidy the docs', '整理文档'))
  await complete(host, current)
  const own = await Tab.open(host, {
    sessionId: current,
    locale: pick('en-US', 'zh-CN'),
    colorScheme,
    deviceScaleFactor: 1.5,
  })
  await own.clear()
  await complete(host, await titled(host, pick('Update the changelog', '更新变更日志')))
  await own.toasts('completed').getByText(pick('Task completed', '任务完成')).waitFor()
  await host.play(
    await titled(host, pick('Add a cache', '添加缓存')),
    ask(pick('Should entries expire after an hour or a day?', '缓存条目应在一小时后还是一天后过期？')),
  )
  await own.toasts('question').waitFor()
  await request(
    host,
    await titled(host, pick('Release 2.4', '发布 2.4')),
    'git push --force origin release',
    pick('The release branch was rebased.', '发布分支已变基。'),
  )
  await own.toasts('permission').getByText(pick('High risk', '高风险')).waitFor()
  const [red] = (await own.toasts('permission').evaluate((toast) => getComputedStyle(toast).backgroundColor)).match(
    /\d+/,
  )
  expect(Number(red) > 128).toBe(colorScheme === 'light')
  await screenshot(own.page, `toast-stack-${language}`)

  await stopAll(host)
  await own.clear()
  await configure(host, { taskMode: 'mainline', channel: 'auto', maxVisible: 3, durationMs: 8000 })
  const settings = await own.openSettings(language)
  await settings.getByText(pick('Not available', '不可用')).waitFor()
  await screenshot(own.page, `toast-settings-${language}`)
  await settings.getByText(pick('When to tell you', '何时提醒')).evaluate((heading) => heading.scrollIntoView())
  await screenshot(own.page, `toast-settings-${language}-more`)
  await own.page.context().close()
})
