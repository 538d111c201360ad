import type { ChangeKind } from '../model/analysis.ts'
import { baseName } from '../paths/normalize.ts'
import type { Zone } from '../paths/site.ts'
import type { Command } from '../parse/command.ts'
import { COMPUTED, type Word, byName, withValue } from '../model/word.ts'
import { destination, givenPaths, itemPaths } from './support/cmdlet-paths.ts'
import { searchOf } from './find.ts'
import { filesWrittenBy } from './text-filters.ts'

const KINDS = ['write', 'delete', 'move', 'mode'] as const
export type { ChangeKind }

type Changes = Partial<Record<ChangeKind, readonly Word[]>>
type Effect = (command: Command) => Changes

const REMOTE = /^[^/\\]{2,}:/
const local = (words: readonly Word[]) => words.filter(({ value }) => !REMOTE.test(value))
const here = (command: Command) => [withValue(command.words[0]!, `./${COMPUTED}`)]
const orHere = (command: Command, words: Word[]) => (words.length > 0 ? words : here(command))
const option =
  (...names: string[]): Effect =>
  (command) => ({ write: command.values(...names) })

/** The target, and each source's name inside it, since the target may be a folder. */
function landings(sources: readonly Word[], targets: readonly Word[]): Word[] {
  const target = targets[0]
  if (!target) return []
  const inside = sources.slice(0, 64).map(({ value }) => withValue(target, `${target.value}/${baseName(value)}`))
  return target.value.startsWith('/dev/') ? [target] : [target, ...inside]
}

/** The operands of `cp` and its kin, split into what is read and where it goes. */
export function transfer(command: Command): { sources: readonly Word[]; targets: readonly Word[] } {
  if (command.style === 'cmdlet')
    return { sources: itemPaths(command), targets: destination(command, '-destination', '-destinationpath') }
  const { operands } = command
  if (command.name === 'robocopy') return { sources: operands.slice(0, 1), targets: operands.slice(1, 2) }
  const named = /^(?:cp|mv|ln|install)$/.test(command.name) ? command.values('-t', '--target-directory') : []
  if (named.length > 0) return { sources: operands, targets: named }
  if (operands.length < 2)
    return { sources: operands, targets: command.name === 'ln' ? [withValue(command.words[0]!, '.')] : [] }
  return { sources: operands.slice(0, -1), targets: operands.slice(-1) }
}

function copy(command: Command): Changes {
  const { sources, targets } = transfer(command)
  return { write: landings(sources, local(targets)) }
}

function move(command: Command): Changes {
  const { sources, targets } = transfer(command)
  return targets[0]?.value === '/dev/null' ? { delete: sources } : { move: sources, write: landings(sources, targets) }
}

function rsync(command: Command): Changes {
  if (command.hasExactly('-n', '--dry-run', '--list-only')) return {}
  const { sources, targets } = transfer(command)
  const mirrors = command.parsed.options.some(({ name }) => name.startsWith('--del'))
  const emptied = mirrors ? local(targets).map((word) => withValue(word, `${word.value}/${COMPUTED}`)) : []
  return {
    ...copy(command),
    delete: command.has('--remove-source-files', '--remove-sent-files') ? [...emptied, ...local(sources)] : emptied,
  }
}

/** tar's first operand may be a cluster of options without a dash. */
export function tarMode(command: Command): { letters: string; archive: Word[]; members: readonly Word[] } {
  const bare = /^[a-zA-Z]+$/.test(command.args[0]?.value ?? '') ? command.operand(0) : ''
  const long = { x: ['--extract', '--get'], c: ['--create', '-r', '-u', '--append', '--update'], t: ['--list'] }
  const given = Object.entries(long).flatMap(([letter, names]) => (command.has(`-${letter}`, ...names) ? letter : []))
  const archive = bare.includes('f') ? command.operands.slice(1, 2) : command.values('-f', '--file')
  return {
    letters: bare + given.join(''),
    archive,
    members: command.operands.slice(bare ? (bare.includes('f') ? 2 : 1) : 0),
  }
}

function tar(command: Command): Changes {
  const { letters, archive, members } = tarMode(command)
  if (letters.includes('x'))
    return command.has('-O') ? {} : { write: orHere(command, command.values('-C', '--directory')) }
  return /[cru]/.test(letters) ? { write: archive, delete: command.has('--remove-files') ? members : [] } : {}
}

