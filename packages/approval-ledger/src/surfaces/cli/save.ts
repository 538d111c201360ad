import { createWriteStream, lstatSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { OWNER_FILE } from '@dsh-approvals/plugin-kit/storage'
import { Problem } from '../../read/model/problem.ts'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** The file may be an earlier report, or the ledger itself. */
function requireUnused(path: string): void {
  if (!lstatSync(path, { throwIfNoEntry: false })) return
  throw new Problem({ en: `${path} exists already. Choose another name.`, zh: `${path} 已存在，请换一个文件名。` })
}

/** Writes a draft beside `path`, and gives it that name only once all of it is on disk. */
export async function saveWhole(chunks: Generator<string, undefined>, path: string): Promise<void> {
  requireUnused(path)
  const [folder, prefix] = [dirname(path), `.${basename(path)}.partial-`]
  // A kill that cannot be caught leaves its draft behind.
  for (const name of readdirSync(folder)) {
    if (name.startsWith(prefix) && /^\d+$/.test(name.slice(prefix.length))) rmSync(join(folder, name), { force: true })
  }
  // The first chunk can wait for the index, and a signal handler would not run meanwhile.
  const first = chunks.next().value ?? ''

  const draft = join(folder, prefix + process.pid)
  function interrupt(signal: NodeJS.Signals): void {
    discard()
    process.kill(process.pid, signal)
  }
  function discard(): void {
    for (const signal of SIGNALS) process.off(signal, interrupt)
    rmSync(draft, { force: true })
  }
  for (const signal of SIGNALS) process.on(signal, interrupt)
  try {
    const stream = createWriteStream('', { fd: openSync(draft, 'wx', OWNER_FILE), flush: true })
    stream.write(first)
    await pipeline(chunks, stream)
    requireUnused(path)
    renameSync(draft, path)
  } finally {
    discard()
  }
}
