import type { Span } from '../../model/types.ts'
import { type Command, commandsOf, kindsIn, type Word } from './commands.ts'
import type { Form } from './form.ts'
import { FORMS } from './forms/index.ts'
import { decode, isQuote, type Kind, type Layer, layerOf, piecesAt } from './layer.ts'
import { matchAt } from './quoting.ts'
import type { Value } from './values.ts'
import { hiddenParts, variablesActedOn } from './visible.ts'

const MASK = '***'

/** Far above any text that is stored or shown, and low enough that the worst one takes a fraction of a second. */
export const MAX_MASKED_LENGTH = 64 * 1024

/** Strings within strings are decoded this deep. */
const MAX_DEPTH = 8

const MAX_SECRET_LENGTH = 8192

const MAX_ROUNDS = 4

/** No form fits in less. */
const MIN_LENGTH = 4

const SHAPES = FORMS.flatMap(({ shape }) => shape ?? [])

function compileCues() {
  const cues = [...new Set(FORMS.flatMap(({ cue }) => cue ?? []))]
  const each = cues.map((cue) => ({
    pattern: typeof cue === 'string' ? new RegExp(cue, 'i') : cue,
    forms: FORMS.filter((form) => form.cue === cue),
  }))
  const any = new RegExp(cues.filter((cue) => typeof cue === 'string').join('|'), 'i')
  return { any, each, others: each.filter((_, index) => typeof cues[index] !== 'string') }
}
let cues: ReturnType<typeof compileCues> | undefined

/** The forms whose cue a text holds. For most commands there is none, and one test of all the cues together says so. */
function formsFor(text: string): Form[] {
  if (text.length < MIN_LENGTH) return []
  const { any, each, others } = (cues ??= compileCues())
  const found: Form[] = []
  for (const { pattern, forms } of any.test(text) ? each : others) if (pattern.test(text)) found.push(...forms)
  return found
}

/** Whether text in double quotes or a here-document holds a substitution that is not escaped. */
const substitutes = (written: string) => /`|\$\(/.test(written.replace(/\\[^]/g, '_'))

const BEFORE_COMMAND = /(?:command|cmd|script|run|system|exec\w{0,8})["']?(?: ?[:=] ?|\()$/

const isTiny = ({ words, input, files }: Command) =>
  words.length === 1 && words[0]!.text.length < MIN_LENGTH && input.length + files.length === 0

type Report = (span: Span) => void

const shifted =
  (report: Report, by: number): Report =>
  ({ start, end }) =>
    report({ start: start + by, end: end + by })

/** Reports the secrets of one layer, and then of the layers within it. */
function search(text: string, kind: Kind, expands: boolean, depth: number, report: Report): void {
  const forms = depth > MAX_DEPTH ? [] : formsFor(text)
  if (forms.length === 0) return
  const layer = layerOf(text, text.startsWith('#!') ? 'script' : kind, expands)
  let actedOn: Set<string> | undefined
  const hide = (value: Value) => {
    const mayBeActedOn =
      value.name !== undefined && /^[a-z./~][a-z_./-]*(?: |$)/.test(text.slice(value.start, value.end))
    if (mayBeActedOn && (actedOn ??= variablesActedOn(text)).has(value.name!)) return
    for (const part of hiddenParts(layer, value)) if (part.end > part.start) report(part)
  }
  for (const { inLayer } of forms) for (const value of inLayer?.(layer) ?? []) hide(value)
  for (const command of commandsOf(layer)) {
    if (isTiny(command) && (!command.next || isTiny(command.next))) continue
    for (const { inCommand } of forms) for (const value of inCommand?.(command, layer) ?? []) hide(value)
    searchEnclosed(layer, command, depth + 1, report)
  }
}

/** Searches a command's strings, substitutions, comments and here-documents. */
function searchEnclosed(layer: Layer, command: Command, depth: number, report: Report): void {
  const { text, quoting } = layer
  let kinds: ReturnType<typeof kindsIn> | undefined
  const kindAfter = (before?: Word) => (kinds ??= kindsIn(command))(before)
  const isScript = layer.kind === 'script'
  const prints = /^(?:printf|echo)$/.test(command.words[0]?.text ?? '')

  function searchWord({ written }: Word, before?: Word) {
    for (let at = written.start; at < written.end; at++) {
      let end = quoting.endOf(at)
      if (end === 0) continue
      if (isQuote(text[at])) {
        const pieces = piecesAt(layer, at)
        end = pieces.at(-1)!.end
        if (formsFor(text.slice(at, end)).length > 0) {
          // A string that follows punctuation is a program's or JSON's, and has its escapes.
          const inCode = /[:(,[=] ?$/.test(text.slice(Math.max(0, at - 2), at)) && !quoting.isPowerShell
          const inner = decode(layer, pieces, prints || inCode)
          const isRun = BEFORE_COMMAND.test(text.slice(Math.max(0, at - 20), at))
          const runsIn = ({ start, end: stop }: Span) => text[start] === '"' && substitutes(text.slice(start, stop))
          const expands = layer.expands || (isScript && pieces.some(runsIn))
          const located: Report = (span) => inner.locate(span).forEach(report)
          search(inner.text, isRun ? 'script' : kindAfter(before), expands, depth, located)
        }
      } else {
        const isComment = /[#/]/.test(text[at]!)
        const start = at + (isComment || text[at] === '`' ? 1 : 2)
        const inner = text.slice(start, isComment ? end : end - 1)
        search(inner, isComment ? 'text' : 'script', false, depth, shifted(report, start))
      }
      at = end - 1
    }
  }

  command.words.forEach((word, index) => searchWord(word, command.words[index - 1]))
  for (const input of [...command.input, ...command.files]) {
    if ('written' in input) searchWord(input)
    else {
      const body = text.slice(input.start, input.end)
      const expands = layer.expands || (input.expands && substitutes(body))
      search(body, kindAfter(), expands, depth, shifted(report, input.start))
    }
  }
}

