// The journal holds the calls that are not in the ledger yet: one file for each, named after the host process that
// owns it. A file's last whole line is the call's latest state.
import { hash } from 'node:crypto'
import { readdirSync, renameSync, statSync, unlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { isMissing } from '@dsh-approvals/plugin-kit/host/files.ts'
import type { Row } from '../row.ts'
import { appendLines, readObjects } from './lines.ts'
import { recoveredRow } from './rows.ts'

export const JOURNAL_FOLDER = 'open'

/** A process id says nothing about another machine, so its files must also have lain this long. */
const FOREIGN_GRACE_MS = 24 * 3_600_000

const FILE_NAME = /^(?<machine>\w+)\.(?<pid>\d+)\.(?<boot>[\w-]+)\.(?<call>[\w-]+)\.jsonl$/

export interface Entry {
  rows: Row[]
  /** The rows are final. */
  over?: boolean
  /** The ledger's size just before they were to be appended, so that a later host can see whether they were. */
  offset?: number
}

const machine = () => hash('sha256', hostname()).slice(0, 8)

/** This process's journal in a ledger folder. */
export class Journal {
  readonly #folder: string
  readonly #bootId: string
  readonly #prefix: string

  constructor(dir: string, bootId: string) {
    this.#folder = join(dir, JOURNAL_FOLDER)
    this.#bootId = bootId
    this.#prefix = `${machine()}.${process.pid}.${bootId}`
  }

  #file(callId: string): string {
    return join(this.#folder, `${this.#prefix}.${callId}.jsonl`)
  }

  write(callId: string, entry: Entry): void {
    appendLines(this.#file(callId), [entry])
  }

  remove(callId: string): void {
    try {
      unlinkSync(this.#file(callId))
    } catch {
      // It was never written, or it is locked. Whoever adopts it will find its rows in the ledger.
    }
  }

  /** Takes over the calls of dead hosts. Only one host's rename can succeed, so each is taken exactly once. */
  *adopt(): Generator<[callId: string, entry: Entry]> {
    for (const { path, owner, callId } of journalFiles(this.#folder)) {
      // In a container every start has the same process id.
      const earlierSelf = owner.pid === process.pid && owner.machine === machine() && owner.boot !== this.#bootId
      if (!earlierSelf && !isAbandoned(path, owner)) continue
      try {
        renameSync(path, this.#file(callId))
      } catch (error) {
        if (isMissing(error)) continue
        throw error
      }
      yield [callId, finalEntry(lastEntry(this.#file(callId)))]
    }
  }
}

interface Owner {
  machine: string
  pid: number
  boot: string
}

function journalFiles(folder: string): { path: string; owner: Owner; callId: string }[] {
  if (!statSync(folder, { throwIfNoEntry: false })) return []
  return readdirSync(folder).flatMap((name) => {
    const { machine: on, pid, boot, call } = FILE_NAME.exec(name)?.groups ?? {}
    return on && boot && call
      ? [{ path: join(folder, name), owner: { machine: on, pid: Number(pid), boot }, callId: call }]
      : []
  })
}

function isAbandoned(path: string, owner: Owner): boolean {
  if (owner.machine !== machine()) {
    return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()) > FOREIGN_GRACE_MS
  }
  try {
    process.kill(owner.pid, 0)
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}

const lastEntry = (file: string): Entry =>
  (readObjects(file).findLast(({ rows }) => Array.isArray(rows)) as Entry | undefined) ?? { rows: [] }

const finalEntry = (entry: Entry): Entry => (entry.over ? entry : { rows: entry.rows.map(recoveredRow), over: true })

/**
 * The rows of every host's calls that are not in the ledger yet, oldest first. A request that is waiting has outcome
 * null. Those of a dead host read as the next start will record them. A row can be here and in the ledger for a moment.
 */
export function readOpenRows(dir: string): Row[] {
  return journalFiles(join(dir, JOURNAL_FOLDER))
    .flatMap(({ path, owner }) => (isAbandoned(path, owner) ? finalEntry(lastEntry(path)) : lastEntry(path)).rows)
    .sort((a, b) => Date.parse(a.ts) - Date.parse(b.ts))
}
