// Full blocks are kept as files. A block depends on nothing but its stretch of the ledger and is put in place by a
// rename, so hosts and the command line share the folder with no lock. A file that is missing or damaged is made again.
import {
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { threadId } from 'node:worker_threads'
import { crc32 } from 'node:zlib'
import { causeOf } from '@dsh-approvals/plugin-kit/errors.ts'
import { OWNER_FILE, OWNER_FOLDER } from '@dsh-approvals/plugin-kit/host/files.ts'
import { CORE_VERSION } from '@dsh-approvals/risk-core'
import { sharedKind, type Block, type Body, type Summary } from './block.ts'
import type { Stamp } from './ledger-file.ts'

const INDEX_FOLDER = 'index'

/** The search text is masked, so a release with other masking starts afresh. */
const VERSION = `2-${CORE_VERSION}`
const STAMP_FILE = `${VERSION}.stamp`
const OWN_FILE = /^\d+-\d+\.(stamp|\d+\.block)(\.[\d-]+\.tmp)?$/

/** A file starts with the CRC-32 of its stretch of the ledger, then the position, length and CRC-32 of each part. */
const PARTS = ['summary', 'columns', 'text'] as const
const HEAD_WORDS = 1 + 3 * PARTS.length
const MAX_PART_BYTES = 64 * 1024 * 1024

const nameOf = (start: number) => `${VERSION}.${start}.block`

/** No method throws: reading works without the folder, only more slowly. */
export class BlockStore {
  /** Why the last file could not be saved. */
  failure?: string
  readonly #folder: string
  /** Each part is read into the same memory every time, so that a search of a large index leaves no garbage. */
  readonly #buffers = PARTS.map(() => Buffer.alloc(0))

  constructor(dir: string) {
    this.#folder = join(dir, INDEX_FOLDER)
  }

  /** True if the block is saved. */
  save({ columns, text, ...summary }: Required<Block>): boolean {
    const parts = [Buffer.from(JSON.stringify(summary)), columns, text]
    let end = 4 * HEAD_WORDS
    const head = Uint32Array.of(
      summary.crc,
      ...parts.flatMap((part) => [(end += part.length) - part.length, part.length, crc32(part)]),
    )
    return this.#write(nameOf(summary.start), [new Uint8Array(head.buffer), ...parts])
  }

  summary(start: number): Summary | undefined {
    const bytes = this.#read(start, 'summary')
    const summary = bytes && (JSON.parse(bytes.toString()) as Summary)
    return summary?.start === start ? { ...summary, kinds: summary.kinds.map(sharedKind) } : undefined
  }

  /** Good until the same part of another block is read. */
  part({ start, crc }: Summary, name: keyof Body): Buffer | undefined {
    return this.#read(start, name, crc)
  }

  /** The state of the ledger that the files were last checked against. */
  stamp(): Stamp | undefined {
    try {
      return (JSON.parse(readFileSync(join(this.#folder, STAMP_FILE), 'utf8')) as Stamp | null) ?? undefined
    } catch {
      return undefined
    }
  }

  saveStamp(stamp: Stamp): void {
    this.#write(STAMP_FILE, [Buffer.from(JSON.stringify(stamp))])
  }

  /** Deletes what was made of an earlier ledger or by another release. It holds commands, too. */
  keepOnly(blocks: Summary[]): void {
    const kept = new Set(blocks.map(({ start }) => nameOf(start)))
    try {
      for (const name of readdirSync(this.#folder)) {
        if (OWN_FILE.test(name) && !kept.has(name)) rmSync(join(this.#folder, name), { force: true })
      }
    } catch {}
  }

  #write(name: string, parts: Uint8Array[]): boolean {
    const file = join(this.#folder, name)
    const draft = `${file}.${process.pid}-${threadId}.tmp`
    try {
      mkdirSync(this.#folder, { recursive: true, mode: OWNER_FOLDER })
      parts.forEach((part, index) => writeFileSync(draft, part, { mode: OWNER_FILE, flag: index === 0 ? 'w' : 'a' }))
      renameSync(draft, file)
      this.failure = undefined
    } catch (error) {
      this.failure = causeOf(error)
    }
    return this.failure === undefined
  }

  #read(start: number, name: (typeof PARTS)[number], ledgerCrc?: number): Buffer | undefined {
    const index = PARTS.indexOf(name)
    const head = new Uint32Array(HEAD_WORDS)
    let fd: number | undefined
    try {
      fd = openSync(join(this.#folder, nameOf(start)), 'r')
      readSync(fd, head)
      const [position = 0, length = 0, crc] = head.subarray(1 + 3 * index)
      if (length === 0 || length > MAX_PART_BYTES || head[0] !== (ledgerCrc ?? head[0])) return undefined
      if (this.#buffers[index]!.length < length) this.#buffers[index] = Buffer.allocUnsafeSlow(2 * length)
      const bytes = this.#buffers[index]!.subarray(0, length)
      return readSync(fd, bytes, 0, length, position) === length && crc32(bytes) === crc ? bytes : undefined
    } catch {
      return undefined
    } finally {
      if (fd !== undefined) closeSync(fd)
    }
  }
}
