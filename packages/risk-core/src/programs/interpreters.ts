import type { Command } from '../parse/command.ts'
import type { Wrapper } from './support/launch.ts'
import type { Reader } from '../parse/reader.ts'
import { COMPUTED, DOWNLOADED, type Word, byName, joinWords, withValue } from '../model/word.ts'
import { positional } from './support/cmdlet-paths.ts'
import { fromBase64 } from './output.ts'
import { scriptsRunBy } from './text-filters.ts'

const shell: Wrapper = (launch, command) => {
  const [first, ...rest] = command.parsed.inner
  if (command.hasExactly('-n', '--version', '--help') && !command.has('-i')) return
  if (command.hasExactly('-c', '--command')) {
    if (rest[0]) launch.scope.set('0', [rest[0].value])
    launch.scope.setArguments(rest.slice(1).map((word) => word.value))
    if (first && !command.has('--rcfile', '--init-file')) launch.transparent()
    return launch.script('bash', first)
  }
  return command.hasExactly('-s') ? launch.input('bash') : launch.file('bash', first)
}

/** An interpreter that takes a program after one of these options, as a file, or on its input. */
const evaluates =
  (...options: string[]): Wrapper =>
  (launch, command) => {
    const programs = command.values(...options)
    for (const word of programs) launch.script('code', word)
    if (programs.length === 0 && !command.hasExactly('--version', '-v', '-V', '--check'))
      launch.file('code', command.parsed.inner[0] ?? command.operands[command.operand(0) === 'run' ? 1 : 0])
  }

const python: Wrapper = (launch, command) => {
  const [module] = command.values('-m')
  if (module && !command.has('-c'))
    return launch.exec([module, ...command.args.filter(({ start }) => start >= module.end)])
  const [script, ...rest] = command.parsed.inner
  if (script?.value.endsWith('manage.py')) return launch.exec([script, ...rest])
  return evaluates('-c')(launch, command)
}

const php: Wrapper = (launch, command) => {
  if (/(?:^|\/)(?:artisan|console)$/.test(command.operand(0))) return launch.exec(command.args)
  return command.parsed.dashes === 0 && !command.has('-r') ? launch.input('code') : evaluates('-r')(launch, command)
}

const deno: Wrapper = (launch, command) => {
  const verb = command.operand(0)
  return verb === 'eval'
    ? launch.script('code', command.operands[1])
    : verb === 'run' && launch.file('code', command.operands[1])
}

/** `-EncodedCommand` is base64 of UTF-16LE. */
function decodeCommand(word: Word, reader: Reader): Word {
  const bytes = fromBase64(word.value)
  const text = bytes?.replace(/[^]{2}/g, (pair) => String.fromCharCode(pair.charCodeAt(0) | (pair.charCodeAt(1) << 8)))
  return { ...withValue(word, text === undefined ? COMPUTED : reader.literal(text)), raw: '' }
}

const PWSH_VALUED = [
  'executionpolicy',
  'ep',
  'windowstyle',
  'workingdirectory',
  'wd',
  'version',
  'inputformat',
  'outputformat',
  'configurationname',
  'settingsfile',
]

const powershell: Wrapper = (launch, { args, program }) => {
  for (let index = 0; index < args.length; index++) {
    const option = /^(?:--?|[/–—―])([a-z]+)$/i.exec(args[index]!.value)?.[1]?.toLowerCase()
    const at = option ? index + 1 : index
    const next = args[at]
    if (next?.value === '-' && (!option || /^[cf]/.test(option))) break
    if (option ? 'file'.startsWith(option) : /\.ps1$/i.test(next!.value) && !/powershell/i.test(program))
      return launch.file('pwsh', next)
    if (!option || 'command'.startsWith(option) || option === 'cwa' || option === 'commandwithargs') {
      return next && launch.transparent().script('pwsh', joinWords(args.slice(at)))
    }
    if (option === 'ec' || 'encodedcommand'.startsWith(option))
      return next && launch.script('pwsh', decodeCommand(next, launch.reader))
    if (option === 'wd' || (option.length > 1 && 'workingdirectory'.startsWith(option))) launch.within(next?.value)
    if (PWSH_VALUED.some((name) => name.startsWith(option))) index++
  }
  return launch.input('pwsh')
}

