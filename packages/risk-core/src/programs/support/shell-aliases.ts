// The names that PowerShell and cmd themselves give to programs. A program's own other names are in its definition.
import { anyOf, byName } from '../../model/tables.ts'
import type { Shell, Word } from '../../model/word.ts'

const cmdlet = byName({
  'rm ri del erase rd rmdir': 'remove-item',
  'ls dir gci': 'get-childitem',
  'cat type gc': 'get-content',
  'cp copy cpi': 'copy-item',
  'mv move mi': 'move-item',
  'ren rni': 'rename-item',
  'ni md mkdir': 'new-item',
  'cd chdir sl pushd push-location': 'set-location',
  'pwd gl': 'get-location',
  'echo write': 'write-output',
  'ps gps': 'get-process',
  'kill spps': 'stop-process',
  'start saps': 'start-process',
  '% foreach': 'foreach-object',
  '? where': 'where-object',
  'man help': 'get-help',
  'cls clear': 'clear-host',
  'diff compare': 'compare-object',
  'h history ghy': 'get-history',
  'set sv': 'set-variable',
  sal: 'set-alias',
  nal: 'new-alias',
  popd: 'pop-location',
  ac: 'add-content',
  clc: 'clear-content',
  cli: 'clear-item',
  epcsv: 'export-csv',
  fl: 'format-list',
  ft: 'format-table',
  fw: 'format-wide',
  gal: 'get-alias',
  gcim: 'get-ciminstance',
  gcm: 'get-command',
  gi: 'get-item',
  gm: 'get-member',
  gmo: 'get-module',
  gp: 'get-itemproperty',
  group: 'group-object',
  gsv: 'get-service',
  gu: 'get-unique',
  gv: 'get-variable',
  gwmi: 'get-wmiobject',
  icm: 'invoke-command',
  iex: 'invoke-expression',
  ii: 'invoke-item',
  ipcsv: 'import-csv',
  irm: 'invoke-restmethod',
  iwr: 'invoke-webrequest',
  measure: 'measure-object',
  oh: 'out-host',
  rp: 'remove-itemproperty',
  rvpa: 'resolve-path',
  select: 'select-object',
  si: 'set-item',
  sleep: 'start-sleep',
  sls: 'select-string',
  sort: 'sort-object',
  sp: 'set-itemproperty',
  tee: 'tee-object',
})

const cmdBuiltin = byName({ 'rd rmdir': 'rd', 'del erase': 'del', chdir: 'cd', md: 'mkdir', rename: 'ren' })

const SUFFIX = anyOf({
  extension: /\.(?:exe|cmd|bat|com)$/,
  packageVersion: /(?<=.)@[^@]*$/,
  languageVersion: /(?<=^(?:python|pip|ruby|perl|php|lua))[\d.]+(?:\.exe)?$/,
  fileSystem: /(?<=^mkfs)\..*/,
})

/** `rm -rf` and `rd /s` are habits from other shells. They fail in PowerShell on Windows, but are judged as meant. */
function removalHabit(name: string, args: readonly Word[]): string | undefined {
  if (args.some(({ value }) => /^(?:\/[sqf?])+$/i.test(value))) return name[0] === 'r' ? 'rd' : 'del'
  return args.some(({ value }) => /^(?:--[a-z]|-(?=[rfvd]*r)(?=[rfvd]*f)[rfvd]+$)/i.test(value)) ? 'rm' : undefined
}

/** The name that a shell takes a program's lower-cased file name for. */
export function unaliased(written: string, shell: Shell, args: readonly Word[]): string {
  if (shell === 'pwsh') {
    const alias = cmdlet(written)
    if (alias) return (alias === 'remove-item' && removalHabit(written, args)) || alias
    // Windows PowerShell has these as aliases, though programs of the same names exist.
    if (
      (written === 'curl' || written === 'wget') &&
      args.some(({ value }) => /^-(?:uri|outf|useb|method)/i.test(value))
    )
      return 'invoke-webrequest'
    if (written === 'sc' && !/^(?:\\\\|query|start|stop|delete|config|create|qc)/i.test(args[0]?.value ?? ''))
      return 'set-content'
  }
  const name = /[.\d@]/.test(written) ? written.replace(SUFFIX, '') : written
  const isCmd = shell === 'cmd' || (name === 'rmdir' && args.some(({ value }) => /^\/\/?s$/i.test(value)))
  return (isCmd && cmdBuiltin(name)) || name
}
