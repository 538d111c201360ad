import { baseName } from '../paths/normalize.ts'
import { STANDARD_INPUT } from '../paths/places.ts'
import type { Command } from '../parse/command.ts'
import type { Reader } from '../parse/reader.ts'
import { surelyFits } from './support/shape.ts'
import { COMPUTED, DOWNLOADED, byName, derivedFrom, fromHex, isKnown, nameSet } from '../model/word.ts'
import { itemPaths } from './support/cmdlet-paths.ts'
import { searchOf } from './find.ts'
import { linesMadeBy } from './text-filters.ts'

const DOWNLOADERS = nameSet(`curl wget curlie fetch http https xh aria2c axel lwp-request lwp-download lynx w3m nc
  ncat netcat socat invoke-webrequest invoke-restmethod start-bitstransfer bitsadmin`)

export const isDownloader = (program: string): boolean => DOWNLOADERS.has(program)

export function downloads(command: Command): boolean {
  if (command.name === 'gh') return command.operand(0) === 'api'
  if (command.name === 'certutil') return command.has('/urlcache')
  if (command.name === 'aws') return command.operand(1) === 'cp' && command.operand(2).startsWith('s3://')
  return DOWNLOADERS.has(command.name)
}

// Node and browsers both have it, but the language's own types do not.
declare const atob: (text: string) => string

/** Decodes base64 into one character for each byte, or gives undefined. */
export function fromBase64(text: string): string | undefined {
  try {
    return atob(text)
  } catch {
    return undefined
  }
}

const ESCAPE =
  /\\(?:x(?<byte>\p{AHex}{1,2})|(?:u(?<unit>\p{AHex}{1,4})|U(?<point>\p{AHex}{1,8}))|(?<octal>0?[0-7]{3})|[nr0t])/gu

/** Decodes the escapes of `printf` and `echo -e`. A NUL ends a line, as it does for `xargs -0`. */
const unescape = (text: string, reader: Reader) =>
  text.replace(ESCAPE, (escape, byte?: string, unit?: string, point?: string, octal?: string) => {
    const hex = byte ?? unit ?? point
    if (hex) return reader.literal(fromHex(hex))
    return octal ? String.fromCharCode(parseInt(octal, 8) % 256) : escape === '\\t' ? '\t' : '\n'
  })

function printf({ args }: Command, reader: Reader): string {
  const [format = '', ...rest] = args.slice(args[0]?.value === '--' ? 1 : 0).map((word) => word.value)
  let output = ''
  let used = 0
  do {
    reader.budget.spend(format.length)
    output += unescape(format, reader).replace(/%[-\d.]{0,8}[a-z]/g, (spec) =>
      spec === '%b' ? unescape(rest[used++] ?? '', reader) : (rest[used++] ?? ''),
    )
  } while (used > 0 && used < rest.length)
  return output
}

function echo({ args }: Command, reader: Reader): string {
  const start = args.findIndex(({ value }) => !/^-[neE]+$/.test(value))
  const text = args
    .slice(Math.max(start, 0))
    .map((word) => word.value)
    .join(' ')
  return start > 0 ? unescape(text, reader) : text
}

function concatenate(command: Command, reader: Reader): string {
  const files = command.style === 'cmdlet' ? itemPaths(command) : command.operands
  if (files.length === 0) return command.stdin ?? COMPUTED
  const read = (path: string) =>
    STANDARD_INPUT.test(path) ? command.stdin : reader.contents(path.startsWith('/dev/') ? path : command.resolve(path))
  return files.map(({ value }) => read(value) ?? COMPUTED).join('\n')
}

const passOn = (command: Command) => command.stdin ?? COMPUTED

/** A filter keeps some of its lines, so paths stay in their folder. A script would not come through whole. */
const filter = ({ stdin }: Command) => (stdin === undefined || isKnown(stdin) ? COMPUTED : stdin)

const lines = (values: readonly string[]) => values.join('\n') || COMPUTED

/** Unknown text that cannot be an option. */
const PLAIN_WORD = `0${COMPUTED}`

function git(command: Command): string {
  if (surelyFits(command, 'rev-parse $ --show-toplevel !-C') && command.site.zone(command.cwd) === 'workspace')
    return command.site.workspace
  const namesCommit = /^(?:merge-base|rev-parse)$/.test(command.operand(0))
  const plain = command.parsed.options.every(({ name }) => /^--(?:short|verify|abbrev-ref|fork-point)$/.test(name))
  return namesCommit && plain && command.parsed.dashes === undefined ? PLAIN_WORD : derivedFrom(command.stdin)
}

const printer = byName<(command: Command, reader: Reader) => string>({
  echo,
  printf,
  git,
  'whoami nproc': () => PLAIN_WORD,
  date: (command) => (/^(?:\+%[A-Za-z](?:[-:/_ T]?%[A-Za-z])*)?$/.test(command.operand(0)) ? PLAIN_WORD : COMPUTED),
  'write-output': (command) => lines(command.operands.map((word) => word.value)),
  'cat get-content': concatenate,
  'tee tee-object out-string pv': passOn,
  'grep sort uniq head tail where-object sort-object select-object': filter,
  'pwd get-location': (command) => command.cwd,
  'cd set-location export set true :': () => '',
  'mktemp new-temporaryfile': (command) => `${command.value('-p') ?? '/tmp'}/${COMPUTED}`,
  'find fd': (command) => {
    const { found, actions } = searchOf(command)
    const printsMore = actions.length > 0 || command.hasExactly('-printf', '--format')
    return lines([...found.map((word) => word.value), ...(printsMore ? [COMPUTED] : [])])
  },
  ls: (command) =>
    lines(
      command.operands
        .filter(({ value }) => value.includes('*') || !isKnown(value))
        .map((word) => word.value + COMPUTED),
    ),
  'get-childitem': (command) =>
    lines(itemPaths(command).map(({ value }) => (/\*|\.\w+$/.test(value) ? value : `${value}/${COMPUTED}`))),
  'get-item resolve-path convert-path': (command) => lines(itemPaths(command).map((word) => word.value)),
  'join-path': (command) =>
    [...command.values('-path'), ...command.operands, ...command.values('-childpath')]
      .map((word) => word.value)
      .join('/'),
  'realpath readlink': (command) => lines(command.operands.map(({ value }) => command.resolve(value))),
  'split-path': (command) =>
    command.has('-leaf', '-leafbase', '-extension', '-qualifier', '-noqualifier', '-isabsolute')
      ? COMPUTED
      : lines(itemPaths(command).map(({ value }) => (isKnown(value) ? `${value}/..` : COMPUTED))),
  'awk sed': (command) => [derivedFrom(command.stdin), ...linesMadeBy(command)].join('\n'),
  dirname: (command) => `${command.operand(0)}/..`,
  'which get-command': (command) => `/usr/bin/${baseName(command.operand(0))}`,
  command: (command) => `/usr/bin/${baseName(command.parsed.inner[0]?.value ?? '')}`,
  base64: (command) =>
    (command.has('-d', '-D', '--decode') && fromBase64(command.stdin ?? '')) || derivedFrom(command.stdin),
})

/** What a command prints, with a mark for each part that cannot be known. */
export function outputOf(command: Command, reader: Reader): string {
  if (command.words.length === 0) return command.stdin ?? ''
  if (downloads(command)) return DOWNLOADED
  return printer(command.name)?.(command, reader) ?? derivedFrom(command.stdin)
}
