// From DSH logging an approval request to its toast being on screen, on each channel.
// The hidden tab takes over five minutes; `--quick` does not wait for the browser to throttle it.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from 'playwright-core'
import { Desktop, hasDesktop } from '../src/desktop.ts'
import { Host } from '../src/host.ts'
import { bash, escalate } from '../src/model.ts'
import { until } from '../src/until.ts'
import { quantile } from './quantile.ts'

const REQUESTS = 40
/** A model takes a while to reply. Without this, each request would queue behind DSH drawing its new session. */
const MODEL_MS = 500
const TARGET_MS = 250
const HIDDEN_MS = process.argv.includes('--quick') ? 0 : 330_000
const LONG_COMMAND = 'echo "a line of a long script" >> notes.txt\n'.repeat(2400)

interface Screen {
  /** Resolves to the time at which a toast was on screen. */
  shown(): Promise<number>
  empty(): Promise<unknown>
}

const rows: Record<string, Record<string, number | string>> = {}

async function measure(name: string, host: Host, screen: Screen, command = 'echo hello'): Promise<void> {
  const times: number[] = []
  while (times.length < REQUESTS) {
    const session = await host.newSession()
    await host.play(session, () => sleep(MODEL_MS, bash(command, escalate())))
    const shownAt = await screen.shown()
    const asked = await until('the logged request', () => host.api.events(session, 'approval/asked')[0])
    times.push(shownAt - (asked as unknown as { time: number }).time)
    await host.answer(session, 'rejected')
    await host.api.turnEnd(session)
    await screen.empty()
  }
  const at = (share: number) => quantile(times, share)
  rows[name] = {
    first: times[0] ?? NaN,
    p50: at(0.5),
    p95: at(0.95),
    max: at(1),
    [`p95 < ${TARGET_MS}`]: at(0.95) < TARGET_MS ? 'yes' : 'NO',
  }
}

/** The first frame that is drawn with a toast in it. */
function inPage(page: Page): Screen {
  const toast = '[data-attention-toast]'
  return {
    shown: async () =>
      (
        await page.waitForFunction((one) => document.querySelector(one) && Date.now(), toast)
      ).jsonValue() as Promise<number>,
    empty: () => page.locator(toast).waitFor({ state: 'detached' }),
  }
}

/** The daemon's own count of what it displays. Asking for it takes a few milliseconds, which are included. */
const onDesktop = (desktop: Desktop): Screen => ({
  shown: () => until('a toast', async () => ((await desktop.displayed()) > 0 ? Date.now() : 0)),
  empty: () => until('no toast', async () => (await desktop.displayed()) === 0),
})

const stops: (() => Promise<void>)[] = []

async function startHost(channel: string, env?: NodeJS.ProcessEnv): Promise<Host> {
  const patch = [{ id: 'attention-toast', config: { channel, taskMode: 'silent', currentSession: 'always' } }]
  const host = await Host.start({ plugins: ['attention-toast'], patch, env })
  stops.push(() => host.stop())
  return host
}

async function tabsOf(host: Host): Promise<{ visible: boolean; permitted: boolean }[]> {
  const response = await fetch(`${host.url}/api/attention-toast/self-check`)
  return response.ok ? ((await response.json()) as { tabs: [] }).tabs : []
}

async function measurePage(): Promise<void> {
  const host = await startHost('page')
  let page = await host.openPage()
  await until('the tab', async () => (await tabsOf(host)).length === 1)
  await measure('in the page', host, inPage(page))
  await measure('in the page, 100 kB command', host, inPage(page), LONG_COMMAND)
  for (let count = 2; count <= 5; count++) {
    page = await page.context().newPage()
    await page.goto(host.url)
    await until('the tab', async () => (await tabsOf(host)).length === count)
  }
  await measure('in the page, five tabs', host, inPage(page))
  await host.stop()
}

/** Nothing is attached to this browser, and its host has no desktop of its own, so only the hidden tab can show a toast. */
async function hideTab(desktop: Desktop): Promise<() => Promise<void>> {
  const host = await startHost('browser')
  desktop.startBrowser(host.url, { permitted: true })
  await until('the tab', async () => (await tabsOf(host)).some(({ permitted }) => permitted))
  await desktop.minimise()
  await until('the tab to hide', async () => (await tabsOf(host)).some(({ visible }) => !visible))
  const throttled = sleep(HIDDEN_MS)
  return () =>
    throttled.then(() => measure(`system, from a tab hidden for ${HIDDEN_MS / 1000} s`, host, onDesktop(desktop)))
}

try {
  const desktop = hasDesktop() ? await Desktop.start() : undefined
  if (desktop) stops.push(() => desktop.stop())
  else console.log('NOT RUN: system notifications. They need Linux with the programs in e2e/src/desktop.ts.')
  const measureHidden = desktop && (await hideTab(desktop))
  await measurePage()
  if (desktop) await measure('system, from the host', await startHost('host', desktop.env), onDesktop(desktop))
  await measureHidden?.()
  console.log(`\nFrom request to toast shown, in ms, over ${REQUESTS} requests each`)
  console.table(rows)
} finally {
  for (const stop of stops.toReversed()) await stop()
}
