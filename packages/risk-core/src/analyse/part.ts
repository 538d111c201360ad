// What one command does, by its program's definition.
import type { Change, ChangeKind } from '../model/analysis.ts'
import { COMPUTED, DOWNLOADED, type Word, isKnown } from '../model/word.ts'
import type { Command } from '../parse/command.ts'
import type { Option } from '../parse/options.ts'
import { STEERING_VARIABLE } from '../paths/environment.ts'
import type { KnownProgram } from '../programs/index.ts'
import type { Changes, Program } from '../programs/support/program.ts'
import { mayFit, surelyFits } from '../programs/support/shape.ts'

/** One command of a call. */
export interface Part {
  command: Command
  program: KnownProgram
  changes: Change[]
  /** The files that it runs, whose contents the call does not show. */
  filesRun: readonly Word[]
  /** Its program, with these arguments, provably changes nothing. Files that it writes are judged apart. */
  readOnly: boolean
  /** Its program contacts a host that its arguments name. */
  connects: boolean
}

/** A program named by a path is only the familiar one when the path is the system's. */
const SYSTEM_PROGRAM = /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin\/|c:[\\/]windows[\\/]system32[\\/])?[^\\/]*$/i

/** Nothing about how the command is started makes it other than what its name says. */
export const startsPlainly = ({ program, name, words, assignments }: Command): boolean =>
  (program === name || (SYSTEM_PROGRAM.test(program) && !/\.(?:cmd|bat)$|@/i.test(program))) &&
  !words[0]?.raw.includes('$') &&
  !assignments.some(({ value }) => STEERING_VARIABLE.test(value))

/** An argument that the call computes could turn out to be an option. */
const mayBeOption = ({ value, uncertain }: Word) =>
  value[0] === COMPUTED ||
  value[0] === DOWNLOADED ||
  (value[0] === '-' && !isKnown(value) && !isKnown(value.split('=', 1)[0]!)) ||
  (uncertain && !/[./]/.test(value))

/** Only plain words come before `--help`, so it is no option's value. */
const endsInHelp = ({ args, parsed }: Command) =>
  args.at(-1)?.value === '--help' &&
  parsed.inner.length === 0 &&
  args.slice(0, -1).every(({ value }) => /^\w[\w:-]*$/.test(value))

export function onlyReads(command: Command, { readOnly, help }: Program): boolean {
  if (command.words.length === 0 || readOnly === true) return true
  if (help !== undefined && endsInHelp(command) && surelyFits(command, help)) return true
  if (readOnly === undefined) return false
  const { args, parsed, style } = command
  const own = parsed.inner.length > 0 ? args.slice(0, args.length - parsed.inner.length) : args
  return (style === 'cmdlet' || !own.some(mayBeOption)) && surelyFits(command, readOnly)
}

export function asksForHelp(command: Command, { ignoresUnknownOptions, shortHelp }: Program): boolean {
  const { options, inner, operands } = command.parsed
  if (options.length === 0 || inner.length > 0 || (operands.length > 0 && ignoresUnknownOptions)) return false
  if (command.hasExactly('--help', '-help', '/?', '-?', '/help')) return true
  const last = command.args.at(-1)!.value
  if (command.args.length > 1) return last === '-h' && shortHelp === true
  return shortHelp !== false && (last === '--version' || last === '-V' || last === '-h')
}

/** As in `--dry-run=none`, `-n=false` or `-vn=0`. */
const turnsDryRunOff = ({ name, values }: Option) =>
  /^-(?:-dry-?run|[a-z]*n)$/i.test(name) && /^(?:none|no|off|f|false|0)$/i.test(values[0]?.value ?? '')

export function isDryRun(command: Command, { dryRun }: Program): boolean {
  if (command.style === 'cmdlet') return command.has('-whatif')
  if (dryRun === undefined || command.parsed.inner.length > 0 || !surelyFits(command, dryRun)) return false
  return !command.hasExactly('--no-dry-run', '--no-dry') && !command.parsed.options.some(turnsDryRunOff)
}

export const isDownload = (command: Command, { downloads }: Program): boolean =>
  downloads === true || (downloads !== undefined && mayFit(command, downloads))

const CHANGE_KINDS = ['write', 'delete', 'move', 'mode'] as const

/** The files that a command changes, by its redirections and by what its program is known to do. */
export function changesOf(command: Command, definition: Program): Change[] {
  const changes: Change[] = []
  const add = (kind: ChangeKind, word: Word, { recursive, restricts }: Changes, redirection?: '>' | '>>') => {
    if (word.value === '') return
    const path = command.resolve(word.value)
    changes.push({ kind, word, path, zone: command.site.zone(path), redirection, recursive, restricts })
  }
  for (const { writes, appends, target } of command.redirects)
    if (writes) add('write', target, {}, appends ? '>>' : '>')
  if (definition.changes && !(command.style === 'cmdlet' && isDryRun(command, definition))) {
    const made = definition.changes(command)
    for (const kind of CHANGE_KINDS) for (const word of made[kind] ?? []) add(kind, word, made)
  }
  return changes
}

/** The files whose contents a command surely shows, copies or sends. */
export const filesShown = ({ redirects }: Command, named: readonly Word[] = []): readonly Word[] =>
  redirects.length === 0 ? named : [...redirects.filter(({ writes }) => !writes).map(({ target }) => target), ...named]
