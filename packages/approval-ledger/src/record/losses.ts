// What a host holds only in memory dies with it. The loss that would follow is written down in a mark's name,
// and the next start turns that into a gap in the events.
import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Gap } from './events.ts'
import { attempt, createEmpty } from './marks.ts'
import { ownedFiles, type Owner } from './owner.ts'

const MARK = /^(?<from>\d+)-(?<to>\d+)-(?<rows>\d+)-(?<cause>\w+)\.lost$/

/** Records that could not be written, from and to in epoch milliseconds. */
export interface Loss {
  from: number
  to: number
  rows: number
  /** The system's error code, such as `ENOSPC`. */
  cause: string
}

export const gapOf = ({ from, to, rows, cause }: Loss): Gap => ({
  type: 'gap',
  from: new Date(from).toISOString(),
  to: new Date(to).toISOString(),
  rows: rows || undefined,
  cause,
})

export class LossMark {
  readonly #folders: string[]
  readonly #owner: Owner
  #file?: string

  /** The mark goes into the first of `folders` that takes it. */
  constructor(folders: string[], owner: Owner) {
    this.#folders = folders
    this.#owner = owner
  }

  /** Says what would be lost if the host died now. Where no folder takes even an empty file, the last mark stays. */
  set(loss: Loss | undefined): void {
    const before = this.#file
    const name = loss && `${this.#owner.name}.${loss.from}-${loss.to}-${loss.rows}-${loss.cause}.lost`
    const file = name && this.#folders.map((folder) => join(folder, name)).find((one) => place(one, before))
    if (file === before || (name && !file)) return
    this.#file = file
    if (before) attempt(() => rmSync(before, { force: true }))
  }

  /** Hands what dead hosts lost to `record`, each once. If that throws, the mark stays. */
  adopt(record: (loss: Loss) => void): void {
    for (const file of this.#folders.flatMap(ownedFiles)) {
      const { from, to, rows, cause } = MARK.exec(file.rest)?.groups ?? {}
      if (!cause || !this.#owner.inherits(file)) continue
      const ours = join(file.path, '..', `${this.#owner.name}.${file.rest}`)
      if (!attempt(() => renameSync(file.path, ours))) continue
      try {
        record({ from: Number(from), to: Number(to), rows: Number(rows), cause })
      } catch (error) {
        renameSync(ours, file.path)
        throw error
      }
      rmSync(ours)
    }
  }
}

/** A rename needs no room at all. */
const place = (file: string, earlier: string | undefined) =>
  (earlier !== undefined && attempt(() => renameSync(earlier, file))) || createEmpty(file) || existsSync(file)
