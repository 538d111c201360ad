import { join } from 'node:path'
import { Problem } from '../model/problem.ts'
import { LEDGER_FILE } from '../../row.ts'
import { BlockStore } from './block-store.ts'
import { BlockBuilder, type Block, type ReadPart } from './block.ts'
import { isSame, LedgerFile, type Stamp } from './ledger-file.ts'
import { isFull, scanLines, scanRest } from './scan.ts'

/** How far indexing has come, in bytes of the ledger. */
export interface Progress {
  done: number
  total: number
}

/** The ledger at one moment. Whoever takes one closes its file. */
export interface Snapshot {
  file: LedgerFile
  blocks: Block[]
  part: ReadPart
}

/** The file does not hold what the index says it does. */
export class Stale extends Problem {
  constructor() {
    super({ en: 'The ledger was changed while it was being read. Try again.', zh: '台账在读取过程中被改动，请重试。' })
  }
}

const hasGrown = (now: Stamp, before?: Stamp) => now.identity === before?.identity && now.size > before.size

/** Keeps the blocks of one folder's ledger up to date. The last, unfinished block lives in memory only. */
export class LedgerIndex {
  /** When rows that had been read were last found gone or changed. */
  replacedAt?: number
  readonly #path: string
  readonly #store: BlockStore
  readonly #onProgress: (progress: Progress) => void
  #full: Block[] = []
  #tail = new BlockBuilder(0)
  #blocks: Block[] = []
  #stamp?: Stamp
  #opened = false
  #checks = 0

  constructor(dir: string, onProgress: (progress: Progress) => void = () => {}) {
    this.#path = join(dir, LEDGER_FILE)
    this.#store = new BlockStore(dir)
    this.#onProgress = onProgress
  }

  /** Why the index cannot be saved. */
  get unsaved(): string | undefined {
    return this.#store.failure
  }

  /** Catches up with the file. `thorough` checks all of it against the index, whatever its size and date say. */
  snapshot(thorough = false): Snapshot {
    const file = new LedgerFile(this.#path)
    try {
      if (thorough || !isSame(file.stamp, this.#stamp)) this.#refresh(file, thorough)
      const part: ReadPart = (block, name) =>
        block[name] ?? this.#store.part(block, name) ?? this.#remake(file, block)[name]
      return { file, blocks: this.#blocks, part }
    } catch (error) {
      file.close()
      throw error
    }
  }

  #refresh(file: LedgerFile, thorough: boolean): void {
    file.requireUtf8()
    const before = this.#opened ? this.#stamp : this.#store.stamp()
    this.#stamp = undefined
    const appendedOnly = !thorough && (hasGrown(file.stamp, before) || isSame(file.stamp, before))
    if (!this.#opened && appendedOnly) this.#adoptStored(file)
    const trusted = appendedOnly && this.#spotCheck(file)
    if (!trusted) this.#dropChanged(file)
    this.#opened = true
    this.#catchUp(file)

    const { end } = this.#tail.summary
    this.#blocks = [...this.#full, this.#tail.build(), ...(end < file.stamp.size ? [scanRest(file, end)] : [])]
    this.#stamp = file.stamp
    if (!trusted) this.#store.keepOnly(this.#full)
    if (this.#full.length > 0 && !(trusted && isSame(file.stamp, before))) this.#store.saveStamp(file.stamp)
  }

  #adoptStored(file: LedgerFile): void {
    for (
      let block = this.#store.summary(0);
      block && block.end <= file.stamp.size;
      block = this.#store.summary(block.end)
    ) {
      this.#push(block)
    }
  }

  /** An edit that changes a length shifts the end. One that does not is met by the block whose turn it is. */
  #spotCheck(file: LedgerFile): boolean {
    const { summary } = this.#tail
    const last = summary.end > summary.start ? summary : this.#full.at(-1)
    return [last, this.#full[this.#checks++ % this.#full.length]].every((block) => !block || file.holds(block))
  }

  #dropChanged(file: LedgerFile): void {
    const changed = this.#full.findIndex((block) => !file.holds(block))
    if (changed < 0 && file.holds(this.#tail.summary)) return
    if (changed >= 0) this.#full = this.#full.slice(0, changed)
    this.#tail = new BlockBuilder(this.#full.at(-1)?.end ?? 0)
    if (this.#opened) this.replacedAt = Date.now()
  }

  #catchUp(file: LedgerFile): void {
    for (;;) {
      const { summary } = this.#tail
      // Another process may have got here first.
      const stored = summary.lines === 0 ? this.#store.summary(summary.start) : undefined
      if (stored && file.holds(stored)) this.#push(stored)
      else {
        scanLines(file, this.#tail)
        if (!isFull(summary)) return
        const built = this.#tail.build()
        const { columns, text: _text, ...block } = built
        this.#push(this.#store.save(built) ? block : { ...block, columns })
      }
      this.#onProgress({ done: this.#tail.summary.start, total: file.stamp.size })
    }
  }

  #push(block: Block): void {
    this.#full.push(block)
    this.#tail = new BlockBuilder(block.end, this.#tail)
  }

  /** For a block whose file is gone, damaged or was never saved. */
  #remake(file: LedgerFile, block: Block): Required<Block> {
    const builder = new BlockBuilder(block.start)
    scanLines(file, builder)
    const built = builder.build()
    if (built.crc !== block.crc) throw new Stale()
    if (!this.#store.save(built)) block.columns = built.columns
    return built
  }
}
