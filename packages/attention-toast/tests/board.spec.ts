import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { BURST_MS, dueAt, EMPTY, LEFT_MS, reloaded, step, SUMMARY_MS } from '../src/plan/board.ts'
import { routesFor } from '../src/plan/rules.ts'
import { DEFAULTS } from '../src/settings/settings.ts'
import { notice, tab } from './support.ts'

function setup(settings = {}, tabs = []) {
  const run = {
    board: EMPTY,
    scene: { settings: { ...DEFAULTS, ...settings }, tabs, now: 0 },
    tell: (event) => void (run.board = step(run.board, event, run.scene)),
    after(ms) {
      run.scene.now += ms
      run.tell({ type: 'look' })
    },
    change(more) {
      Object.assign(run.scene.settings, more)
      run.after(0)
    },
    wait: (...ids) => run.tell({ type: 'waits', notices: ids.map((id) => notice('permission', id)) }),
    start: (sessionId) => run.tell({ type: 'busy', sessionId }),
    end: (sessionId, kind?) => run.tell({ type: 'turn-end', sessionId, notice: kind && notice(kind, sessionId) }),
    rest: (sessionId) => run.tell({ type: 'rest', sessionId }),
    finish(sessionId) {
      run.start(sessionId)
      run.end(sessionId, 'completed')
      run.rest(sessionId)
    },
    shown: () =>
      run.board.toasts.map(
        ({ kind, reminder, notices }) =>
          `${reminder ? 'reminder' : kind} ${notices.map((one) => one.sessionId).join()}`,
      ),
  }
  return run
}

test('the summary goes out two minutes after its first entry, though a session still runs', () => {
  const run = setup()
  run.start('slow')
  run.finish('a')
  run.after(SUMMARY_MS - 1)
  run.finish('b')
  expect([run.shown(), dueAt(run.board, run.scene.settings)]).toEqual([[], SUMMARY_MS])
  run.after(1)
  expect([run.shown(), dueAt(run.board, run.scene.settings)]).toEqual([['sidelinedone a,b'], undefined])
})

test('a session that is muted or runs again leaves the summary', () => {
  const run = setup()
  run.start('slow')
  for (const id of ['muted', 'again', 'kept']) run.finish(id)
  run.change({ muted: ['muted'] })
  run.start('again')
  run.after(SUMMARY_MS)
  expect(run.shown()).toEqual(['sidelinedone kept'])
})

test('the last turn decides: a completion is dropped when a later turn is stopped or fails', () => {
  const run = setup({ taskMode: 'balanced' })
  for (const [id, last] of [['stopped'], ['failing', 'failed']]) {
    run.start(id)
    run.end(id, 'completed')
    run.end(id, last)
    run.rest(id)
  }
  expect(run.shown()).toEqual(['failed failing'])
})

test('without waitForSubagents a completion is announced as the turn ends', () => {
  const run = setup({ taskMode: 'balanced', waitForSubagents: false })
  run.start('a')
  run.end('a', 'completed')
  expect(run.shown()).toEqual(['completed a'])
})

test('requests share a toast within a burst, and not after it', () => {
  const run = setup()
  run.wait('a')
  run.after(BURST_MS - 1)
  run.wait('a', 'b')
  run.after(BURST_MS)
  run.wait('a', 'b', 'c')
  expect(run.shown()).toEqual(['permission a,b', 'permission c'])
})

test('a dismissed request comes back once, as its reminder, across a reload', () => {
  const run = setup()
  const dismiss = () => run.tell({ type: 'closed', key: run.board.toasts[0].key })
  run.wait('a')
  dismiss()
  run.board = reloaded(run.board)
  run.wait('a')
  run.after(DEFAULTS.reminderMs - 1)
  expect(run.shown()).toEqual([])
  run.after(1)
  expect(run.shown()).toEqual(['reminder a'])
  dismiss()
  run.after(DEFAULTS.reminderMs * 10)
  expect(run.shown()).toEqual([])
})

test('a glance away from a request in view is not announced, and leaving is', () => {
  const viewing = tab('t', { sessionId: 'a' })
  const run = setup({}, [viewing])
  run.wait('a')
  for (const focused of [false, true, false]) {
    viewing.focused = focused
    run.after(0)
    run.after(LEFT_MS - 1)
  }
  expect(run.shown()).toEqual([])
  run.after(1)
  expect(run.shown()).toEqual(['permission a'])
})

test("other news never pushes out a request, and notifySubagents silences a subagent's blocked call", () => {
  const run = setup({ taskMode: 'balanced', notifySubagents: false })
  run.wait('a')
  for (let index = 0; index < 100; index++) run.finish(`s${index}`)
  run.tell({ type: 'blocked', notice: notice('blocked', 'b', { bySubagent: true }) })
  expect([run.shown().length, run.shown()[0], run.shown().at(-1)]).toEqual([21, 'permission a', 'completed s99'])
})

test('whatever happens, a request is in one toast while it waits unmuted, and nothing is left due in the past', async () => {
  const ids = fc.subarray(['a', 'b', 'c'])
  const id = fc.constantFrom('a', 'b', 'c')
  const action = fc.oneof(
    ids.map((some) => (run) => run.wait(...some)),
    ids.map((muted) => (run) => run.change({ muted })),
    id.map((one) => (run) => run.finish(one)),
    id.map((one) => (run) => run.start(one)),
    fc.nat(400_000).map((ms) => (run) => run.after(ms)),
  )
  const holds = (actions) => {
    const run = setup()
    for (const act of actions) {
      const before = run.board
      const copy = structuredClone(before)
      act(run)
      expect(before).toEqual(copy)
      const { settings, now } = run.scene
      const waiting = run.board.waits
        .map((wait) => wait.notice.sessionId)
        .filter((one) => !settings.muted.includes(one))
      const shown = run.board.toasts.flatMap(({ kind, notices }) =>
        kind === 'permission' ? notices.map((one) => one.sessionId) : [],
      )
      expect(shown.sort()).toEqual(waiting.sort())
      expect(dueAt(run.board, settings) ?? Infinity).toBeGreaterThan(now)
    }
  }
  await fc.assert(fc.property(fc.array(action, { minLength: 10, maxLength: 40 }), holds), { seed: 1, numRuns: 300 })
})

const away = { focused: false, visible: false }
test.for([
  ['no page', [], 'auto', {}, 'host'],
  ['looking', [tab('a', { ...away, permitted: true }), tab('b')], 'auto', {}, 'page:b browser:a host'],
  ['away', [tab('a', away), tab('b', { ...away, permitted: true, activeAt: 1 })], 'auto', {}, 'browser:b host page:b'],
  ['away without permission', [tab('a', away)], 'auto', {}, 'host page:a'],
  ['pinned to the host', [tab('a', { permitted: true })], 'host', {}, 'host page:a'],
  ['nothing native', [tab('a', { ...away, permitted: true })], 'host', { native: false }, 'page:a'],
])('the order of channels: %s', ([, tabs, pinned, options, order]) => {
  expect(
    routesFor(tabs, pinned, options)
      .map((route) => [route.channel, route.tab].filter(Boolean).join(':'))
      .join(' '),
  ).toBe(order)
})
