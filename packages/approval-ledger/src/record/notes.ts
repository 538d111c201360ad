import { join } from 'node:path'
import { readText, replaceFile } from '@dsh-approvals/plugin-kit/storage'
import { parseObject } from './lines.ts'

/**
 * What must be remembered even when the ledger's folder moves or cannot be written: one small JSON file for each
 * subject, under DSH's home.
 */
export class Notes {
  readonly dir: string

  constructor(home: string) {
    this.dir = join(home, 'storages', 'approval-ledger')
  }

  /** Empty when there is no such note, or it is damaged. */
  read(subject: string): Record<string, unknown> {
    try {
      return parseObject(readText(join(this.dir, `${subject}.json`)) ?? '') ?? {}
    } catch {
      return {}
    }
  }

  write(subject: string, note: Record<string, unknown>): void {
    replaceFile(join(this.dir, `${subject}.json`), `${JSON.stringify(note)}\n`)
  }
}
