// How long after the model's call a card is on screen: DSH's own, and ours complete with its risk.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { Host } from '../src/host.ts'
import { bash, call, escalate, type ToolCall } from '../src/model.ts'
import { median } from './quantile.ts'

const ROUNDS = 15
const TARGET_MS = 10

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('')
const source = (count: number, changedEvery = Infinity) =>
  lines(
    count,
    (index) =>
      `export const value${index} = compute(${(index + 1) % changedEvery === 0 ? -1 : index}) // 第 ${index} 项`,
  )
const write = (file_path: string, content: string) => call('write', { file_path, content, ...escalate() })

/** Every one is rejected, so none runs. */
const CASES: Record<string, () => ToolCall> = {
  'short command': () => bash('rm -rf dist && npm run build', escalate()),
  '500-line script': () =>
    bash(
      lines(500, (index) => `mkdir -p out/${index} && rm -rf out/${index}/old`),
      escalate(),
    ),
  'small edit': () =>
    call('edit', { file_path: 'a.ts', old_string: source(8), new_string: source(8, 4), ...escalate() }),
  'overwrite, 5,000 lines': () => write('large.ts', source(5000, 250)),
  'new file, 5,000 lines': () => write('new.ts', source(5000)),
}

interface Side {
  host: Host
  /** Matches the card once it is complete. */
  selector: string
}

/** Resolves with the time at which the frame that shows the selector has been painted. */
const watchFor = (page: Page, selector: string) =>
  page.evaluateHandle(
    (wanted) => ({
      painted: new Promise<number>((resolve, reject) => {
        setTimeout(reject, 30_000, new Error(`no ${wanted} appeared`))
        const watcher = new MutationObserver(() => {
          if (!document.querySelector(wanted)) return
          watcher.disconnect()
          requestAnimationFrame(() => setTimeout(() => resolve(Date.now())))
        })
        watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ['data-risk'] })
      }),
    }),
    selector,
  )

async function measure({ host, selector }: Side, sessionId: string, page: Page, one: ToolCall): Promise<number> {
  const watching = await watchFor(page, selector)
  let sentAt = 0
  await host.play(sessionId, async () => {
    // Lets the page finish drawing the user's message, as it would while a real model thinks.
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 500 })))
    sentAt = Date.now()
    return one
  })
  const paintedAt = await watching.evaluate(({ painted }) => painted)
  await host.answer(sessionId, 'rejected')
  await host.api.turnEnd(sessionId)
  await page.locator('[data-approval-key]').waitFor({ state: 'detached' })
  return paintedAt - sentAt
}

async function compare(sides: Side[], makeCall: () => ToolCall) {
  const runs = []
  for (const side of sides) {
    const sessionId = await side.host.newSession()
    const page = await side.host.openPage({ sessionId })
    await page.locator('[data-composer-seat] textarea').waitFor()
    runs.push({ side, sessionId, page, times: [] as number[] })
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { side, sessionId, page, times } of runs) times.push(await measure(side, sessionId, page, makeCall()))
  }
  for (const { page } of runs) await page.context().close()
  const [stock, ours] = runs.map(({ times }) => times) as [number[], number[]]
  const added = median(ours) - median(stock)
  return {
    'stock, ms': median(stock),
    'ours with risk, ms': median(ours),
    'added, ms': added,
    'added to the first card, ms': ours[0]! - stock[0]!,
    [`within ${TARGET_MS} ms`]: added <= TARGET_MS,
  }
}

const sides: Side[] = []
try {
  for (const [plugins, selector] of [
    [[], '[data-approval-key]'],
    [['approval-note-card', 'why-reject-me'], '[data-approval-key]:is([data-risk="medium"], [data-risk="high"])'],
  ] as const) {
    const host = await Host.start({ plugins: [...plugins] })
    sides.push({ host, selector })
    writeFileSync(join(host.scratch.workspace, 'large.ts'), source(5000))
  }
  const table: Record<string, object> = {}
  for (const [name, makeCall] of Object.entries(CASES)) table[name] = await compare(sides, makeCall)
  console.log(`From the model's call to the painted card: medians of ${ROUNDS}, the two hosts taking turns`)
  console.table(table)
} finally {
  for (const { host } of sides) await host.stop()
}
