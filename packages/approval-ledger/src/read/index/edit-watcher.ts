import { watch, type FSWatcher } from 'node:fs'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import { mayHaveGrown, STEP_BYTES, withFile, type LedgerFile, type Stamp } from './ledger-file.ts'

interface Prefix {
  end: number
  crc: number
}

/**
 * Finds edits in a ledger that is too long to check before each answer. An edit that keeps the length and is followed
 * by an append looks like the append alone. So this watches each write, and also checks the file between answers.
 */
export class EditWatcher {
  readonly #onEdit: () => void
  #suspect = false
  #watcher?: FSWatcher
  #stamp?: Stamp
  #unchecked?: Prefix
  #checking = false

  constructor(onEdit: () => void) {
    this.#onEdit = onEdit
  }

  /** Whether an edit has been seen since this was last asked. */
  takeSuspicion(): boolean {
    const suspect = this.#suspect
    this.#suspect = false
    return suspect
  }

  /** `unchecked` is what the index holds, if the file was only assumed to begin with it. */
  follow({ path, stamp }: LedgerFile, unchecked?: Prefix): void {
    if (stamp.identity !== this.#stamp?.identity) this.#watch(path)
    this.#stamp = stamp
    this.#unchecked = unchecked ?? this.#unchecked
    if (!this.#checking) void this.#check(path)
  }

  #found(): void {
    this.#suspect = true
    this.#onEdit()
  }

  /** Not every file system can be watched. */
  #watch(path: string): void {
    this.#watcher?.close()
    try {
      this.#watcher = watch(path, { persistent: false }, () => {
        try {
          const before = this.#stamp!
          this.#stamp = withFile(path, (file) => file.stamp)
          if (mayHaveGrown(this.#stamp, before)) return
        } catch {}
        this.#found()
      }).on('error', () => {})
    } catch {}
  }

  async #check(path: string): Promise<void> {
    this.#checking = true
    for (let prefix; (prefix = this.#unchecked);) {
      this.#unchecked = undefined
      if ((await crcOf(path, prefix.end).catch(() => undefined)) !== prefix.crc) this.#found()
    }
    this.#checking = false
  }
}

async function crcOf(path: string, end: number): Promise<number> {
  let crc = 0
  for (let at = 0; at < end; at += STEP_BYTES) {
    await nextTurn()
    crc = withFile(path, (file) => crc32(file.read(at, Math.min(end, at + STEP_BYTES)), crc))
  }
  return crc
}
