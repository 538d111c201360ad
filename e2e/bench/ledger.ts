// Reading the ledger, through the tools, HTTP, the page and the command line, beside the old method.
// Options: --rows 1000,100000  --seed 2  --older 1 (the share of rows in the older plugin's shorter format)
//          --per-session 1 (rows in each session)
import { execFile } from 'node:child_process'
import { appendFileSync, rmSync, statSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { parseArgs, promisify } from 'node:util'
import { Host } from '../src/host.ts'
import { ledgerFile } from '../src/ledger.ts'
import { bash, call, escalate } from '../src/model.ts'
import { until } from '../src/until.ts'
import { writeHistory } from './ledger-history.ts'
import { median } from './quantile.ts'

const { values: options } = parseArgs({
  options: {
    rows: { type: 'string', default: '1000,100000,1000000' },
    seed: { type: 'string', default: '1' },
    older: { type: 'string', default: '0.3' },
    'per-session': { type: 'string', default: '40' },
  },
})
const RUNS = 21
const STARTS = 7
const fixture = (name: string) => join(import.meta.dirname, 'fixtures', name)
const PATCH = [
  { insert: [{ id: 'ledger-probe', name: pathToFileURL(fixture('ledger-probe.js')).href }] },
  // The history is from other workspaces, which a tool's search would otherwise pass over.
  { id: 'approval-ledger', config: { sessionGrants: { enabled: true }, tools: { scope: 'all' } } },
]
const NEW_ROW = `${JSON.stringify({ ts: new Date().toISOString(), tool: 'bash', risk: 'low', reason: 'just written' })}\n`

const SEARCHES = {
  'two Chinese characters': ['测试', '日志', '缓存', '桌面', '驱动'],
  'in most rows': ['a', 'sandbox', 'e', 'escalate', 'to'],
  'rare or absent': ['ticket-777', 'no such text', 'release-9', 'kubectl', 'app-31415'],
}

const round = (value: number) => Number(value.toFixed(value < 100 ? 1 : 0))
const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 26 })

async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await task()
  return performance.now() - start
}

async function medianOf(runs: number, measure: (run: number) => Promise<number>): Promise<number> {
  const timings: number[] = []
  for (let run = 0; run < runs; run++) timings.push(await measure(run))
  return median(timings)
}

