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
import { COLUMNS, sharedKind, type Block, type Column, type Columns, type Summary } from './block.ts'
import type { Stamp } from './ledger-file.ts'

export const INDEX_FOLDER = 'index'

/** The search text is masked, so a release with other masking starts afresh. */
const VERSION = `1-${CORE_VERSION}`
const STAMP_FILE = `${VERSION}.stamp`
const OWN_FILE = /^\d+-\d+\.(stamp|\d+\.block)(\.[\d-]+\.tmp)?$/

/** A file starts with the length and CRC-32 of each part, then the ledger's CRC-32 for the stretch. */
const PARTS = ['summary', 'columns', 'text'] as const
const HEAD_BYTES = 8 * PARTS.length + 4
const MAX_PART_BYTES = 64 * 1024 * 1024

const nameOf = (start: number) => `${VERSION}.${start}.block`
const columnNames = Object.keys(COLUMNS) as Column[]

let textBuffer = Buffer.alloc(0)

/** No method throws: reading works without the folder, only more slowly. */
export class BlockStore {
  /** Why the last file could not be saved. */
  failure?: string
  readonly #folder: string

  constructor(dir: string) {
    this.#folder = join(dir, INDEX_FOLDER)
  }

  save(block: Block, text: Buffer): void {
    const summary = Buffer.from(
      JSON.stringify({ ...block, ...Object.fromEntries(columnNames.map((name) => [name, undefined])) }),
    )
    const parts = [
      summary,
      Buffer.concat(
        columnNames.map((name) => new Uint8Array(block[name].buffer, block[name].byteOffset, block[name].byteLength)),
      ),
      text,
    ]
    const head = Uint32Array.from([...parts.flatMap((part) => [part.length, crc32(part)]), block.crc])
    this.#write(nameOf(block.start), [new Uint8Array(head.buffer), ...parts])
  }

  load(start: number): Block | undefined {
    return this.#reading(start, (part) => {
      const summary = JSON.parse(part('summary').toString()) as Summary
      const { buffer } = part('columns')
      let at = 0
      const columns = columnNames.map((name) => {
        const column = new COLUMNS[name](buffer as ArrayBuffer, at, summary.rows)
        at += column.byteLength
        return [name, column]
      })
      return summary.start === start
        ? { ...summary, kinds: summary.kinds.map(sharedKind), ...(Object.fromEntries(columns) as Columns) }
        : undefined
    })
  }

  /** A block's search text, good until the next call. */
  text(block: Block): Buffer | undefined {
    const reused = (length: number) => {
      if (textBuffer.length < length) textBuffer = Buffer.allocUnsafeSlow(2 * length)
      return textBuffer.subarray(0, length)
    }
    return this.#reading(block.start, (part, crc) => (crc === block.crc ? part('text', reused) : undefined))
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
  keepOnly(blocks: Block[]): void {
    const kept = new Set(blocks.map(({ start }) => nameOf(start)))
    try {
      for (const name of readdirSync(this.#folder)) {
        if (OWN_FILE.test(name) && !kept.has(name)) rmSync(join(this.#folder, name), { force: true })
      }
    } catch {}
  }

  #write(name: string, parts: Uint8Array[]): void {
    const file = join(this.#folder, name)
    const draft = `${file}.${process.pid}-${threadId}.tmp`
    try {
      mkdirSync(this.#folder, { recursive: true, mode: OWNER_FOLDER })
      for (const [index, part] of parts.entries())
        writeFileSync(draft, part, { mode: OWNER_FILE, flag: index === 0 ? 'w' : 'a' })
      renameSync(draft, file)
      this.failure = undefined
    } catch (error) {
      this.failure = causeOf(error)
    }
  }

  #reading<T>(
    start: number,
    use: (part: (name: (typeof PARTS)[number], allocate?: (length: number) => Buffer) => Buffer, crc?: number) => T,
  ): T | undefined {
    let fd: number | undefined
    try {
      const opened = (fd = openSync(join(this.#folder, nameOf(start)), 'r'))
      const head = new Uint32Array(HEAD_BYTES / 4)
      if (readSync(opened, head) < HEAD_BYTES) return undefined
      return use((name, allocate = (length) => Buffer.allocUnsafeSlow(length)) => {
        const index = PARTS.indexOf(name)
        const [length = 0, crc] = head.subarray(2 * index)
        let at = HEAD_BYTES
        for (let before = 0; before < index; before++) at += head[2 * before]!
        const bytes = allocate(Math.min(length, MAX_PART_BYTES))
        if (readSync(opened, bytes, 0, bytes.length, at) < length || crc32(bytes) !== crc) throw new Error('damaged')
        return bytes
      }, head.at(-1))
    } catch {
      return undefined
    } finally {
      if (fd !== undefined) closeSync(fd)
    }
  }
}