function isJson(text: string): boolean {
  try {
    return /^\s{0,9}[{[]\s{0,9}["{]/.test(text) && JSON.parse(text) !== undefined
  } catch {
    return false
  }
}

/**
 * Where a text holds secrets, in order and without overlaps. It may be a command in any shell, a program or prose.
 * Past the limit, all counts as secret from the start of the line that the limit cuts.
 */
export function findSecrets(whole: string): Span[] {
  const isLong = whole.length > MAX_MASKED_LENGTH
  const text = isLong ? whole.slice(0, MAX_MASKED_LENGTH) : whole
  const unread = Math.max(text.lastIndexOf('\n') + 1, MAX_MASKED_LENGTH - MAX_SECRET_LENGTH)
  const found: Span[] = isLong ? [{ start: unread, end: whole.length }] : []
  for (const shape of SHAPES) {
    for (let at = 0, match; (match = matchAt(shape, text, at)); at = match.indices![0]![1]) {
      const [start, end] = match.indices!.findLast(Boolean)!
      found.push({ start, end })
    }
  }
  search(text, isJson(text) ? 'text' : 'script', false, 0, (span) => found.push(span))
  const merged: Span[] = []
  for (const span of found.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1)
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end)
    else merged.push(span)
  }
  return merged
}

function maskOnce(text: string): string {
  const found = findSecrets(text)
  const kept = found.map(({ start }, index) => text.slice(found[index - 1]?.end ?? 0, start) + MASK)
  return kept.join('') + text.slice(found.at(-1)?.end ?? 0)
}

/** Replaces each secret with `***`. Hashes, paths and commands stay readable, and masking the result changes nothing. */
export function maskSecrets(text: string): string {
  // In malformed text a mask can take a stray quote with it, after which the rest reads differently.
  for (let round = 0, last; round < MAX_ROUNDS && text !== last; round++) [last, text] = [text, maskOnce(text)]
  return text
}
