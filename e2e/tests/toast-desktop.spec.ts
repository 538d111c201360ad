import type { Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { Desktop, end, hasDesktop } from '../src/desktop.ts'
import { Host } from '../src/host.ts'
import { until } from '../src/until.ts'
import { configure, pushed, request, stopAll, titled } from './toast-support.ts'

// Where these cannot run, the global setup says so, and fails on Linux in CI.
describe.runIf(hasDesktop())('on a real notification daemon', () => {
  let desktop: Desktop
  let host: Host
  let page: Page

  beforeAll(async () => {
    desktop = await Desktop.start()
    host = await Host.start({ plugins: ['attention-toast', 'why-reject-me'], env: desktop.env })
    await configure(host, { taskMode: 'silent' })
  })
  afterAll(async () => {
    await host?.stop()
    await desktop?.stop()
  })
  afterEach(async () => {
    await stopAll(host)
    await until('every toast to go', async () => (await desktop.displayed()) === 0)
  })

  const displayed = () => desktop.displayed()
  const tabs = async () => (await (await fetch(`${host.url}/api/attention-toast/self-check`)).json()).tabs
  const onCard = () =>
    page.evaluate(() => document.hasFocus() && document.activeElement.closest('[data-approval-key]') !== null)
  const senders = (title: string) =>
    desktop.notified().flatMap(({ text }) => (text.includes(title) ? [/string "(.*)"/.exec(text)[1]] : []))

  async function leave() {
    await desktop.minimise()
    await until('the host to hear of it', async () => (await tabs()).every(({ focused }) => !focused))
  }

  test('with no page open, the host shows the text as text and withdraws it on an answer', async () => {
    const session = await titled(host, '发布 2.4')
    await request(host, session, 'echo "<span size=\'1\'>hidden</span>" && ls', '检查 <b>构建</b> 结果')
    await expect.poll(displayed).toBe(1)
    expect(desktop.notified()).toHaveLength(1)
    expect(desktop.notified()[0].text).toContain("&lt;span size='1'&gt;hidden&lt;/span&gt;\" &amp;&amp; ls")
    await desktop.screenshot('toast-system-markup')
    await host.answer(session, 'rejected')
    await expect.poll(displayed).toBe(0)
  })

  test('a reload leaves one toast, and disabling leaves none', async () => {
    await request(host, await titled(host, 'Reloaded'))
    await expect.poll(displayed).toBe(1)
    await host.repatch(
      [{ id: 'attention-toast', config: { width: 400 } }],
      async () => (await pushed(host))?.settings.width === 400,
    )
    await expect.poll(() => senders('Reloaded')).toHaveLength(2)
    await expect.poll(displayed).toBe(1)
    await host.repatch([{ id: 'attention-toast', disabled: true }], async () => !(await pushed(host)))
    await expect.poll(displayed).toBe(0)
    await host.repatch([], () => pushed(host))
  })

  test('a daemon that was away is used again once it is back', async () => {
    await end(desktop.daemon)
    await request(host, await titled(host, 'No daemon'))
    await expect.poll(async () => (await pushed(host)).desktop.state).toBe('unavailable')
    await desktop.startDaemon()
    await host.api.post('/api/attention-toast/reconnect', {})
    await expect.poll(displayed).toBe(1)
  })

  test('a click with no page open opens one on the card', async () => {
    const session = await titled(host, 'Release 2.4')
    await request(host, session, 'git push --force origin release', 'The release branch was rebased.')
    await expect.poll(displayed).toBe(1)
    await desktop.screenshot('toast-system')
    await titled(host, 'A newer session')
    await desktop.clickToast()
    await expect.poll(() => desktop.opened()).toEqual([`${host.url}/`])
    page = (await desktop.startBrowser(desktop.opened()[0]).attach()).pages()[0]
    await expect.poll(() => onCard().catch(() => false), { timeout: 60_000 }).toBe(true)
    expect(await page.title()).toMatch(/^\(1\) Release 2.4/)
    expect(host.api.pending(session)).toHaveLength(1)
  })

  test("a click on the host's toast raises a minimised browser on the card", async () => {
    await leave()
    await request(host, await titled(host, 'From the host'))
    await desktop.clickToast()
    await expect.poll(onCard).toBe(true)
    expect([await page.title(), senders('From the host')]).toEqual([
      expect.stringContaining('From the host'),
      ['DeepSeek Harness'],
    ])
  })

  test("with the browser's permission the page shows the toast, withdraws it, and a click raises it on the card", async () => {
    await page.context().grantPermissions(['notifications'])
    await until('the permission', async () => (await tabs()).some(({ permitted }) => permitted))
    await leave()
    const answered = await titled(host, 'Answered')
    await request(host, answered)
    await expect.poll(displayed).toBe(1)
    await host.answer(answered, 'rejected')
    await expect.poll(displayed).toBe(0)

    await request(host, await titled(host, 'From the page'))
    await expect.poll(displayed).toBe(1)
    await desktop.screenshot('toast-system-browser')
    await desktop.clickToast()
    await expect.poll(onCard).toBe(true)
    expect([await page.title(), senders('From the page')]).toEqual([
      expect.stringContaining('From the page'),
      [expect.stringMatching(/Chrom|Edge/)],
    ])
  })

  test('stopping DSH withdraws its toast', async () => {
    await configure(host, { channel: 'host' })
    await request(host, await titled(host, 'Stopped'))
    await expect.poll(displayed).toBe(1)
    await host.restart()
    expect(await displayed()).toBe(0)
  })
})
