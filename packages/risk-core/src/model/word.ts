import type { Span } from './types.ts'

// What cannot be known before the command runs is written into a value as one character, a marker. It then survives
// quoting, pipes and a second parse, as in `sh -c "$(curl …)"`. Markers are noncharacters, which Unicode sets aside for
// a program's own use, so no real text holds one. A call that spells one anyway is high: see `Reader.literal`.

/** The value of a variable that the call itself never set. */
export const INHERITED = '\uFDD0'
/** Text that some program prints. */
export const COMPUTED = '\uFDD1'
/** Text that comes from the network. */
export const DOWNLOADED = '\uFDD2'
/** Where bash splits an unquoted expansion into words. */
export const WORD_BREAK = '\uFDD3'

const UNKNOWN = /[\uFDD0-\uFDD2]/
const MARKERS = /[\uFDD0-\uFDD3]/g

export const withoutMarkers = (text: string): string => text.replace(MARKERS, '\uFFFD')

/** Whether some of a value is what a program prints, which could be anything. */
export const isComputed = (value: string): boolean => value.includes(COMPUTED) || value.includes(DOWNLOADED)

export const isKnown = (value: string): boolean => !UNKNOWN.test(value)

export const startsUnknown = (value: string): boolean => value[0]! >= INHERITED && value[0]! <= DOWNLOADED

/** Stands for unknown text that was made from `value`. */
export const derivedFrom = (value: string | undefined): string => (value?.includes(DOWNLOADED) ? DOWNLOADED : COMPUTED)

/** One argument, after quote removal and expansion. */
export interface Word extends Span {
  value: string
  /** As written. */
  raw: string
  /** PowerShell: it follows a comma, so it belongs to the same parameter as the word before. */
  listed: boolean
  /** It is one of several values that a variable may hold. */
  uncertain: boolean
}

/** Every word is made here: V8 reads a field quickly only from objects that are all built alike. */
export function wordAt({ start, end }: Span, raw: string, value: string, listed = false, uncertain = false): Word {
  return { value, raw, start, end, listed, uncertain }
}

export const withValue = (word: Word, value: string): Word => wordAt(word, word.raw, value)

export function joinWords(words: readonly Word[]): Word {
  if (words.length === 1) return words[0]!
  const value = words.map((word) => word.value).join(' ')
  return wordAt({ start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 }, '', value)
}

/** The character that an escape's hexadecimal digits stand for. */
export const fromHex = (digits: string): string => String.fromCodePoint(Math.min(parseInt(digits, 16), 0x10ffff))

// Node and browsers both have it, but the language's own types do not.
declare const atob: (text: string) => string

/** Decodes base64 into one character for each byte, or gives undefined. */
export function fromBase64(text: string): string | undefined {
  try {
    return atob(text)
  } catch {
    return undefined
  }
}

export type Shell = 'bash' | 'pwsh' | 'cmd'

export interface Redirect {
  writes: boolean
  /** It keeps what the file holds, as `>>` does. */
  appends: boolean
  target: Word
}
