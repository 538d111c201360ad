import { type Analysis, analyse, shellOf } from './analyse.ts'
import { SINK } from './paths/places.ts'
import { findMatches } from './patterns/match.ts'
import {
  DOUBLE_QUOTED,
  SEVERAL,
  type Slip,
  TYPOGRAPHY,
  explain,
  invisible,
  repair,
  restoreBackslashes,
  toAscii,
  wrapped,
} from './patterns/slips.ts'
import { STEERING_VARIABLE } from './read-only/posix.ts'
import type { Command } from './shell/command.ts'
import { type Word, isKnown } from './shell/word.ts'
import type { RiskRequest, Text } from './types.ts'

const NEVER_EXCEPTED = /^(?:oversight|limit|policy|sandbox)\//

const MAX_LISTED = 50
const MAX_REPAIRED_LENGTH = 2000
const LOOKS_LIKE_LIST = /\w[，、；] ?\w|^(?:rm|git) [^'"]*, /
const LOOKS_LIKE_PATTERN = /^\/?\^|^\w+\\s|^\\b/

/** A word that used a variable equals only one that is written the same way. */
const spell = ({ value, raw }: Word) => (/[$`%]/.test(raw) && raw[0] !== "'" ? [value, raw.replaceAll('"', '')] : value)

/** Everything that decides what a command does: its environment, words, redirections and input. */
function signature(command: Command): string {
  const stages: unknown[] = []
  for (let stage: Command | undefined = command; stage; stage = stage.upstream) {
    const fold = stage.style === 'cmdlet' ? (word: Word) => JSON.stringify(spell(word)).toLowerCase() : spell
    const redirects = stage.redirects
      .filter(({ target }) => !SINK.test(target.value))
      .map(({ writes, target }) => [writes, spell(target)])
    const program = stage.style === 'cmdlet' ? stage.name : stage.program
    stages.push([
      stage.assignments.map(spell),
      program,
      stage.args.map(fold),
      redirects,
      stage.upstream ? null : stage.stdin,
    ])
    if (stages.length > 16) return ''
  }
  return JSON.stringify(stages)
}

const REFUSALS = {
  empty: {
    en: 'It is empty. Give a whole command, such as `rm -rf node_modules`.',
    zh: '内容为空。请填写完整的命令，例如 `rm -rf node_modules`。',
  },
  syntax: { en: 'It cannot be parsed as a command.', zh: '无法解析为命令。' },
  several: { en: 'It holds several commands. List each one by itself.', zh: '其中包含多条命令。请逐条分别列出。' },
  computed: {
    en: 'It depends on a value that is only known when it runs. Write the value out.',
    zh: '它依赖运行时才能确定的值。请直接写出该值。',
  },
  oversight: {
    en: "It would switch off the agent's oversight, which no exception allows.",
    zh: '它会关闭对智能体的监督，任何例外都不能放行。',
  },
} satisfies Record<string, Text>

/** The one command or pipeline that an entry names, or why it names none. */
function readEntry(entry: unknown, context: RiskRequest): Command | Text {
  if (typeof entry !== 'string') return REFUSALS.empty
  const { scan, hits } = analyse({ ...context, arguments: { command: entry } })
  if (scan.gaps.some(({ kind }) => kind === 'syntax')) return REFUSALS.syntax
  const own = scan.parts.map((part) => part.command).filter((command) => !command.parent)
  if (own.length === 0) return REFUSALS.empty
  if (own.some(({ words }) => words.some(({ value }) => !isKnown(value)))) return REFUSALS.computed
  if (own.some((command, index) => command.upstream !== own[index - 1])) return REFUSALS.several
  return hits.some(({ rule }) => NEVER_EXCEPTED.test(rule.id)) ? REFUSALS.oversight : own.at(-1)!
}

const toolFor = (entry: string) => ({ toolName: /^\s*[A-Z]\w+-[A-Z]|\$env:|\\\S/.test(entry) ? 'pwsh' : 'bash' })

const isHigh = (command: string) =>
  analyse({ ...toolFor(command), arguments: { command } }).hits.some(({ rule }) => rule.level === 'high')

/** An exception loosens the gate, so an entry is only split where each piece is plainly a command that needs one. */
const list: Slip = {
  cause: SEVERAL,
  meant(entry) {
    const pieces = entry.split(/ ?[,，、；\n]\s*/).flatMap((piece) => (piece ? wrapped.meant(piece) || piece : []))
    return pieces.length > 1 && pieces.length < MAX_LISTED && pieces.every(isHigh) && pieces
  },
}

const anchored: Slip = {
  cause: { en: 'An exception is a whole command, not a pattern.', zh: '例外是一条完整的命令，不是正则表达式。' },
  meant(entry) {
    const { body } =
      (/^\/?\^(?<body>[\w ./-]+?)\$?(?:\/i?)?$/.exec(entry) ?? /^\/(?<body>\w+ [\w .-]+)\/i?$/.exec(entry))?.groups ??
      {}
    return body !== undefined && [body]
  },
}

const controls: Slip = {
  cause: DOUBLE_QUOTED,
  meant: (entry) =>
    (/[^\P{Cc}\s]/u.test(entry) || /^\w+-\w+ [^\n]*\S[\t-\r]\S/.test(entry)) && [restoreBackslashes(entry)],
}

const typography: Slip = {
  cause: TYPOGRAPHY,
  // A full-width sign inside a Chinese name is part of that name.
  meant: (entry) => [
    entry.replace(/\S+|\s/g, (word) => (/\p{Lo}/u.test(word) ? word.replace(/[‘’“”]/g, toAscii) : toAscii(word))),
  ],
}

const SLIPS = [invisible, wrapped, list, controls, typography, anchored]

export interface CheckedExceptions {
  /** The entries to use. */
  valid: string[]
  refused: { entry: string; reason: Text }[]
  /** Entries that look mistyped. `valid` holds what each was meant to be, and the reason gives the right form. */
  repaired: { entry: string; meant: string[]; reason: Text }[]
}

/** Sorts `gate.exceptions` entries into those that can ever match and those that cannot, with the reason. */
export function checkExceptions(entries: readonly string[]): CheckedExceptions {
  const checked: CheckedExceptions = { valid: [], refused: [], repaired: [] }
  for (const entry of entries) {
    const repairable = typeof entry === 'string' && entry.length <= MAX_REPAIRED_LENGTH
    const { meant, causes } = repairable ? repair(entry, SLIPS) : { meant: [entry], causes: [] }
    const usable: string[] = []
    for (const one of meant) {
      const read = readEntry(one, toolFor(one))
      if ('en' in read) checked.refused.push({ entry: one, reason: read })
      else if (LOOKS_LIKE_LIST.test(one)) checked.refused.push({ entry: one, reason: REFUSALS.several })
      else if (LOOKS_LIKE_PATTERN.test(one)) checked.refused.push({ entry: one, reason: anchored.cause })
      else usable.push(one)
    }
    checked.valid.push(...usable)
    if (causes.length > 0 && usable.length > 0)
      checked.repaired.push({ entry, meant: usable, reason: explain(causes, usable) })
  }
  return checked
}

/** The commands that equal an entry, with the earlier stages of their pipelines. */
function listedCommands({ scan }: Analysis, entries: readonly Command[]): Set<Command> {
  const allowed = new Set(entries.map(signature).filter(Boolean))
  const programs = new Set(entries.map((entry) => entry.name))
  const listed = new Set<Command>()
  for (const { command } of scan.parts) {
    if (!programs.has(command.name) || !allowed.has(signature(command))) continue
    for (let stage: Command | undefined = command; stage; stage = stage.upstream) listed.add(stage)
  }
  return listed
}

/** The command is listed, or runs inside one that is; and no wrapper around that one changes what it means. */
function isCovered(command: Command | undefined, listed: ReadonlySet<Command>): boolean {
  let covered = false
  for (let at = command; at; at = at.parent) {
    if (listed.has(at)) covered = true
    else if (!at.transparent || at.assignments.length > 0) covered = false
  }
  return covered
}

const steers = ({ name, args, assignments }: Command) =>
  [...assignments, ...(/^(?:export|declare)$/.test(name) ? args : [])].some(({ value }) =>
    STEERING_VARIABLE.test(value),
  )

/** An entry is written for the workspace, with the usual programs. */
const staysPut = ({ scan, site }: Analysis) =>
  scan.gaps.every(({ kind, command }) => kind !== 'syntax' && command) &&
  scan.parts.every(({ command }) => command.remote || (site.zone(command.cwd) === 'workspace' && isKnown(command.cwd)))

/** True when the call is high only because of commands that each equal one of the exceptions. Never throws. */
export function isExcepted(
  request: RiskRequest | null,
  exceptions: readonly string[],
  denyPatterns: readonly string[] = [],
): boolean {
  try {
    if (!request || exceptions.length === 0) return false
    const analysis = analyse(request)
    const high = analysis.hits.filter(({ rule }) => rule.level === 'high')
    if (analysis.subject.kind !== 'command' || high.length === 0 || !staysPut(analysis)) return false
    if (
      high.some(({ rule }) => NEVER_EXCEPTED.test(rule.id)) ||
      findMatches(request, analysis, denyPatterns).length > 0
    )
      return false
    const context = { ...request, toolName: shellOf(request.toolName, analysis.site) }
    const entries = exceptions
      .map((entry) => readEntry(entry, context))
      .filter((entry): entry is Command => !('en' in entry))
    const listed = listedCommands(analysis, entries)
    // The same words can do more harm in another folder, as `rm -rf ../build` can.
    const expected = new Set(
      exceptions.flatMap((command) => analyse({ ...context, arguments: { command } }).hits.map(({ rule }) => rule)),
    )
    if (analysis.scan.parts.some(({ command }) => steers(command) && !listed.has(command))) return false
    const commands = new Set([...high, ...analysis.scan.gaps].map((item) => item.command))
    return high.every(({ rule }) => expected.has(rule)) && [...commands].every((command) => isCovered(command, listed))
  } catch {
    return false
  }
}