/** Takes a whole response and keeps none of it. */
const download = (url: string) =>
  new Promise((resolve, reject) =>
    get(url, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${url}: HTTP ${response.statusCode}`))
      response.on('error', reject).on('end', resolve).resume()
    }).on('error', reject),
  )

async function oldMethod(file: string) {
  const runs: { ms: number; rssMb: number; found: number }[] = []
  while (runs.length < 3)
    runs.push(
      JSON.parse(
        (await node('--max-old-space-size=8192', fixture('read-whole-ledger.js'), file)).stdout,
      ) as (typeof runs)[0],
    )
  return { ...runs[0]!, ms: median(runs.map(({ ms }) => ms)) }
}

/** The longest stall and the most memory since it was last asked. */
const strain = async (host: Host) =>
  (await (await fetch(`${host.url}/probe/strain`)).json()) as {
    stallMs: number
    peak: number
    heap: number
    rss: number
  }

async function approve(host: Host, session: string): Promise<void> {
  await host.play(session, bash('true', escalate()))
  await host.answer(session, 'allowed-once')
  await host.api.turnEnd(session)
}

async function reads(host: Host, session: string): Promise<Record<string, number>> {
  const file = ledgerFile(host)
  async function tool(name: string, ...variants: object[]): Promise<number> {
    const calls = Array.from({ length: RUNS }, (_, run) => variants[run % variants.length])
    const step = call('time_tool', { tool: `approval_ledger_${name}`, calls, file, line: NEW_ROW })
    await host.play(session, step)
    await host.api.turnEnd(session)
    return median(JSON.parse(host.model.resultOf(step) ?? '') as number[])
  }
  const http = (path: string, ...variants: Record<string, string>[]) =>
    medianOf(RUNS, (run) => {
      appendFileSync(file, NEW_ROW)
      return timed(() =>
        download(`${host.url}${path}?${new URLSearchParams(variants[run % variants.length]).toString()}`),
      )
    })
  const panel = (...filters: Record<string, string>[]) =>
    http(
      '/api/approval-ledger/panel',
      ...filters.map((filter) => ({ ...filter, limit: '25', timeZone: 'Asia/Shanghai' })),
    )
  const filters = { tool: 'bash', outcome: 'allowed-once', since: '300d' }

  const times: Record<string, number> = {
    'tool: query': await tool('query', {}),
    'tool: query, three filters': await tool('query', filters),
    'tool: query, one session': await tool('query', { session }),
    'tool: stats': await tool('stats', {}),
    'tool: list grants': await tool('grants', {}),
    'HTTP: /data': await http('/approval-ledger/data', {}),
    'HTTP: panel data': await panel({}),
    'HTTP: panel data, three filters': await panel(filters),
    'HTTP: list grants': await http('/api/approval-ledger/state', {}),
  }
  for (const [kind, texts] of Object.entries(SEARCHES)) {
    times[`tool: search, ${kind}`] = await tool('query', ...texts.map((text) => ({ text })))
    times[`HTTP: search, ${kind}`] = await panel(...texts.map((text) => ({ text })))
  }
  return times
}

async function pageTimes(host: Host): Promise<Record<string, number>> {
  const page = await host.openPage({ path: '/approval-ledger' })
  const shown = await medianOf(5, () =>
    timed(async () => {
      await page.reload()
      await page.waitForFunction(() => document.querySelector('.al-row'))
    }),
  )
  await page.context().close()
  return { 'page: load until the records show': shown }
}

async function commandTimes(host: Host): Promise<Record<string, number>> {
  const bin = join(host.scratch.profile, 'node_modules/@dsh-approvals/approval-ledger/bin/dsh-approval-ledger.js')
  const report = join(host.scratch.root, 'report.json')
  const run = (runs: number, ...args: string[]) =>
    medianOf(runs, () => timed(() => node(bin, ...args, '--dir', ledgerFile(host, ''))))
  const times = {
    'command line: query': await run(5, 'query', '--risk', 'high'),
    'command line: stats': await run(5, 'stats'),
    'command line: search': await run(5, 'query', '--text', '测试'),
    'command line: explain': await run(5, 'explain', 'git push -f'),
    'command line: export': await run(1, 'export', '--out', report),
    'command line: verify': await run(1, 'verify', report),
    'command line: replay': await run(1, 'replay', '--full-access', 'ask'),
  }
  rmSync(report)
  return times
}

/** The two take turns, so that a busy moment costs both. */
async function addedToStart(host: Host, stock: Host): Promise<number> {
  await host.halt()
  const boot = (one: Host) => timed(() => one.boot()).finally(() => one.halt())
  return medianOf(STARTS, async () => (await boot(host)) - (await boot(stock)))
}

async function measure(rows: number, stock: Host): Promise<void> {
  const host = await Host.start({
    plugins: ['approval-ledger'],
    patch: PATCH,
    prepare: ({ home }) =>
      writeHistory(join(home, 'approval-ledger'), rows, {
        seed: Number(options.seed),
        olderShare: Number(options.older),
        perSession: Number(options['per-session']),
      }),
  })
  try {
    const file = ledgerFile(host)
    const [session, other] = [await host.newSession(), await host.newSession()]
    await approve(host, session)
    const old = await oldMethod(file)
    // What DSH itself still has to load and free is not ours.
    await sleep(2000)
    const { rss, heap } = await strain(host)
    const strains: Record<string, object> = {}
    async function during<T>(what: string, task: () => Promise<T>): Promise<T> {
      await strain(host)
      const result = await task()
      const { stallMs, peak, rss: now, heap: heapNow } = await strain(host)
      strains[what] = {
        'longest stall, ms': round(stallMs),
        'most memory added, MB': round((Math.max(peak, now) - rss) / 2 ** 20),
        // It swells and shrinks by tens of megabytes with DSH's own work, such as running the timed calls.
        "of which DSH's main heap": round((heapNow - heap) / 2 ** 20),
      }
      return result
    }

    let indexed = false
    let meanwhile = ''
    const firstMs = await during('first indexing', async () => {
      const indexing = timed(() => download(`${host.url}/approval-ledger/data`)).finally(() => (indexed = true))
      const showsProgress = async () =>
        (await (await fetch(`${host.url}/api/approval-ledger/push`)).text()).includes('"done"')
      await until('progress', async () => indexed || (await showsProgress()))
      if (!indexed) await approve(host, other)
      if (!indexed) meanwhile = ', with progress shown and an approval answered meanwhile'
      return indexing
    })
    const { counts } = (await (await fetch(`${host.url}/approval-ledger/data`)).json()) as { counts: { high: number } }
    if (counts.high !== old.found)
      throw new Error(`the index counts ${counts.high} high-risk rows, the old method ${old.found}`)

    const compared = await during('queries and searches', () => reads(host, session))
    const others = {
      'HTTP: export JSON': await during('export, JSON', () =>
        timed(() => download(`${host.url}/approval-ledger/export`)),
      ),
      'HTTP: export CSV': await during('export, CSV', () =>
        timed(() => download(`${host.url}/approval-ledger/export?format=csv`)),
      ),
      ...(await pageTimes(host)),
      ...(await commandTimes(host)),
      "added to DSH's start": await addedToStart(host, stock),
      'first read after a restart': await host.boot().then(async () => {
        await until('the routes', async () => (await fetch(`${host.url}/api/approval-ledger/state`)).ok)
        return timed(() => download(`${host.url}/approval-ledger/data`))
      }),
    }

    console.log(
      `\n${rows.toLocaleString('en')} rows, ${round(statSync(file).size / 2 ** 20)} MB. Old method: ${round(old.ms)} ms, ${round(old.rssMb)} MB.`,
    )
    console.log(`First indexing: ${round(firstMs)} ms${meanwhile}. Medians of ${RUNS}, each after a new row:`)
    console.table(
      Object.fromEntries(
        Object.entries(compared).map(([what, ms]) => [what, { ms: round(ms), 'times faster': round(old.ms / ms) }]),
      ),
    )
    console.table(strains)
    console.table(Object.fromEntries(Object.entries(others).map(([what, ms]) => [what, { ms: round(ms) }])))
  } finally {
    await host.stop()
  }
}

const stock = await Host.start({ patch: PATCH.slice(0, 1) })
try {
  await stock.halt()
  for (const rows of options.rows.split(',')) await measure(Number(rows), stock)
} finally {
  await stock.stop()
}
