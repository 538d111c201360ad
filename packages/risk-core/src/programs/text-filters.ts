// What sed and awk programs print, write and run, as far as their text shows.
import type { Command } from '../parse/command.ts'
import { COMPUTED, type Word, withValue } from '../model/word.ts'

const MAX_PROGRAM_LENGTH = 2000

function programsOf(command: Command): readonly Word[] {
  const given = command.values('-e', '--expression', '--source')
  return (given.length > 0 ? given : command.operands.slice(0, 1)).filter(
    ({ value }) => value.length < MAX_PROGRAM_LENGTH,
  )
}

/** The first group of each match in the command's programs. */
const captured = (command: Command, pattern: RegExp): Word[] =>
  programsOf(command).flatMap((word) =>
    Array.from(word.value.matchAll(pattern), (match) => withValue(word, match.groups!.text!)),
  )

const AWK_PRINTS = /\bprintf?[ (]*"(?<text>[a-z]+ [^"\\%]*)/g
const SED_PREFIXES = /^s([^\w\s\\])(?:\^|\^?\\?\(?\.\*\\?\)?\$?)\1(?<text>[a-z]+ (?:(?!\1)[^&\\"'])*)/g

/** Lines that start like a command, as in `awk '{ print "rm -rf " $1 }' | sh`. */
export const linesMadeBy = (command: Command): string[] =>
  captured(command, command.name === 'awk' ? AWK_PRINTS : SED_PREFIXES).map(({ value }) => value + COMPUTED)

const AWK_WRITES = /\bprintf?\b[^;}\n>]{0,200}>>? ?"(?<text>[^"]+)"/g
const SED_WRITES = /(?:^|[;{\n/])[\d$,g ]{0,20}[wW] (?<text>\S+)$/gm

export const filesWrittenBy = (command: Command): Word[] =>
  captured(command, command.name === 'awk' ? AWK_WRITES : SED_WRITES)

const AWK_RUNS = /(?:\| ?"|"(?=[^"]{1,200}" ?\| ?(?:getline|"(?:ba)?sh")))(?<text>[a-z][^"]*)/g
const SED_RUNS = /(?:^|[;{\n])[\d$, ]{0,20}e (?<text>[^\n]+)/g

export const scriptsRunBy = (command: Command): Word[] =>
  captured(command, command.name === 'awk' ? AWK_RUNS : SED_RUNS)
