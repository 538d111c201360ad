import { cmdletReads } from './cmdlets.ts'
import type { Command } from '../parse/command.ts'
import { surelyFits } from '../programs/support/shape.ts'
import { COMPUTED, DOWNLOADED, byName, isKnown } from '../model/word.ts'
import { ALWAYS_READS, POSIX_READS, STEERING_VARIABLE } from './posix.ts'
import { TOOL_READS } from './tools.ts'

const alwaysReads = byName({ [ALWAYS_READS]: true })
const readingShape = byName({ ...POSIX_READS, ...TOOL_READS })

/** A program named by a path is only the familiar one when the path is the system's. */
const TRUSTED = /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin\/|c:[\\/]windows[\\/]system32[\\/])?[^\\/]*$/i

/** Nothing about how the command is started makes it other than what its name says. */
export const startsPlainly = (command: Command): boolean =>
  TRUSTED.test(command.program) &&
  !command.words[0]?.raw.includes('$') &&
  !/\.(?:cmd|bat)$|@/i.test(command.program) &&
  !command.assignments.some(({ value }) => STEERING_VARIABLE.test(value))

/** An argument that the call computes could turn out to be an option. */
const mayHideOption = ({ args }: Command) =>
  args.some(
    ({ value, uncertain }) =>
      value[0] === COMPUTED ||
      value[0] === DOWNLOADED ||
      (value[0] === '-' && !isKnown(value.split('=', 1)[0]!)) ||
      (uncertain && !/[./]/.test(value)),
  )

export const isFamiliar = (program: string): boolean => alwaysReads(program) ?? readingShape(program) !== undefined

/** Whether the program, with these arguments, provably changes nothing. Files that it writes are judged apart. */
export function onlyReads(command: Command): boolean {
  if (command.words.length === 0 || alwaysReads(command.name)) return true
  if (command.style === 'cmdlet') return cmdletReads(command)
  const shape = readingShape(command.name)
  return shape !== undefined && (command.name === 'printf' || !mayHideOption(command)) && surelyFits(command, shape)
}
