import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { CLICK_MS, Clicks, RAISE_MS } from '../src/channels/clicks.ts'
import { CONFIRM_MS, Dispatcher, TAB_GONE_MS } from '../src/channels/dispatcher.ts'
import { openerOf } from '../src/channels/raise.ts'
import { routesFor } from '../src/channels/routes.ts'
import { TabCards, tabChannels } from '../src/channels/tabs.ts'
import { LEFT_MS } from '../src/plan/requests.ts'
import { card, tab } from './support.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const AWAY = { focused: false, visible: false }
const places = [{ sessionId: 's' }]
const nameOf = (channel, tab?) => [channel, tab].filter(Boolean).join(':')

/** The real tab channels, and a host channel that keeps what it was given. */
function setup(tabs, cards = [card({ sound: true })]) {
  const tabCards = new TabCards()
  const onHost = new Map()
  const host = {
    id: 'host',
    target: () => ({}),
    show: vi.fn((message, outcomes) => onHost.set(message.card.key, outcomes)),
    withdraw: (key) => onHost.delete(key),
  }
  const channels = [...tabChannels(tabCards), host]
  const onClosed = vi.fn()
  const dispatcher = new Dispatcher({
    safely: (task) => task(),
    routes: () => routesFor(channels, tabs, 'auto'),
    hasTab: (id) => tabs.some((one) => one.id === id),
    language: () => 'en',
    onMove() {},
    onResult() {},
    onClosed,
    onClicked() {},
  })
  dispatcher.show(cards)
  return {
    dispatcher,
    channels,
    tabCards,
    onClosed,
    host: () => onHost.get('k'),
    sounds: () => host.show.mock.calls.map(([message]) => message.card.sound),
    where: () => [...tabCards.list().map((one) => nameOf(one.channel, one.tab)), ...(onHost.size ? ['host'] : [])],
    confirm() {
      for (const { ticket } of tabCards.list()) tabCards.report({ ticket, event: 'shown' })
      for (const outcomes of onHost.values()) outcomes.shown()
    },
    look(...next) {
      tabs = next
      dispatcher.show(cards)
    },
  }
}

test.for([
  ['no page', [], 'auto', 'host'],
  ['looking', [tab('a', { ...AWAY, permitted: true }), tab('b')], 'auto', 'page:b browser:a host'],
  ['away', [tab('a', AWAY), tab('b', { ...AWAY, permitted: true, activeAt: 1 })], 'auto', 'browser:b host page:b'],
  ['away without permission', [tab('a', AWAY)], 'auto', 'host page:a'],
  ['pinned to the host', [tab('a', { permitted: true })], 'host', 'host page:a'],
  ['pinned to the page', [tab('a', { ...AWAY, permitted: true })], 'page', 'page:a'],
])('the order of channels: %s', ([, tabs, pinned, order]) => {
  const routes = routesFor(setup([]).channels, tabs, pinned)
  expect(routes.map((route) => nameOf(route.channel.id, route.tab)).join(' ')).toBe(order)
})

test('a silent channel gives the toast up after two seconds, and its late word changes nothing', () => {
  const { where, tabCards, host, onClosed } = setup([tab('t', { ...AWAY, permitted: true })])
  const [{ ticket }] = tabCards.list()
  vi.advanceTimersByTime(CONFIRM_MS - 1)
  expect(where()).toEqual(['browser:t'])
  vi.advanceTimersByTime(1)
  expect(where()).toEqual(['host'])
  const late = host()
  tabCards.report({ ticket, event: 'closed' })
  vi.advanceTimersByTime(CONFIRM_MS)
  late.closed()
  expect([where(), onClosed.mock.calls]).toEqual([['page:t'], []])
})

test('a request follows the person out of the page, to another tab, and out of a closed tab, with one sound', () => {
  const run = setup([tab('a')])
  const after = (ms, ...tabs) => {
    run.confirm()
    run.look(...tabs)
    vi.advanceTimersByTime(ms)
    return run.where()
  }
  expect(after(LEFT_MS - 1, tab('a', AWAY))).toEqual(['page:a'])
  expect(after(LEFT_MS, tab('a'))).toEqual(['page:a'])
  expect(after(LEFT_MS, tab('a', AWAY))).toEqual(['host'])
  expect(after(LEFT_MS, tab('a', { ...AWAY, permitted: true }))).toEqual(['host'])
  expect(after(0, tab('a', AWAY), tab('b'))).toEqual(['page:b'])
  expect(after(TAB_GONE_MS)).toEqual(['host'])
  expect(run.sounds()).toEqual([false, false])
})

test('news stays where it was shown, and goes with its tab', () => {
  const run = setup([tab('a')], [card({ sticky: false })])
  run.confirm()
  run.look(tab('a', AWAY), tab('b'))
  vi.advanceTimersByTime(60_000)
  expect(run.where()).toEqual(['page:a'])
  run.look(tab('b'))
  vi.advanceTimersByTime(TAB_GONE_MS)
  expect(run.onClosed.mock.calls).toEqual([['k']])
})

test('a toast that every channel failed waits in the page, until one of them is back', () => {
  const away = tab('t', AWAY)
  const run = setup([away])
  run.host().failed('no daemon')
  vi.advanceTimersByTime(60_000)
  run.look(away)
  vi.advanceTimersByTime(60_000)
  expect(run.where()).toEqual(['page:t'])
  run.dispatcher.forgetFailures()
  run.look(away)
  vi.advanceTimersByTime(LEFT_MS)
  expect(run.where()).toEqual(['host'])
})

test('a request that nothing could show goes to the first page that opens', () => {
  const run = setup([])
  run.host().failed('no daemon')
  expect(run.where()).toEqual([])
  run.look(tab('t'))
  expect(run.where()).toEqual(['page:t'])
})

test('new words replace a toast without a second sound, and stopping leaves no toast or timer', () => {
  const { dispatcher, where, sounds } = setup([])
  dispatcher.show([card({ sound: true })])
  dispatcher.show([card({ sound: true, title: 'new' })])
  expect(sounds()).toEqual([true, false])
  dispatcher.stop()
  expect([where(), vi.getTimerCount()]).toEqual([[], 0])
})

test('a reload puts a request back in its tab, without a sound', () => {
  const handover = setup([tab('t')]).dispatcher.stop()
  const next = setup([], [])
  next.dispatcher.resume(handover, next.channels)
  expect(next.tabCards.list()).toMatchObject([{ key: 'k', channel: 'page', tab: 't', sound: false }])
})

function clickWith(tabs, isDesktop = false) {
  const open = vi.fn()
  const clicks = new Clicks({ tabs: () => tabs, isDesktop, open, raise() {}, changed() {} })
  clicks.start(places)
  return { clicks, open }
}

test('a click waits a minute for the page that it opens', () => {
  const tabs = []
  const { clicks, open } = clickWith(tabs)
  expect([open.mock.calls.length, clicks.current()]).toEqual([1, undefined])
  vi.advanceTimersByTime(CLICK_MS - 1)
  tabs.push(tab('new'))
  expect(clicks.current()).toMatchObject({ tab: 'new', places })
  vi.advanceTimersByTime(1)
  expect(clicks.current()).toBeUndefined()
})

test("the second click of a double click does not open the next toast's session", () => {
  const { clicks } = clickWith([tab('t')])
  vi.advanceTimersByTime(200)
  clicks.start([{ sessionId: 'next' }])
  expect(clicks.current().places).toEqual(places)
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
