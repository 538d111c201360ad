import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

export const OWNER_FILE = 0o600
export const OWNER_FOLDER = 0o700

export const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT'

/** A UTF-8 file's text without its BOM, or undefined if there is no such file. Any other failure throws. */
export function readText(file: string): string | undefined {
  if (!statSync(file, { throwIfNoEntry: false })) return undefined
  return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file))
}

/** Replaces a file in one step, for its owner only, so that no reader or crash sees half of it. */
export function replaceFile(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: OWNER_FOLDER })
  const draft = `${file}.${randomUUID()}.tmp`
  try {
    writeFileSync(draft, text, { mode: OWNER_FILE })
    renameSync(draft, file)
  } finally {
    rmSync(draft, { force: true })
  }
}
