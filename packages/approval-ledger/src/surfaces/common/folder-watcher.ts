import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { GRANTS_FOLDER } from '../../policy/grants/store.ts'
import { SETTINGS_FILE } from '../../policy/grants/switch.ts'
import { EVENTS_FILE } from '../../record/events.ts'
import { JOURNAL_FOLDER } from '../../record/journal.ts'
import { LEDGER_FILE } from '../../record/row.ts'

const EVERY_MS = 1000
/** An open panel asks more often than this, even from a hidden tab. */
const IDLE_MS = 150_000

/**
 * Notices what other hosts write, for as long as a panel is open. It polls, because `fs.watch` hears nothing from
 * another machine, and loses a folder that is replaced.
 */
export class FolderWatcher {
  readonly #dir: string
  readonly #onChange: () => void
  #timer?: NodeJS.Timeout
  #wantedUntil = 0
  #seen?: string
  #closed = false

  constructor(dir: string, onChange: () => void) {
    this.#dir = dir
    this.#onChange = onChange
  }

  keepWatching(): void {
    this.#wantedUntil = Date.now() + IDLE_MS
    if (!this.#timer) this.#lookAfter(0)
  }

  close(): void {
    this.#closed = true
    clearTimeout(this.#timer)
  }

  #lookAfter(ms: number): void {
    const wanted = !this.#closed && Date.now() < this.#wantedUntil
    this.#timer = wanted ? setTimeout(() => void this.#look(), ms).unref() : undefined
  }

  async #look(): Promise<void> {
    const open = await readdir(join(this.#dir, JOURNAL_FOLDER)).catch(() => [])
    const names = [
      LEDGER_FILE,
      EVENTS_FILE,
      SETTINGS_FILE,
      GRANTS_FOLDER,
      ...open.map((name) => join(JOURNAL_FOLDER, name)),
    ]
    const stamp = (name: string) =>
      stat(join(this.#dir, name)).then(
        ({ ino, size, mtimeMs }) => `${ino} ${size} ${mtimeMs}`,
        () => '',
      )
    const seen = (await Promise.all(names.map(stamp))).join()
    // The first look counts as a change too, since one may have come just before it.
    if (seen !== this.#seen && !this.#closed) this.#onChange()
    this.#seen = seen
    this.#lookAfter(EVERY_MS)
  }
}
