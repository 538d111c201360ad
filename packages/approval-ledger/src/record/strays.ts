import { statSync } from 'node:fs'
import { join } from 'node:path'
import type { Text } from '@dsh-approvals/risk-core'
import { LEDGER_FILE } from './row.ts'
import { EVENTS_FILE } from './events.ts'
import { readOpenRows } from './journal.ts'
import { appendLines, readObjects } from './lines.ts'
import type { Notes } from './notes.ts'

const NOTE = 'copied-ledgers'

/**
 * Copies in the history that lies in `stray`, the folder that the `ledgerDir` setting names if it is taken to the
 * letter from where DSH was started. That folder is in someone's project, so it is only read, and no grant comes along.
 */
export function copyStrayLedger(stray: string, dir: string, notes: Notes): Text | undefined {
  if (stray === dir || !statSync(join(stray, LEDGER_FILE), { throwIfNoEntry: false })?.isFile()) return undefined
  const copied = notes.read(NOTE)
  for (const name of [LEDGER_FILE, EVENTS_FILE]) {
    const file = join(stray, name)
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0
    const before = copied[file]
    if (before === size) continue
    const start = typeof before === 'number' && before < size ? before : 0
    const leftOpen = name === LEDGER_FILE && before === undefined ? readOpenRows(stray) : []
    const lines = [...readObjects(file, start, size - start), ...leftOpen.filter(({ recovered }) => recovered)]
    appendLines(
      join(dir, name),
      lines.filter((line) => 'ts' in line),
    )
    notes.write(NOTE, Object.assign(copied, { [file]: size }))
  }
  return {
    en: `The ledger is kept in ${dir}. The history that lay in ${stray} has been copied into it. That folder holds commands and is no longer used, so delete its ledger files.`,
    zh: `台账保存在 ${dir}。原先位于 ${stray} 的历史记录已复制过来。该文件夹含有命令且不再使用，请删除其中的台账文件。`,
  }
}
