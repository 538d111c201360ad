import type { Span } from '../../model/types.ts'
import { type Command, commandsOf, kindsIn, type Word } from './commands.ts'
import type { Form } from './form.ts'
import { FORMS } from './forms/index.ts'
import { decode, isQuote, type Kind, type Layer, layerOf, piecesAt } from './layer.ts'
import { matchAt } from './quoting.ts'
import type { Value } from './values.ts'
import { hiddenParts, variablesActedOn } from './visible.ts'

const MASK = '***'

/** Strings within strings are decoded this deep. */
const MAX_DEPTH = 8

const MAX_ROUNDS = 4

/** No form fits in less. */
const MIN_LENGTH = 4

let cues: [RegExp, Form[]][] | undefined

/** The forms whose cue a text holds. For most commands there is none. */
function formsFor(text: string): Form[] {
  cues ??= [...new Set(FORMS.flatMap(({ cue }) => cue ?? []))].map((cue) => [
    typeof cue === 'string' ? new RegExp(cue, 'i') : cue,
    FORMS.filter((form) => form.cue === cue),
  ])
  const forms: Form[] = []
  if (text.length >= MIN_LENGTH) for (const [cue, cued] of cues) if (cue.test(text)) forms.push(...cued)
  return forms
}

/** Whether text in double quotes or a here-document holds a substitution that is not escaped. */
const substitutes = (written: string) => /`|\$\(/.test(written.replace(/\\[^]/g, '_'))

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
          const isRun = /(?:command|cmd|script|run|system|exec\w{0,8})["']?(?: ?[:=] ?|\()$/.test(
            text.slice(Math.max(0, at - 20), at),
          )
          const expands =
            layer.expands ||
            (isScript &&
              pieces.some((piece) => text[piece.start] === '"' && substitutes(text.slice(piece.start, piece.end))))
          search(inner.text, isRun ? 'script' : kindAfter(before), expands, depth, (span) =>
            inner.locate(span).forEach(report),
          )
        }
      } else {
        const isComment = /[#/]/.test(text[at]!)
        const start = at + (isComment || text[at] === '`' ? 1 : 2)
        search(
          text.slice(start, isComment ? end : end - 1),
          isComment ? 'text' : 'script',
          false,
          depth,
          shifted(report, start),
        )
      }
      at = end - 1
    }
  }

  command.words.forEach((word, index) => searchWord(word, command.words[index - 1]))
  for (const input of [...command.input, ...command.files]) {
    if ('written' in input) searchWord(input)
    else
      search(
        text.slice(input.start, input.end),
        kindAfter(),
        layer.expands || (input.expands && substitutes(text.slice(input.start, input.end))),
        depth,
        shifted(report, input.start),
      )
  }
}

function isJson(text: string): boolean {
  try {
    return /^\s{0,9}[{[]\s{0,9}["{]/.test(text) && JSON.parse(text) !== undefined
  } catch {
    return false
  }
}

/** Where a text holds secrets, in order and without overlaps. It may be a command in any shell, a program or prose. */
export function findSecrets(text: string): Span[] {
  const found: Span[] = []
  for (const { shape } of FORMS) {
    for (let at = 0, match; shape && (match = matchAt(shape, text, at)); at = match.indices![0]![1]) {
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
  let masked = ''
  let at = 0
  for (const { start, end } of findSecrets(text)) {
    masked += text.slice(at, start) + MASK
    at = end
  }
  return masked + text.slice(at)
}

/** Replaces each secret with `***`. Hashes, paths and commands stay readable, and masking the result changes nothing. */
export function maskSecrets(text: string): string {
  // In malformed text a mask can take a stray quote with it, after which the rest reads differently.
  for (let round = 0, last; round < MAX_ROUNDS && text !== last; round++) [last, text] = [text, maskOnce(text)]
  return text
}
