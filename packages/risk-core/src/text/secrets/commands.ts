import type { Span } from '../../model/types.ts'
import { isQuote, type Kind, type Layer } from './layer.ts'
import { type HereDocument, matchAt } from './quoting.ts'
import { unquoted, type Value, wordEnd } from './values.ts'

export interface Word extends Value {
  /** As written, without the quotes around it. */
  text: string
  /** With those quotes. */
  written: Span
}

/** Words that stand together as a command's do. In prose or a program, they may be none. */
export interface Command {
  words: Word[]
  /** Here-documents and here-strings. */
  input: (HereDocument | Word)[]
  /** The files of its redirections. */
  files: Word[]
  /** The command that it is piped to. */
  next?: Command
}

/** A longer command is read in parts, which bounds the memory. */
const MAX_WORDS = 2000

/** Spaces, continued lines, and the punctuation of a list such as `["mysql", "-p…"]`. */
const BETWEEN_WORDS = /(?:[^\S\n]|[\\`^]\r?\n|\[(?=['"-])|(?<=['"])(?:,\s{0,40}(?=['"])|[,\]])){1,1000}/y
const REDIRECTION = /<<<|<<[-~]?|&?>>?&?|</y

function wordFrom(layer: Layer, start: number): Word {
  const { text, quoting } = layer
  const closed = quoting.endOf(start)
  const standsAlone = isQuote(text[start])
    ? /^(?:\]|,[\s'"])/.test(text.slice(closed, closed + 2))
    : /[#/]/.test(text[start]!)
  const end = closed > 0 && standsAlone ? closed : Math.max(start + 1, wordEnd(layer, start))
  const { start: from, end: to, quote } = unquoted(layer, start, end)
  return { start: from, end: to, quote, text: text.slice(from, to), written: { start, end } }
}

/** The layer's commands in order. Each is given once the one after it has been read. */
export function* commandsOf(layer: Layer): Generator<Command> {
  const { text, quoting } = layer
  let command: Command = { words: [], input: [], files: [] }
  let piped: Command | undefined
  let redirection = ''
  for (let at = 0; at <= text.length;) {
    const skipped = matchAt(BETWEEN_WORDS, text, at) ?? matchAt(REDIRECTION, text, at)
    const size = command.words.length + command.files.length + command.input.length
    if (skipped) {
      const hereDocument = quoting.hereDocuments.get(at)
      if (hereDocument) command.input.push(hereDocument)
      if (/[<>]/.test(skipped[0])) redirection = skipped[0]
      at += skipped[0].length
    } else if (at < text.length && !/[\n;&|()]/.test(text[at]!) && size < MAX_WORDS) {
      const word = wordFrom(layer, at)
      if (redirection === '<<<') command.input.push(word)
      else (redirection && !word.text.startsWith('--') ? command.files : command.words).push(word)
      redirection = ''
      at = word.written.end
    } else {
      if (size > 0) {
        if (piped) yield Object.assign(piped, { next: command })
        piped = text[at] === '|' && text[at + 1] !== '|' ? command : undefined
        if (!piped) yield command
        command = { words: [], input: [], files: [] }
      }
      redirection = ''
      if (size < MAX_WORDS) at = quoting.endOf(at) || at + 1
    }
  }
  if (piped) yield piped
}

/** A program's name without its folder and extension. */
export function programOf({ text }: Word): string {
  const name = text.length > 200 ? '' : text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1)
  return name.replace(/\.(?:exe|sh|bat|cmd|py)$/i, '').toLowerCase()
}

const RUNS_TEXT =
  /^(?:(?:ba|da|k|z|fi|a)?sh|ssh|su|eval|watch|trap|alias|at|pwsh|powershell|cmd|wsl|iex|invoke-expression|tmux|screen|parallel)$/
const SCRIPT_FILE = /\.(?:(?:ba|z)?sh|ps1|bat|cmd)$|(?:rc|profile|Makefile|Dockerfile)$/
const SETTINGS_FILE = /\.(?:env|ini|cnf|cfg|conf|properties|npmrc|pypirc)\b|credentials$/
/** These are followed by one setting, however many spaces it holds. */
const BEFORE_SETTING =
  /^(?:-e|--env|--build-arg|--set(?:-string)?|--from-literal|-var|-F|-H|--header|--data-urlencode|export|env|set|SET|-)$/

/** Tells what a command's strings and here-documents hold, given the word before the string, if any. */
export function kindsIn(command: Command): (before: Word | undefined) => Kind {
  const { words, files, next } = command
  const all = [...words, ...files, ...(next?.words ?? []), ...(next?.files ?? [])]
  const writes = (file: RegExp) => all.some((word) => !word.quote && word.text.length < 200 && file.test(word.text))
  const isWritten = /^(?:cat|echo|printf|tee|sudo)$/.test(words[0]?.text ?? '')
  const runs = all.some((word) => RUNS_TEXT.test(programOf(word)))
  const written = isWritten && writes(SETTINGS_FILE) ? 'settings' : isWritten && writes(SCRIPT_FILE) ? 'script' : 'text'
  const kind = runs ? 'script' : written
  return (before) => (before && BEFORE_SETTING.test(before.text) && !(runs && before.text === '-e') ? 'settings' : kind)
}
