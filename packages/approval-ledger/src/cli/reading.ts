import { createWriteStream, openSync, rmSync } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { OWNER_FILE } from '@dsh-approvals/plugin-kit/host/files.ts'
import { EXPORT_FORMATS, exportChunks } from '../export/export.ts'
import { planOf } from '../export/plan.ts'
import { BadArgument, Problem } from '../problem.ts'
import { describeRecords, describeStats } from '../text/describe.ts'
import { argumentsOf, FILTER_OPTIONS, filterOf, VALUE, type Command } from './command.ts'

export const DEFAULT_LIMIT = 20
const MAX_LIMIT = 10_000

export const query: Command = {
  options: { ...FILTER_OPTIONS, limit: VALUE },
  async run(run) {
    const limit = argumentsOf(run).count('limit') ?? DEFAULT_LIMIT
    if (limit > MAX_LIMIT) {
      throw new BadArgument('limit', limit, {
        en: `at most ${MAX_LIMIT} (export has no limit)`,
        zh: `不超过 ${MAX_LIMIT}（export 没有上限）`,
      })
    }
    const filter = filterOf(run)
    const report = run.reader().report({ filter, limit })
    const { counts, records, open, health } = report
    await run.print({ counts, records, open, health }, describeRecords(report, run.audience))
    run.warn(health.problems)
  },
}

export const stats: Command = {
  options: FILTER_OPTIONS,
  async run(run) {
    const filter = filterOf(run)
    const report = run.reader().report({ filter, limit: 0 })
    const { counts, health } = report
    const by = Object.fromEntries(Object.entries(report.by).map(([name, values]) => [name, Object.fromEntries(values)]))
    await run.print(
      { counts, by, impliedSources: Object.fromEntries(report.impliedSources), health },
      describeStats(report, run.audience),
    )
    run.warn(health.problems)
  },
}

export const exportReport: Command = {
  options: { ...FILTER_OPTIONS, format: VALUE, out: VALUE },
  async run(run) {
    const given = argumentsOf(run)
    const out = given.text('out')
    const format = given.choice('format', EXPORT_FORMATS) ?? (/\.csv$/i.test(out ?? '') ? 'csv' : 'json')
    if (run.options['json'] && format !== 'json')
      throw new BadArgument('format', format, { en: 'json, with --json', zh: 'json（与 --json 同用时）' })
    const order = { format, filter: filterOf(run), plan: planOf(run.dir) }
    const chunks = exportChunks(run.reader(), order, ({ problems }) => run.warn(problems))
    if (out !== undefined) return save(chunks, out)
    for (const chunk of chunks) await run.write(chunk)
  },
}

/** Never over another file, which may be an earlier report or the ledger itself, and never half a report. */
async function save(chunks: Iterable<string>, path: string): Promise<void> {
  let fd: number
  try {
    fd = openSync(path, 'wx', OWNER_FILE)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    throw new Problem({ en: `${path} exists already. Choose another name.`, zh: `${path} 已存在，请换一个文件名。` })
  }
  await pipeline(chunks, createWriteStream('', { fd })).catch((error: unknown) => {
    rmSync(path, { force: true })
    throw error
  })
}
