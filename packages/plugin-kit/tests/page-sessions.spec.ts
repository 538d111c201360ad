import { expect, test, vi } from 'vitest'
import { pageSessions } from '../src/client/sessions.ts'

const store = (state) => ({ getSnapshot: () => state, subscribe: () => () => {} })
const page = (services) => pageSessions({ get: (name) => services[name] })
const rows = (a = {}, b = {}) => ({ a: { id: 'a', displayTitle: 'A', ...a }, b: { id: 'b', displayTitle: 'B', ...b } })

test.for([
  ['0.1', (open) => ({ sessions: { open, list: store({ current: 'b', byId: rows() }) } })],
  [
    '0.2',
    (openSession) => ({
      sessions: { list: store({ byId: rows({ retainedBy: {} }, { retainedBy: { mainView: 1 } }) }) },
      uiWorkspace: { openSession },
    }),
  ],
])('on DSH %s it knows the current session and opens another', async ([, services]) => {
  const open = vi.fn()
  const sessions = page(services(open))
  await sessions.loaded()
  sessions.open('a')
  expect([sessions.current(), sessions.titleOf('a'), sessions.titleOf('gone')]).toEqual(['b', 'A', undefined])
  expect([open.mock.calls, sessions.features().map(({ state }) => state)]).toEqual([[['a']], ['found', 'found']])
})

test('a DSH with neither way says so', () => {
  const sessions = page({ sessions: { list: store({ byId: rows() }) } })
  expect(sessions.features().map(({ state }) => state)).toEqual(['missing', 'missing'])
  expect(() => sessions.open('a')).toThrow('openSession')
})
