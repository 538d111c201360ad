// What the plugins need of a host, on both DSH lines. The 0.2 side is the real host reshaped by a fixture.
import { request } from 'node:http'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { Host } from '../src/host.ts'
import { linesOf, rowsFor } from '../src/ledger.ts'
import { bash, call, escalate } from '../src/model.ts'
import { PLUGINS } from '../src/tarballs.ts'
import { until } from '../src/until.ts'
import { fixtureRow, inWorkspace, makeBuildFolder, turn } from './support.ts'

const LOGIN = { cookie: 'login=owner' }
const PATHS = [
  ...PLUGINS.map((name) => `/api/${name}/status`),
  '/approval-ledger',
  '/approval-ledger/data',
  '/approval-ledger/export',
]

describe.each(['0.1', '0.2'])('on the %s dialect', (line) => {
  const config = { mode: 'gate', gate: { action: 'ask', fullAccess: 'ask' } }
  let host: Host
  beforeAll(async () => {
    const dialect = line === '0.2' ? [fixtureRow('dialect-0.2')] : []
    host = await Host.start({ plugins: PLUGINS, patch: [{ id: 'approval-ledger', config }, ...dialect] })
    for (const path of PATHS) await until(path, async () => (await statusOf(path, LOGIN)) === 200)
  })
  afterAll(() => host?.stop())

  // `fetch` will not send a Host header of our choosing.
  const statusOf = (path: string, headers = {}, method = 'GET') =>
    new Promise((resolve, reject) => {
      request(host.url + path, { headers, method }, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end()
    })
  const post = (path: string, body: string, type = 'application/json') =>
    fetch(host.url + path, { method: 'POST', headers: { ...LOGIN, 'content-type': type }, body })

  test.each(PATHS)('%s refuses a stranger', async (path) => {
    expect(await statusOf(path, { ...LOGIN, 'sec-fetch-site': 'cross-site' })).toBe(403)
    if (line === '0.2') expect(await statusOf(path)).toBe(401)
    else {
      expect(await statusOf(path, { host: 'rebound.example' })).toBe(403)
      expect(await statusOf(path, { origin: 'http://127.0.0.1:1' })).toBe(403)
      expect(await statusOf(path, { origin: 'null' })).toBe(403)
    }
    expect(await statusOf(path, LOGIN, 'DELETE')).toBeOneOf([404, 405])
  })

  test("routes under /api go through DSH's login where there is one, and are never cached", async () => {
    const { headers } = await fetch(host.url + PATHS[0], { headers: LOGIN })
    expect([headers.get('x-served-by'), headers.get('cache-control')]).toEqual([
      line === '0.2' ? 'connection.fetch' : null,
      'no-store',
    ])
  })

  test('a body that is a form, broken or huge is refused with the cause', async () => {
    const path = '/api/dsh-why-reject-me/reason'
    expect((await post(path, '{}', 'text/plain')).status).toBe(415)
    expect(await (await post(path, '{')).json()).toEqual({ ok: false, error: 'invalid JSON body' })
    expect((await post(path, JSON.stringify({ reason: 'x'.repeat(300_000) }))).status).toBe(413)
  })

  test('the gate asks once, and a reason reaches the model and the ledger', async () => {
    makeBuildFolder(host)
    const sessionId = await host.newSession()
    const asked = bash('rm -rf build', escalate())
    await host.play(sessionId, asked)
    await host.api.asked(sessionId)
    await post(
      '/api/dsh-why-reject-me/reason',
      JSON.stringify({ sessionId, callId: asked.id, reason: 'keep the build' }),
    )
    await host.answer(sessionId, 'rejected')
    await host.api.turnEnd(sessionId)
    expect(inWorkspace(host, 'build')).toBe(true)
    expect(host.model.resultOf(asked)).toContain('keep the build')
    expect(rowsFor(host, asked)).toMatchObject([
      { risk: 'high', source: 'manual', feedback: { text: 'keep the build' } },
    ])
  })

  test('a refusal nested in Code Mode reaches the model in a message that the log accepts', async () => {
    const session = await host.newSession({ agentPreset: 'code' })
    await host.api.command(session, '/permission danger-full-access')
    const code = `await tools.bash({ command: ['rm', '-rf', 'build'].join(' '), description: 'x' }).catch(() => {})`
    await turn(host, session, [call('run_code', { code, description: 'program' })])
    expect(host.api.events(session, 'user/message').map(({ data }) => data.source)).toContainEqual({
      kind: 'approval-ledger',
    })
    expect(JSON.stringify(host.model.messages(session))).toContain('Blocked by policy')
  })

  test('the agent tools and the slash command answer', async () => {
    const session = await host.newSession()
    const query = call('approval_ledger_query', {})
    await turn(host, session, [query])
    expect(host.model.resultOf(query)).toContain('rm -rf build')
    expect(await host.api.command(session, '/approvals')).toMatchObject({ kind: 'success' })
  })

  if (line === '0.2') {
    test("a relative path is judged from the session's current directory", async () => {
      const session = await host.newSession()
      const cd = join(host.scratch.home, 'profiles')
      const relative = bash('touch harmless')
      expect(await turn(host, session, [call('working_directory', { cd }), relative], 'rejected')).toBe(1)
      expect(rowsFor(host, relative)).toMatchObject([{ risk: 'high', cwd: cd, workspace: host.scratch.workspace }])
    })

    test("another listener's cancel is passed on, not turned into a question", async () => {
      const rows = linesOf(host).length
      expect(await turn(host, await host.newSession(), [bash('rm -rf build', { description: 'cancel' })])).toBe(0)
      expect(linesOf(host)).toHaveLength(rows)
    })
  }

  test.each(PLUGINS)('the self-check of %s finds every host feature', async (name) => {
    const status = await (await fetch(`${host.url}/api/${name}/status`, { headers: LOGIN })).json()
    expect(status.features.filter(({ state }) => state !== 'found')).toEqual([])
    expect(status.problems.filter(({ en }) => !en.includes('cannot show system notifications'))).toEqual([])
  })
})
