import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import type { LedgerFile } from '../index/ledger-file.ts'

/** The hash of a file's first bytes. Appending leaves it true; any other change does not. */
export interface Digest {
  file: string
  bytes: number
  sha256: string
}

export function digestOf(file: LedgerFile, bytes = file.stamp.size): Digest {
  const hash = createHash('sha256')
  for (const chunk of file.chunks(0, bytes)) hash.update(chunk)
  return { file: basename(file.path), bytes, sha256: hash.digest('hex') }
}
