import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { Problem } from '../model/problem.ts'

/** The most that one read returns, and so the longest line that can hold a row. */
export const WINDOW_BYTES = 4 * 1024 * 1024

/** Going through a file in steps of this size leaves most of the window's memory untouched. */
export const STEP_BYTES = 256 * 1024

/** Tells one state of a file from another. */
export interface Stamp {
  identity: string
  size: number
  /** When it last changed, by the date that no program can set. */
  changed: number
  /** A file's clock ticks slowly, so a write just after this look could have left the date as it was. */
  isFresh?: boolean
}

const CLOCK_TICK_MS = 50

export const isSame = (now: Stamp, before?: Stamp): boolean =>
  now.identity === before?.identity && now.size === before.size && now.changed === before.changed && !before.isFresh

/** Whether appending could explain every difference. */
export const mayHaveGrown = (now: Stamp, before: Stamp): boolean =>
  now.identity === before.identity && (now.size > before.size || isSame(now, { ...before, isFresh: false }))

let window: Buffer | undefined

/** A file as it was when opened: moving it or appending to it changes nothing here. A missing file is empty. */
export class LedgerFile {
  readonly path: string
  readonly stamp: Stamp = { identity: '', size: 0, changed: 0 }
  #fd?: number

  constructor(path: string) {
    this.path = path
    const found = statSync(path, { throwIfNoEntry: false })
    if (!found) return
    if (!found.isFile()) throw new Problem({ en: `${path} is not a regular file.`, zh: `${path} 不是普通文件。` })
    this.#fd = openSync(path, 'r')
    const { dev, ino, size, ctimeMs } = fstatSync(this.#fd, { bigint: true })
    const changed = Number(ctimeMs)
    const isFresh = Math.abs(Date.now() - changed) < CLOCK_TICK_MS
    this.stamp = { identity: `${dev}:${ino}`, size: Number(size), changed, isFresh }
  }

  get exists(): boolean {
    return this.stamp.identity !== ''
  }

  /** Up to a window of bytes. They are good until the next read of any file, which reuses the memory. */
  read(start: number, end = this.stamp.size): Buffer {
    window ??= Buffer.allocUnsafeSlow(WINDOW_BYTES)
    const length = Math.min(end, this.stamp.size, start + WINDOW_BYTES) - start
    return window.subarray(0, this.#fd === undefined || length <= 0 ? 0 : readSync(this.#fd, window, 0, length, start))
  }

  /** A stretch of any length, step by step. */
  *chunks(start: number, end: number): Generator<Buffer> {
    for (let at = start; at < Math.min(end, this.stamp.size); at += STEP_BYTES) {
      yield this.read(at, Math.min(end, at + STEP_BYTES))
    }
  }

  /** Whether its first `end` bytes have this CRC-32. */
  startsWith({ end, crc }: { end: number; crc: number }): boolean {
    if (end > this.stamp.size) return false
    let found = 0
    for (const bytes of this.chunks(0, end)) found = crc32(bytes, found)
    return found === crc
  }

  /** Refuses what Notepad calls Unicode and Windows PowerShell's `>` writes, with or without its BOM. */
  requireUtf8(): void {
    const [first = 1, second = 1, third = 0, fourth = 0] = this.read(0, 4)
    const alternates = first === 0 ? second !== 0 && third === 0 : second === 0 && fourth === 0
    if (first < 0xfe && !alternates) return
    throw new Problem({
      en: `${this.path} was saved as UTF-16, so it cannot be read. Save it as UTF-8.`,
      zh: `${this.path} 被保存为 UTF-16 编码，无法读取。请将它另存为 UTF-8。`,
    })
  }

  close(): void {
    if (this.#fd !== undefined) closeSync(this.#fd)
    this.#fd = undefined
  }
}

export function withFile<T>(path: string, use: (file: LedgerFile) => T): T {
  const file = new LedgerFile(path)
  try {
    return use(file)
  } finally {
    file.close()
  }
}
