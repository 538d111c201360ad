// What programs that copy, move or download files have in common.
import { type Word, withValue } from '../../model/word.ts'
import type { Command } from '../../parse/command.ts'
import { baseName, isWithin } from '../../paths/normalize.ts'
import type { Program } from './program.ts'

export const HOST = /^[^/\\:]{2,}:/

export const withoutHost = (word: Word): Word => withValue(word, word.value.replace(HOST, ''))

export interface Transfer {
  sources: readonly Word[]
  targets: readonly Word[]
}

/** The last operand is the target, unless one of these options names it. */
export const lastIsTarget =
  (...options: string[]) =>
  (command: Command): Transfer => {
    const { operands } = command
    const named = command.values(...options)
    return named.length > 0 || operands.length < 2
      ? { sources: operands, targets: named }
      : { sources: operands.slice(0, -1), targets: operands.slice(-1) }
  }

/** The target, and each source's name inside it, since the target may be a folder. */
export function landings({ sources, targets }: Transfer): Word[] {
  const [target] = targets
  if (!target) return []
  const within = sources.slice(0, 64).map(({ value }) => withValue(target, `${target.value}/${baseName(value)}`))
  return target.value.startsWith('/dev/') ? [target] : [target, ...within]
}

export const copies = (transfer: (command: Command) => Transfer) =>
  ({
    changes: (command) => ({ write: landings(transfer(command)) }),
    reads: (command) => transfer(command).sources.map(withoutHost),
    saves: 'source',
  }) satisfies Partial<Program>

/** It takes something outside the workspace out of its folder. Renaming it, or filing it further down, does not. */
function movesAway(command: Command, { sources, targets: [target] }: Transfer): boolean {
  if (!target || target.value === '/dev/null') return false
  const to = command.resolve(target.value)
  return sources.some(({ value }) => {
    const from = command.resolve(value)
    const stays = command.site.zone(to) === 'outside' && isWithin(to, from.slice(0, from.lastIndexOf('/')))
    return command.site.zone(from) === 'outside' && !stays
  })
}

export const moves = (transfer: (command: Command) => Transfer): Partial<Program> => ({
  ...copies(transfer),
  risks: { 'fs/move-outside': (command) => movesAway(command, transfer(command)) },
  changes(command) {
    const { sources, targets } = transfer(command)
    return targets[0]?.value === '/dev/null'
      ? { delete: sources }
      : { move: sources, write: landings({ sources, targets }) }
  },
})