/** The name that a download gets when none is chosen. */
function urlName(command: Command, folder = '.'): Word[] {
  const urls = command.operands.filter(({ value }) => /^\w+:\/\/|\.\w+\//.test(value) || !/^[\w-]*$/.test(value))
  return urls.map((url) => withValue(url, `${folder}/${baseName(url.value.split('?', 1)[0]!)}`))
}

function wget(command: Command): Changes {
  const named = command.values('-O', '--output-document').filter(({ value }) => value !== '-')
  const saved = command.has('-O', '--output-document')
    ? named
    : urlName(command, command.value('-P', '--directory-prefix'))
  return { write: [...saved, ...command.values('-o', '-a')] }
}

function curl(command: Command): Changes {
  const named = command
    .values('-o', '--output', '-D', '--dump-header', '-c', '--cookie-jar')
    .filter(({ value }) => value !== '-')
  return {
    write: command.has('-O', '--remote-name') ? [...named, ...urlName(command, command.value('--output-dir'))] : named,
  }
}

export const editsInPlace = (command: Command): boolean =>
  command.has('-i', '--in-place', '--inplace') || (command.name === 'sed' && command.has('-I'))

/** The files that sed, awk, grep and their kin work on: the operands after the script or pattern. */
export function filesAfterScript(command: Command): readonly Word[] {
  const operands =
    command.operands[0]?.value === '' && command.name === 'sed' ? command.operands.slice(1) : command.operands
  if (command.name === 'yq' && /^(?:e|eval|ea|eval-all)$/.test(command.operand(0))) return operands.slice(2)
  const byOption =
    command.name !== 'jq' && command.name !== 'yq' && command.has('-e', '-f', '--expression', '--file', '--regexp')
  return byOption ? operands : operands.slice(1)
}

const assigned = (command: Command, key: string) =>
  command.args.filter(({ value }) => value.startsWith(key)).map((word) => withValue(word, word.value.slice(key.length)))

export const ddInput = (command: Command): Word[] => assigned(command, 'if=')

function sshKeygen(command: Command): Changes {
  if (command.hasExactly('-l', '-y', '-F', '-e', '-i', '-B', '-L', '-Q', '-Y', '-r', '-s')) return {}
  const named = command.values('-f')
  return { write: named.length > 0 ? named : [withValue(command.words[0]!, `${command.site.home}/.ssh`)] }
}

function newItem(command: Command): Changes {
  const name = command.values('-name')[0]
  const paths = givenPaths(command)
  return {
    write: name
      ? paths.length > 0
        ? paths.map((word) => withValue(word, `${word.value}/${name.value}`))
        : [name]
      : paths,
  }
}

function registry(command: Command): Changes {
  const key = command.operands.slice(1, 2).map((word) => withValue(word, word.value.replace(/^\w+/, '$&:')))
  const verb = command.operand(0).toLowerCase()
  return verb === 'delete' ? { delete: key } : /^(?:add|restore|load)$/.test(verb) ? { write: key } : {}
}

function git(command: Command): Changes {
  const verb = command.operand(0)
  if (verb === 'init') return { write: command.operands.slice(1, 2) }
  if (verb === 'clone') return { write: command.operands.slice(2).slice(-1) }
  if (verb === 'config' && command.operands.length > 2) return { write: command.values('-f', '--file') }
  return { write: command.values('--output') }
}

const effect = byName<Effect>({
  'rm rmdir unlink rd del rimraf del-cli premove trash trash-put trash-cli rmtrash wipe sdelete sdelete64 rip gomi': (
    command,
  ) => ({ delete: command.operands }),
  shred: (command) => ({
    write: command.operands,
    delete: command.operands.filter(({ value }) => !value.startsWith('/dev/')),
  }),
  gio: (command) => (/^(?:trash|remove)$/.test(command.operand(0)) ? { delete: command.operands.slice(1) } : {}),
  'tmpwatch tmpreaper': (command) => ({
    delete: command.operands.slice(1).map((word) => withValue(word, `${word.value}/${COMPUTED}`)),
  }),
  find: (command) => {
    const { deletes, found, outputs } = searchOf(command)
    return { write: outputs, delete: deletes ? found : [] }
  },
  'cp ln scp copy xcopy copy-item ditto': copy,
  install: (command) => (command.has('-d') ? { write: command.operands } : copy(command)),
  'mv move move-item': move,
  'ren rename-item': (command) => ({
    move: command.style === 'cmdlet' ? itemPaths(command) : command.operands.slice(0, 1),
  }),
  rename: (command) =>
    command.has('-n') ? {} : { move: command.operands.slice(1).filter(({ value }) => /[/*]/.test(value)) },
  robocopy: (command) => ({
    ...copy(command),
    delete: command.has('/mir', '/purge') && !command.has('/l') ? transfer(command).targets : [],
  }),
  rsync,
  tar,
  'tee touch mkdir truncate sponge mkfifo fallocate dos2unix unix2dos  ed ex': (command) => ({
    write: command.operands,
  }),
  'vi vim nvim': (command) =>
    command.has('-c', '-e', '-s') || command.operand(0)[0] === '+' ? { write: command.operands } : {},
  'zip mklink mknod': (command) => ({ write: command.operands.slice(0, 1) }),
  patch: (command) => ({ write: command.operands.slice(0, 1) }),
  'uniq xxd': (command) => ({ write: command.operands.slice(1, 2) }),
  'gzip gunzip bzip2 bunzip2 xz unxz': (command) =>
    command.has('-c', '--stdout', '-l', '-t') ? {} : { write: command.operands },
  unzip: (command) =>
    command.has('-l', '-p', '-t', '-v', '-Z') ? {} : { write: orHere(command, command.values('-d')) },
  '7z': (command) => ({ write: assigned(command, '-o') }),
  'dd dcfldd dc3dd': (command) => ({ write: assigned(command, 'of=') }),
  scrub: (command) => ({ write: command.operands, delete: command.has('-r', '--remove') ? command.operands : [] }),
  'ddrescue dd_rescue': (command) => ({ write: command.operands.slice(1, 2) }),
  'bmaptool rpi-imager woeusb etcher ventoy caligula': (command) => ({ write: command.operands.slice(-1) }),

  'sed awk': (command) => ({
    write: [...(editsInPlace(command) ? filesAfterScript(command) : []), ...filesWrittenBy(command)],
  }),
  yq: (command) => (editsInPlace(command) ? { write: filesAfterScript(command) } : {}),
  'perl ruby': (command) => (command.has('-i') ? { write: command.operands } : {}),
  'sort iconv tree shuf time aria2c base64 gpg': option('-o', '--output'),
  openssl: option('-out', '-keyout'),
  curl,
  wget,
  git,
  'ssh-keygen': sshKeygen,
  'chmod chown chgrp chattr chflags chcon setfacl': (command) => ({
    mode: command.operands.filter(({ value }, index) => index > 0 || /^[/~]|^\.\.?(?:\/|$)/.test(value)),
  }),
  'icacls cacls': (command) =>
    command.has('/grant', '/deny', '/remove', '/reset', '/setowner', '/inheritance', '/restore', '/g', '/p', '/r')
      ? { mode: command.operands.slice(0, 1) }
      : {},
  takeown: (command) => ({ mode: command.operands.slice(0, 1) }),
  reg: registry,
  'remove-item remove-itemproperty': (command) => {
    const filtered = command.values('-include', '-filter').length > 0
    return {
      delete: itemPaths(command).map((word) => (filtered ? withValue(word, `${word.value}/${COMPUTED}`) : word)),
    }
  },
  'clear-recyclebin': (command) => ({ delete: [withValue(command.words[0]!, 'c:/$recycle.bin')] }),
  'set-content add-content out-file tee-object export-csv export-clixml start-transcript': (command) => ({
    write: givenPaths(command),
  }),
  'clear-content clear-item set-item set-itemproperty new-itemproperty clear-itemproperty rename-itemproperty': (
    command,
  ) => ({ write: itemPaths(command) }),
  'new-item': newItem,
  'set-acl': (command) => ({ mode: itemPaths(command) }),
  'expand-archive compress-archive start-bitstransfer': (command) => ({
    write: destination(command, '-destinationpath', '-destination'),
  }),
  'invoke-webrequest invoke-restmethod': option('-outfile'),
  'certutil bitsadmin': (command) =>
    command.has('/urlcache', '/transfer', '/decode') ? { write: command.operands.slice(-1) } : {},
})

export const changesFiles = (program: string): boolean => effect(program) !== undefined

export interface Change {
  kind: ChangeKind
  /** Normalized. */
  path: string
  zone: Zone
  word: Word
  redirection?: '>' | '>>' | undefined
}

/** The files that a command changes, by its redirections and by what its program is known to do. */
export function changesOf(command: Command): Change[] {
  const changes: Change[] = []
  const add = (kind: ChangeKind, word: Word, redirection?: '>' | '>>') => {
    if (word.value === '') return
    const path = command.resolve(word.value)
    changes.push({ kind, word, path, zone: command.site.zone(path), redirection })
  }
  for (const { writes, appends, target } of command.redirects) if (writes) add('write', target, appends ? '>>' : '>')
  const effects = effect(command.name)
  if (effects && !(command.style === 'cmdlet' && command.has('-whatif'))) {
    const made = effects(command)
    for (const kind of KINDS) for (const word of made[kind] ?? []) add(kind, word)
  }
  return changes
}
