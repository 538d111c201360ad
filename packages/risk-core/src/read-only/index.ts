import type { Command } from '../shell/command.ts'
import { surelyFits } from '../shell/shape.ts'
import { COMPUTED, DOWNLOADED, byProgram, isKnown } from '../shell/word.ts'
import { ALWAYS_READS, POSIX_READS, STEERING_VARIABLE } from './posix.ts'
import { TOOL_READS } from './tools.ts'

const alwaysReads = byProgram({ [ALWAYS_READS]: true })
const readingShape = byProgram({ ...POSIX_READS, ...TOOL_READS })

const READING_CMDLET = new RegExp(
  '^(?:(?:get|measure|format|convertto|convertfrom|compare|select|sort|group|where|resolve|split|join)-\\w+' +
    '|test-(?:path|json|connection|netconnection|modulemanifest)|write-(?:output|host|verbose|warning|error|debug|information|progress)' +
    '|out-(?:string|host|null|default)|(?:set|pop)-location|convert-path|import-(?:csv|clixml|powershelldatafile)|start-sleep|clear-host|new-(?:timespan|guid))$',
)

/** Cmdlets whose verb is a reading one, but which change something or reveal a secret. */
const NOT_READING =
  /^(?:format-(?:volume|secure)|get-(?:credential|certificate$|windowsupdate|\w*(?:secret|token|password|key$|content$(?<!-content)))|join-(?!path|string)|resolve-(?!path|dnsname)|(?:select|split|convertto)-(?!object|string|xml|path|json|csv|html|clixml|securestring))/

function cmdletReads(command: Command): boolean {
  // Without a block, ForEach-Object calls the member that it is given, which may be a method such as Delete.
  if (command.name === 'foreach-object')
    return command.args.every(({ value }) =>
      /^(?:\{\}|-[bpe]\w*|\w*name|length|path|line|count|id|value)$/i.test(value),
    )
  return (
    READING_CMDLET.test(command.name) &&
    !NOT_READING.test(command.name) &&
    !(command.name === 'get-help' && command.has('-online'))
  )
}

/** A program named by a path is only the familiar one when the path is the system's. */
const TRUSTED = /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin\/|c:[\\/]windows[\\/]system32[\\/])?[^\\/]*$/i

/** Nothing about how the command is started makes it other than what its name says. */
export const startsPlainly = (command: Command): boolean =>
  TRUSTED.test(command.program) &&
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
