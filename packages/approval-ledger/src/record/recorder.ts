import { chmodSync, statSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { OWNER_FILE, OWNER_FOLDER } from '@dsh-approvals/plugin-kit/host/files.ts'
import { LEDGER_FILE, type Row } from '../row.ts'
import { Journal, type Entry } from './journal.ts'
import { appendLines, readObjects } from './lines.ts'

/** Calls held in memory while the ledger cannot be written. Older ones stay in the journal, if that works. */
const MAX_BACKLOG = 10_000

/** An append follows its mark at once, so it lies within this distance of it, whatever other hosts write. */
const APPEND_WINDOW_BYTES = 8 * 1024 * 1024

const STICKY = 0o1000

/** Writes one ledger folder. No method throws: a failure is kept in `failure`, and the rows are tried again later. */
export class Recorder {
  /** Why the last write failed, until one succeeds. */
  failure: unknown
  readonly #dir: string
  readonly #file: string
  readonly #journal: Journal
  readonly #backlog = new Map<string, Entry>()
  #syncs = 0

  constructor(dir: string, bootId: string) {
    this.#dir = dir
    this.#file = join(dir, LEDGER_FILE)
    this.#journal = new Journal(dir, bootId)
  }

  /** Creates the ledger, closes an older one to other users, and records what dead hosts left open. */
  start(): void {
    this.#attempt(() => {
      appendLines(this.#file, [])
      this.#restrict()
      for (const [callId, entry] of this.#journal.adopt()) this.#backlog.set(callId, entry)
      this.#flush()
    })
  }

  /** Journals an open call's rows. True if that worked and the ledger will take them too. */
  note(callId: string, rows: Row[]): boolean {
    return this.#attempt(() => {
      this.#journal.write(callId, { rows })
      appendLines(this.#file, [])
      this.#flush()
    })
  }

  /** Moves a finished call's rows to the ledger. */
  commit(callId: string, rows: Row[]): void {
    const entry = { rows, over: true }
    this.#backlog.set(callId, entry)
    if (this.#attempt(() => this.#flush())) return
    this.#tryJournal(callId, this.#backlog.get(callId) ?? entry)
    const [oldest] = this.#backlog.keys()
    if (oldest !== undefined && this.#backlog.size > MAX_BACKLOG) this.#backlog.delete(oldest)
  }

  #attempt(write: () => void): boolean {
    try {
      write()
      this.failure = undefined
      return true
    } catch (error) {
      this.failure = error
      return false
    }
  }

  #flush(): void {
    for (const [callId, entry] of this.#backlog) {
      const rows = this.#unwritten(entry)
      const marked = { rows, over: true, offset: appendLines(this.#file, []) }
      this.#backlog.set(callId, marked)
      this.#tryJournal(callId, marked)
      appendLines(this.#file, rows)
      this.#syncSoon()
      this.#backlog.delete(callId)
      this.#journal.remove(callId)
    }
  }

  /** A broken journal must not keep rows out of a ledger that works. `note` reports it. */
  #tryJournal(callId: string, entry: Entry): void {
    try {
      this.#journal.write(callId, entry)
    } catch {}
  }

  /** Leaves out the rows that an interrupted attempt did get into the ledger. */
  #unwritten({ rows, offset }: Entry): Row[] {
    if (offset === undefined) return rows
    const written = new Set(readObjects(this.#file, offset, APPEND_WINDOW_BYTES).map(({ id }) => id))
    return rows.filter(({ id }) => !written.has(id))
  }

  /** Syncs to disk off the approval path. Appends made during a sync share the next one. */
  #syncSoon(): void {
    if (++this.#syncs > 1) return
    const sync = async () => {
      while (this.#syncs > 0) {
        const covered = this.#syncs
        const handle = await open(this.#file, 'r+')
        await handle.datasync().finally(() => handle.close())
        this.#syncs -= covered
      }
    }
    // The file was moved away or cannot be synced. The next append finds out whether it can still be written.
    sync().catch(() => (this.#syncs = 0))
  }

  /** dsh-approval-toast left its files readable by everyone. A home or shared temporary folder is not ours to close. */
  #restrict(): void {
    try {
      chmodSync(this.#file, OWNER_FILE)
      if (this.#dir !== homedir() && !(statSync(this.#dir).mode & STICKY)) chmodSync(this.#dir, OWNER_FOLDER)
    } catch {
      // Some file systems have no modes, and recording matters more.
    }
  }
}