/** Rebuilds a Windows command line. An argument with a space is quoted, unless it is itself the start of the line. */
function commandLine(words: readonly Word[]): Word {
  const isLine = (word: Word) => word === words[0] && (words.length === 1 || /^[\w.]+ /.test(word.value))
  return joinWords(
    words.map((word) => (/\s/.test(word.value) && !isLine(word) ? withValue(word, `"${word.value}"`) : word)),
  )
}

const cmd: Wrapper = (launch, { args }) => {
  const at = args.findIndex(({ value }) => /^\/\/?[ckr]/i.test(value))
  if (at < 0) return launch.input('cmd')
  const attached = args[at]!.value.replace(/^\/\/?./, '')
  const words = [...(attached ? [withValue(args[at]!, attached)] : []), ...args.slice(at + 1)]
  return words.length > 0 && launch.transparent().script('cmd', commandLine(words))
}

const firstOf = (command: Command, parameter: string, position: number) => {
  const named = command.values(parameter)
  return named.length > 0 ? named : positional(command, position)
}

const startProcess: Wrapper = (launch, command) => {
  const [program] = firstOf(command, '-filepath', 0)
  const list = [...firstOf(command, '-argumentlist', command.has('-filepath') ? 0 : 1), ...command.values('-args')]
  if (!program) return
  launch.within(command.value('-workingdirectory'))
  launch.script('cmd', joinWords([withValue(program, `"${program.value}"`), ...list]))
}

const invokeExpression: Wrapper = (launch, command) => {
  const [script] = firstOf(command, '-command', 0)
  launch.transparent()
  return (script ? launch.script('pwsh', script) : launch.input('pwsh')).keepState()
}

/** Windows programs that run an installer or a script straight from an address. */
const runsAddress: Wrapper = (launch, { args }) => {
  const address = args.find(({ value }) => /^(?:\/i:)?https?:\/\//i.test(value))
  const file = args.find(({ value }) => /\.(?:msi|hta|vbs|js)$/i.test(value))
  return address ? launch.script('code', withValue(address, DOWNLOADED)) : file && launch.file('code', file)
}

const forfiles: Wrapper = (launch, { args }) => {
  const after = (name: string) => args.find((_, index) => args[index - 1]?.value.toLowerCase() === name)
  const script = after('/c')
  launch.within(after('/p')?.value)
  return (
    script && launch.script('cmd', withValue(script, script.value.replace(/@(?:path|file|relpath)/gi, `./${COMPUTED}`)))
  )
}

/** Programs that run a script or a program in some language. */
export const interpreter = byName<Wrapper>({
  bash: shell,
  'source . import-module': (launch, { args, shell, operands }) =>
    args.length > 0 && launch.file(shell, operands[0] ?? args.at(-1)),
  // As in `uv run -`.
  '-': (launch) => launch.input('code'),
  'tclsh wish expect nu elvish xonsh groovy guile racket irb jshell elixir swift': evaluates('-c', '-e'),
  make: (launch, command) => command.values('-f').forEach((word) => word.value === '-' && launch.input('code')),
  'add-type': (launch, command) =>
    command.args.forEach((word) => word.value === DOWNLOADED && launch.script('code', word)),
  'node bun tsx ts-node zx': evaluates('-e', '-p', '-pe', '--eval', '--print'),
  'perl ruby lua rscript osascript julia': evaluates('-e', '-E', '--eval'),
  'awk sed': (launch, command) => {
    if (command.name === 'awk' && command.operand(0).includes('system'))
      launch.reader.code({ text: command.operand(0), locate: () => command.span }, launch.scope)
    for (const word of scriptsRunBy(command)) launch.script('bash', word)
    launch.printed = undefined
  },
  pwsh: powershell,
  'start-process': startProcess,
  'invoke-expression': invokeExpression,
  'msiexec mshta regsvr32 wscript cscript': runsAddress,
  'start call': (launch, { args, shell }) =>
    shell === 'cmd' &&
    launch.script(
      'cmd',
      commandLine(
        args.slice(
          Math.max(
            0,
            args.findIndex(({ value }) => /^[^/]/.test(value)),
          ),
        ),
      ),
    ),
  runas: (launch, command) => launch.script('cmd', command.operands.at(-1)),
  cmd,
  deno,
  forfiles,
  php,
  python,
})
