import type { Shell } from '../parse/command.ts'
import { type Word, byName } from '../model/word.ts'

const sameProgram = byName({
  'grm srm': 'rm',
  'gfind bfs': 'find',
  sem: 'parallel',
  '7za 7zz 7zr': '7z',
  wget2: 'wget',
  gpg2: 'gpg',
  r: 'rscript',
  gsed: 'sed',
  'gawk mawk nawk': 'awk',
  'egrep fgrep ggrep zgrep zegrep zfgrep bzgrep xzgrep zstdgrep': 'grep',
  'gtar bsdtar': 'tar',
  gxargs: 'xargs',
  gtimeout: 'timeout',
  gcp: 'cp',
  gmv: 'mv',
  gdd: 'dd',
  gshred: 'shred',
  gchmod: 'chmod',
  gchown: 'chown',
  fdfind: 'fd',
  'hub yadm': 'git',
  'podman nerdctl finch': 'docker',
  'podman-compose': 'docker-compose',
  'oc k kubecolor': 'kubectl',
  'tofu terragrunt tf': 'terraform',
  awslocal: 'aws',
  flyctl: 'fly',
  nodejs: 'node',
  'py pypy pypy3 ipython': 'python',
  pip3: 'pip',
  'powershell powershell_ise pwsh-preview': 'pwsh',
  'sh zsh dash ksh mksh ash fish csh tcsh rbash yash': 'bash',
  'valkey-cli keydb-cli': 'redis-cli',
  mariadb: 'mysql',
  'mariadb-admin': 'mysqladmin',
  mongo: 'mongosh',
})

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

/** `rm -rf` and `rd /s` are habits from other shells. They fail in PowerShell on Windows, but are judged as meant. */
function removalHabit(name: string, args: readonly Word[]): string | undefined {
  if (args.some(({ value }) => /^(?:\/[sqf?])+$/i.test(value))) return name[0] === 'r' ? 'rd' : 'del'
  return args.some(({ value }) => /^(?:--[a-z]|-(?=[rfvd]*r)(?=[rfvd]*f)[rfvd]+$)/i.test(value)) ? 'rm' : undefined
}

/** The name that the tables know a program by. `written` is lower-cased and has no folder. */
export function canonicalName(written: string, shell: Shell, args: readonly Word[]): string {
  if (shell === 'pwsh') {
    const alias = cmdlet(written)
    if (alias === 'remove-item') return removalHabit(written, args) ?? alias
    if (alias) return alias
    // Windows PowerShell has these two as aliases.
    if (
      (written === 'curl' || written === 'wget') &&
      args.some(({ value }) => /^-(?:uri|outf|useb|method)/i.test(value))
    )
      return 'invoke-webrequest'
    if (written === 'sc' && !/^(?:\\\\|query|start|stop|delete|config|create|qc)/i.test(args[0]?.value ?? ''))
      return 'set-content'
  }
  let name = written
  if (/[.\d@]/.test(name)) {
    name = name
      .replace(/\.(?:exe|cmd|bat|com)$|(?<=.)@[^@]*$/, '')
      .replace(/^(python|pip|ruby|perl|php|lua)[\d.]+$/, '$1')
    if (name.startsWith('mkfs.')) return 'mkfs'
  }
  if (shell === 'cmd' || (name === 'rmdir' && args.some(({ value }) => /^\/\/?s$/i.test(value))))
    name = cmdBuiltin(name) ?? name
  return sameProgram(name) ?? name
}
