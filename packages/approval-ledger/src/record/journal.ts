// The journal holds the calls that are not in the ledger yet: one file for each, named after the run that owns it.
// A file's last whole line is the call's latest state.
import { renameSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { isMissing } from '@dsh-approvals/plugin-kit/storage'
import type { Row } from './row.ts'
import { appendLines, readObjects } from './lines.ts'
import { isAbandoned, ownedFiles, type Owner } from './owner.ts'
import { recoveredRow } from './rows.ts'

export const JOURNAL_FOLDER = 'open'
const EXTENSION = '.jsonl'

export interface Entry {
  rows: Row[]
  /** The rows are final. */
  over?: boolean
  /** The ledger's size just before they were to be appended, so that a later host can see whether they were. */
  offset?: number
}

/** This run's journal in a ledger folder. */
export class Journal {
  readonly #folder: string
  readonly #owner: Owner

  constructor(dir: string, owner: Owner) {
    this.#folder = join(dir, JOURNAL_FOLDER)
    this.#owner = owner
  }

  #file(callId: string): string {
    return join(this.#folder, `${this.#owner.name}.${callId}${EXTENSION}`)
  }

  write(callId: string, entry: Entry): void {
    this.#owner.claim()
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
    for (const file of journalFiles(this.#folder).filter((one) => this.#owner.inherits(one))) {
      const callId = file.rest.slice(0, -EXTENSION.length)
      this.#owner.claim()
      try {
        renameSync(file.path, this.#file(callId))
      } catch (error) {
        if (isMissing(error)) continue
        throw error
      }
      yield [callId, finalEntry(lastEntry(this.#file(callId)))]
    }
  }
}

const journalFiles = (folder: string) => ownedFiles(folder).filter(({ rest }) => rest.endsWith(EXTENSION))

const lastEntry = (file: string): Entry =>
  (readObjects(file).findLast(({ rows }) => Array.isArray(rows)) as Entry | undefined) ?? { rows: [] }

const finalEntry = (entry: Entry): Entry => (entry.over ? entry : { rows: entry.rows.map(recoveredRow), over: true })

/**
 * The rows of every host's calls that are not in the ledger yet, oldest first. A request that is waiting has outcome
 * null. Those of a dead host read as the next start will record them. A row can be here and in the ledger for a moment.
 */
export function readOpenRows(dir: string): Row[] {
  return journalFiles(join(dir, JOURNAL_FOLDER))
    .flatMap((file) => (isAbandoned(dir, file) ? finalEntry(lastEntry(file.path)) : lastEntry(file.path)).rows)
    .sort((a, b) => Date.parse(a.ts) - Date.parse(b.ts))
}
