// A full disk still takes an empty file, so what must be remembered then is said in a file's name.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { OWNER_FILE, OWNER_FOLDER } from '@dsh-approvals/plugin-kit/storage'

/** Whether a change to the disk went through. */
export function attempt(write: () => void): boolean {
  try {
    write()
    return true
  } catch {
    return false
  }
}

/** False if the file cannot be made, or is there already. */
export const createEmpty = (file: string): boolean =>
  attempt(() => {
    mkdirSync(dirname(file), { recursive: true, mode: OWNER_FOLDER })
    writeFileSync(file, '', { mode: OWNER_FILE, flag: 'wx' })
  })
