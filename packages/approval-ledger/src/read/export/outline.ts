import type { LedgerFile } from '../index/ledger-file.ts'

/** Where an array or object lies in the file, and how many arrays or objects it holds. */
export interface Member {
  start: number
  end: number
  items: number
}

const [QUOTE, BACKSLASH, SPACE] = Buffer.from('"\\ ')
const DEPTH_CHANGE = new Int8Array(256)
for (const byte of Buffer.from('{[')) DEPTH_CHANGE[byte] = 1
for (const byte of Buffer.from('}]')) DEPTH_CHANGE[byte] = -1

/** Longer than any key that is asked for. */
const MAX_KEY_LENGTH = 32

/**
 * The arrays and objects directly inside a file's JSON object, by key. Undefined unless the file ends where that
 * object does. A report can be larger than any string, so this follows its brackets and does not parse it.
 */
export function outlineOf(file: LedgerFile): Map<string, Member> | undefined {
  const members = new Map<string, Member>()
  let member: Member = { start: 0, end: 0, items: 0 }
  let [offset, depth, key] = [0, 0, '']
  let [inString, escaped, closed] = [false, false, false]
  for (const bytes of file.chunks(0, file.stamp.size)) {
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at]!
      if (inString) {
        inString = escaped || byte !== QUOTE
        escaped = !escaped && byte === BACKSLASH
        if (depth === 1 && inString && key.length < MAX_KEY_LENGTH) key += String.fromCharCode(byte)
      } else if (byte <= SPACE!) continue
      else if (closed) return undefined
      else if (byte === QUOTE) [inString, key] = [true, '']
      else if (DEPTH_CHANGE[byte] === 1) {
        if (++depth === 2) members.set(key, (member = { start: offset + at, end: 0, items: 0 }))
        else if (depth === 3) member.items++
      } else if (DEPTH_CHANGE[byte] === -1) {
        if (--depth === 1) member.end = offset + at + 1
        closed = depth <= 0
      }
    }
    offset += bytes.length
  }
  return closed ? members : undefined
}
