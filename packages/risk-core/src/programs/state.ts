import { givenPaths } from './support/cmdlet-paths.ts'
import type { Command } from '../parse/command.ts'
import type { Scope } from '../parse/scope.ts'
import { COMPUTED, byName, derivedFrom } from '../model/word.ts'

function changeDirectory(command: Command, scope: Scope): void {
  const words =
    command.style === 'cmdlet' ? givenPaths(command) : command.operands.filter(({ value }) => !/^\/d$/i.test(value))
  const previous = scope.get('OLDPWD')?.[0] ?? COMPUTED
  const targets = words.map(({ value }) => (value === '-' ? previous : command.resolve(value)))
  if (command.name.startsWith('pop')) targets[0] = previous
  const target = targets.find((path) => command.site.zone(path) === 'outside') ?? targets[0] ?? command.site.home
  scope.set('OLDPWD', [scope.cwd])
  scope.cwd = target
}

function read(command: Command, scope: Scope): void {
  const { stdin, operands } = command
  const whole =
    command.name !== 'getopts' && operands.length === 1 && stdin !== undefined && !command.has('-a', '-n', '-N')
  for (const { value } of operands) scope.set(value, whole ? stdin.trimEnd().split('\n') : [derivedFrom(stdin)])
}

const effect = byName<(command: Command, scope: Scope) => void>({
  'cd pushd popd set-location pop-location': changeDirectory,
  'read mapfile readarray getopts': read,
  printf: (command, scope) => command.values('-v').forEach(({ value }) => scope.set(value, [COMPUTED])),
  shift: (_, scope) => scope.get('1') && scope.setArguments(Array<string>(9).fill(COMPUTED)),
  'set-alias new-alias': (command, scope) => {
    const [name, target] = [...command.values('-name'), ...command.operands, ...command.values('-value')]
    if (name && target) scope.set(`alias:${name.value.toLowerCase()}`, [target.value])
  },
  unset: (command, scope) => command.operands.forEach(({ value }) => scope.set(value, [''])),
  set: (command, scope) => {
    const assignment = command.shell === 'cmd' ? /^(\w+)=(.*)/s.exec(command.operand(0)) : null
    if (assignment) scope.set(assignment[1]!.toUpperCase(), [assignment[2]!])
    else if (command.parsed.dashes !== undefined) scope.setArguments(command.operands.map((word) => word.value))
  },
})

/** Applies what a command does to the shell that runs it. */
export function updateScope(command: Command, scope: Scope): void {
  effect(command.name)?.(command, scope)
}
