import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { CONFIRM_MS, Courier } from '../src/deliver/courier.ts'
import { openerOf } from '../src/deliver/raise.ts'
import { CLICK_MS, RAISE_MS, Visits } from '../src/deliver/visits.ts'
import { tab } from './support.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const HOST = { channel: 'host' }
const PAGE = { channel: 'page', tab: 't' }
const BROWSER = { channel: 'browser', tab: 't' }
const places = [{ sessionId: 's' }]
const card = { key: 'k', kind: 'permission', sticky: true, heading: { en: 'H', zh: 'H' }, lines: [], places }

function setup(...routes) {
  const desktop = { show: vi.fn(), withdraw: vi.fn() }
  const around = {
    desktop,
    safely: (task) => task(),
    routes: () => routes.map((route) => ({ ...route })),
    hasTab: () => true,
    voice: () => ({ language: 'en', sound: true }),
    changed() {},
    outcome() {},
    closed: vi.fn(),
    clicked: vi.fn(),
  }
  const courier = new Courier(around)
  courier.show([card])
  return {
    courier,
    desktop,
    around,
    routes,
    events: () => desktop.show.mock.lastCall[1],
    inPages: () => courier.pageCards().map(({ channel }) => channel),
  }
}

test('a silent channel gives the toast up after two seconds, and its late word changes nothing', () => {
  const { courier, desktop, events, inPages, around } = setup(BROWSER, HOST, PAGE)
  vi.advanceTimersByTime(CONFIRM_MS - 1)
  expect([inPages(), desktop.show.mock.calls.length]).toEqual([['browser'], 0])
  vi.advanceTimersByTime(1)
  expect([inPages(), desktop.show.mock.calls.length]).toEqual([[], 1])
  courier.report({ key: 'k', ...BROWSER, event: 'closed' })
  vi.advanceTimersByTime(CONFIRM_MS)
  events().closed()
  expect([inPages(), desktop.withdraw.mock.calls, around.closed.mock.calls]).toEqual([['page'], [['k']], []])
})

test('a toast that every channel failed waits in the page', () => {
  const { events, inPages } = setup(PAGE, HOST)
  vi.advanceTimersByTime(CONFIRM_MS)
  events().failed('no daemon')
  vi.advanceTimersByTime(60_000)
  expect(inPages()).toEqual(['page'])
})

test('a request that nothing could show goes to the first page that opens', () => {
  const { courier, events, routes, inPages, desktop } = setup(HOST)
  events().failed('no daemon')
  routes.push(PAGE)
  courier.show([card])
  expect([inPages(), desktop.show.mock.calls.length]).toEqual([['page'], 1])
})

test('new words replace a toast without a second sound, and stopping leaves no toast or timer', () => {
  const { courier, desktop } = setup(HOST)
  courier.show([card])
  courier.show([{ ...card, title: 'new' }])
  expect(desktop.show.mock.calls.map(([{ key, sound }]) => [key, sound])).toEqual([
    ['k', true],
    ['k', false],
  ])
  courier.stop()
  expect([desktop.withdraw.mock.calls, vi.getTimerCount()]).toEqual([[['k']], 0])
})

function clickWith(tabs, isDesktop = false) {
  const open = vi.fn()
  const visits = new Visits({ tabs: () => tabs, isDesktop, open, raise() {}, changed() {} })
  visits.start(places)
  return { visits, open }
}

test('a click waits a minute for the page that it opens', () => {
  const tabs = []
  const { visits, open } = clickWith(tabs)
  expect([open.mock.calls.length, visits.current()]).toEqual([1, undefined])
  vi.advanceTimersByTime(CLICK_MS - 1)
  tabs.push(tab('new'))
  expect(visits.current()).toMatchObject({ tab: 'new', places })
  vi.advanceTimersByTime(1)
  expect(visits.current()).toBeUndefined()
})

test.for([
  ['a tab that came to the front', 1, true, false, 0],
  ['a tab that stayed behind', 1, false, false, 1],
  ['four tabs that stayed behind', 4, false, false, 0],
  ['Desktop, which its link raises', 1, false, true, 1],
])('opens DSH only where that helps: %s', ([, count, focused, isDesktop, opened]) => {
  const { open } = clickWith(
    Array.from({ length: count }, (_, index) => tab(`t${index}`, { focused })),
    isDesktop,
  )
  vi.advanceTimersByTime(RAISE_MS)
  expect(open).toHaveBeenCalledTimes(opened)
})

test('an address goes to the system as one argument, through no shell', () => {
  expect(['win32', 'darwin', 'linux'].map((platform) => openerOf(platform, 'dsh://open').flat())).toEqual([
    ['rundll32.exe', 'url.dll,FileProtocolHandler', 'dsh://open'],
    ['open', 'dsh://open'],
    ['xdg-open', 'dsh://open'],
  ])
})
