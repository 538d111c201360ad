import { nameSet } from '../model/tables.ts'
import { type Word, withValue } from '../model/word.ts'

/** How a program reads its arguments. */
export interface Syntax {
  /** The options that take a value. */
  valued: ReadonlySet<string>
  /** For a wrapper: how many operands of its own come before the command that it runs. */
  wraps: number | undefined
  subcommands: Map<string, Syntax>
  /** It is a Windows program, with options such as `/s`. */
  slashed: boolean
  /** It takes `--rec` for `--recursive`. */
  abbreviates: boolean
}

export interface Option {
  /** `-f`, `--force` or `/s`; lower-cased where the program ignores case. */
  name: string
  word: Word
  values: Word[]
  /** It came before the first operand. */
  leading: boolean
}

export interface Arguments {
  options: Option[]
  operands: Word[]
  /** Operands that follow an unfamiliar option, and so may really be its value. */
  doubtful: Set<Word> | undefined
  /** The command that a wrapper runs. */
  inner: Word[]
  /** How many operands came before `--`, if it is there. */
  dashes: number | undefined
}

const SWITCHES = nameSet(
  '--no-pager --paginate --bare --no-optional-locks --user --system --global --verbose --quiet --debug --json --silent --all -q -v -g -4 -6 -br',
)

/** The most letters of `-abc` that are read as options. */
export const MAX_CLUSTER = 32

const empty = (): Arguments => ({ options: [], operands: [], doubtful: undefined, inner: [], dashes: undefined })

export const NO_ARGUMENTS = empty()

/** Reads options as getopt does. A cluster also counts whole, for programs that spell long options with one dash. */
export function parsePosix(args: readonly Word[], root: Syntax): Arguments {
  const parsed = empty()
  const { options, operands } = parsed
  let syntax = root
  let own = 0
  let afterUnfamiliar = false
  for (let index = 0; index < args.length; index++) {
    const word = args[index]!
    const text = word.value
    if (text[0] !== '-' || text.length === 1 || parsed.dashes !== undefined) {
      const subcommand = own === 0 ? syntax.subcommands.get(text) : undefined
      if (subcommand) syntax = subcommand
      else if (own++ === syntax.wraps) return Object.assign(parsed, { inner: args.slice(index) })
      if (afterUnfamiliar) (parsed.doubtful ??= new Set()).add(word)
      operands.push(word)
      afterUnfamiliar = false
      continue
    }
    afterUnfamiliar = false
    if (text === '--') {
      parsed.dashes = operands.length
      continue
    }
    const leading = operands.length === 0
    const add = (name: string, value?: Word) => options.push({ name, word, values: value ? [value] : [], leading })
    const equals = text.indexOf('=')
    if (syntax.valued.has(text)) {
      add(text, args[++index])
      continue
    }
    if (equals > 0) add(text.slice(0, equals), withValue(word, text.slice(equals + 1)))
    else add(text)
    afterUnfamiliar = equals < 0 && !SWITCHES.has(text)
    if (text[1] === '-' || text.length === 2 || (equals > 2 && syntax.valued.has(text.slice(0, equals)))) continue
    for (let at = 1; at < text.length && at < MAX_CLUSTER && at !== equals; at++) {
      const name = `-${text[at]}`
      if (!syntax.valued.has(name)) add(name)
      else {
        add(name, at + 1 < text.length ? withValue(word, text.slice(at + 1)) : args[++index])
        afterUnfamiliar = false
        break
      }
    }
  }
  return parsed
}

const CMDLET_SWITCHES =
  `-recurse -force -whatif -confirm -passthru -verbose -debug -append -noclobber -nonewline -raw -wait
  -file -directory -hidden -readonly -system -usebasicparsing -nonewwindow -asjob -simplematch -casesensitive -quiet
  -list -notmatch -allmatches -container -update -resolve -parent -leaf -notypeinformation -asbytestream -unique
  -descending -followsymlink -relative -asplaintext -removedata -?`.split(/\s+/)

/** Reads a cmdlet's parameters: any letter case, `-Name:value`, and lists. */
export function parseCmdlet(args: readonly Word[]): Arguments {
  const parsed = empty()
  let target = parsed.operands
  let awaited = false
  for (const word of args) {
    const parameter = /^[-–—―]/.test(word.raw) ? /^-([a-z?][\w-]*)(?::(.*))?$/is.exec(word.value) : null
    if (!parameter) {
      if (!awaited && !word.listed) target = parsed.operands
      target.push(word)
      awaited = false
      continue
    }
    const name = `-${parameter[1]!.toLowerCase()}`.replace(/^-wi$/, '-whatif')
    const attached = parameter[2]
    if (attached?.toLowerCase() === 'false' || attached === '0') continue
    target = attached ? [withValue(word, attached)] : []
    parsed.options.push({ name, word, values: target, leading: false })
    const isSwitch = name !== '-pa' && name !== '-verb' && CMDLET_SWITCHES.some((known) => known.startsWith(name))
    awaited = attached === '' || (attached === undefined && !isSwitch)
  }
  return parsed
}

/** Reads a Windows program's `/s`, `/s/q`, `/name:value` and `-s`, in any letter case. All are named with a slash. */
export function parseSlashed(args: readonly Word[]): Arguments {
  const parsed = empty()
  for (const word of args) {
    const option = /^(?:\/\/?|--?)([\w?-]+)(?:[:=](.*))?$/s.exec(word.value)
    const add = (name: string, values: Word[]) =>
      parsed.options.push({ name: `/${name.toLowerCase()}`, word, values, leading: false })
    if (option) add(option[1]!, option[2] === undefined ? [] : [withValue(word, option[2])])
    else if (/^(?:\/[a-z]){2,}$/i.test(word.value)) for (const letter of word.value.slice(1).split('/')) add(letter, [])
    else parsed.operands.push(word)
  }
  return parsed
}

/** A cmdlet's positional arguments, where a comma-separated list counts as one. */
export function positional({ operands }: { operands: readonly Word[] }, position: number): Word[] {
  let at = -1
  return operands.filter((word) => (word.listed && at >= 0 ? at : ++at) === position)
}
