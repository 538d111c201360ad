import type { Command } from './commands.ts'
import type { Layer } from './layer.ts'
import { matchAt } from './quoting.ts'
import type { Value } from './values.ts'

/** One way in which secrets are written. */
export interface Form {
  name: string
  /** What every text with this form holds. A string is a pattern in any case. Other text is not searched for it. */
  cue?: string | Pick<RegExp, 'test'>
  /** Finds it by its shape alone, whatever the quoting. The group that matched is secret, or else the whole match. */
  shape?: RegExp
  inLayer?: (layer: Layer) => Iterable<Value>
  inCommand?: (command: Command, layer: Layer) => Iterable<Value>
  /** Examples, one to a line, with `«»` around what must be hidden and `⏎` for a line end. */
  masks: string
  /** Examples that must stay as they are. */
  leaves: string
}

export type Read = (layer: Layer, at: number, lead: RegExpExecArray) => Value | Value[] | undefined

/** Finds the value after each match of `lead`, a global pattern. One inside a string is left to that string's layer. */
export const after = (lead: RegExp, read: Read) =>
  function* (layer: Layer): Generator<Value> {
    for (let at = 0, found; (found = matchAt(lead, layer.text, at));) {
      at = found.index + found[0].length
      if (layer.quoting.isInside(at)) continue
      for (const value of [read(layer, at, found) ?? []].flat()) {
        yield value
        at = Math.max(at, value.end)
      }
    }
  }

/** Finds what each match of `pattern`, which has the flags `dg`, captures. */
export const captured = (pattern: RegExp) =>
  function* ({ text, quoting, kind }: Layer): Generator<Value> {
    for (let at = 0, found; (found = matchAt(pattern, text, at));) {
      const [start, end] = found.indices!.slice(1).find(Boolean)!
      at = quoting.isInside(start) ? start : end
      if (at === end && !(kind === 'script' && quoting.isInside(end)))
        yield { start, end, crossesOperators: kind === 'script' }
    }
  }

export const r = String.raw

/** One pattern from named alternatives. */
export const either = (parts: Record<string, string>): string => `(?:${Object.values(parts).join('|')})`

/** The first characters of a value, which are enough to tell what it is. */
export const preview = ({ text }: Layer, { start, end }: Value): string => text.slice(start, Math.min(end, start + 200))

/** What precedes `at`, back to the last `boundary` and at most `length` characters. */
export const tail = (text: string, at: number, length: number, boundary: RegExp | string): string =>
  text
    .slice(Math.max(0, at - length), at)
    .split(boundary)
    .at(-1)!
