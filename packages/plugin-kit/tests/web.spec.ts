// The owner check, the pages' self-check and the window's address, with each login that DSH's source has had.
import { Context } from 'cordis-0.2'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ownerCheckOf } from '../src/web/admission.ts'
import { createHost } from '../src/dsh/host.ts'
import { addPages, canServeRoutes, pageFeatures } from '../src/web/routes.ts'
import { windowAddress } from '../src/dsh/window.ts'

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}))
afterEach(() => void vi.restoreAllMocks())

const fetch = { register: () => () => {} }
const requestRejection = ({ who }) => (who ? undefined : 401)
const admit = ({ who }) => (who ? { peer: { principal: { kind: who } } } : { rejection: 401 })
const admitAnyone = ({ who }) => (who ? { peer: {} } : { rejection: 401 })
const server = (more = {}) => ({ port: 3080, register: () => () => {}, ...more })

async function hostWith(services: object) {
  const root = new Context()
  for (const [name, value] of Object.entries(services)) root.provide(name, value)
  let host
  await root.plugin((ctx) => void (host = createHost(ctx, 'test', { retained: new Map() })))
  return host
}

test.for([
  ['requestRejection alone', { requestRejection }, ['owner']],
  ['peers without a principal', { requestRejection, admit: admitAnyone }, ['owner']],
  ['both calls', { requestRejection, admit }, ['owner', 'guest']],
  ['admit alone', { admit }, ['owner', 'guest']],
])('a login with %s lets in the owner alone', async ([, login, people]) => {
  const check = ownerCheckOf((await hostWith({ connection: Object.assign({ fetch }, login) })).ctx)
  const refusals = { owner: undefined, guest: 403 }
  expect([check({}), ...people.map((who) => check({ who }))]).toEqual([401, ...people.map((who) => refusals[who])])
})

test('a peer that cannot be told from a guest is not let in', async () => {
  const check = ownerCheckOf((await hostWith({ connection: { fetch, admit: admitAnyone } })).ctx)
  expect(() => check({ who: 'owner' })).toThrow('whether a request is from the owner')
})

const taken = () => {
  throw new Error('duplicate route')
}

test.for([
  ['no login', { connection: {}, webServer: server() }, 'found', true],
  ['a login that we can ask', { connection: { fetch, admit }, webServer: server() }, 'found', true],
  ['a login that we cannot ask', { connection: { fetch }, webServer: server() }, 'missing', true],
  ['no web server', { connection: { fetch, admit } }, 'missing', true],
  ['the path taken', { connection: { fetch, admit }, webServer: server({ register: taken }) }, 'missing', true],
  ['no connection', { webServer: server() }, 'missing', false],
])('the self-check tells whether pages and routes can be served with %s', async ([, services, page, routes]) => {
  const host = await hostWith(services)
  addPages(host, '/page', {})
  await new Promise(setImmediate)
  expect([pageFeatures(host), canServeRoutes(host)]).toMatchObject([[{ id: '/page', state: page }], routes])
})

const getOrigin = () => 'https://192.0.2.7:3080'

test.for([
  [{}, undefined],
  [{ webServer: server() }, 'http://127.0.0.1:3080/'],
  [{ webServer: server({ getOrigin }) }, 'https://192.0.2.7:3080/'],
  [
    { webServer: server({ getOrigin }), webApp: { getAdvertisedUrl: () => 'https://dsh.example/ui/' } },
    'https://dsh.example/ui/',
  ],
])('the window opens at the address that DSH gives out (%#)', async ([services, address]) => {
  expect(windowAddress(await hostWith(services))).toBe(address)
})

test('a login that fails to sign the address still leaves it to open', async () => {
  const host = await hostWith({ webServer: server() })
  host.ctx.on('webserver/entry-url', taken)
  expect([windowAddress(host), host.problems.list().length]).toEqual(['http://127.0.0.1:3080/', 1])
})
