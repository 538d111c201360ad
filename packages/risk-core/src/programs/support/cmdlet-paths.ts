import { MAX_WORDS } from '../../model/limits.ts'
import { type Word, withValue } from '../../model/word.ts'
import type { Command } from '../../parse/command.ts'
import { positional } from '../../parse/options.ts'

export const namedPaths = (command: Command): Word[] =>
  command.values('-path', '-literalpath', '-lp', '-pspath', '-filepath')

/** The paths that a cmdlet is given by name or by position. */
export function givenPaths(command: Command): Word[] {
  const named = namedPaths(command)
  return named.length > 0 ? named : positional(command, 0)
}

/** The items that a cmdlet acts on: given to it, or piped in. */
export function itemPaths(command: Command): Word[] {
  const given = givenPaths(command)
  if (given.length > 0 || command.stdin === undefined) return given
  const origin = command.upstream?.words[0] ?? command.words[0]!
  return command.stdin.split('\n', MAX_WORDS).map((path) => ({ ...withValue(origin, path), end: command.span.end }))
}

/** The second parameter of a cmdlet such as `Copy-Item`. */
export function destination(command: Command, ...parameters: string[]): Word[] {
  const named = command.values(...parameters)
  if (named.length > 0) return named
  return positional(command, namedPaths(command).length > 0 ? 0 : 1)
}
