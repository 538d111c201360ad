import { commandsIn } from './analyse.ts'
import { changesFiles } from './programs/changes.ts'
import { isFamiliar } from './read-only/index.ts'
import { hasOwnRules } from './rules/index.ts'
import { secretForms } from './secret-forms.ts'
import type { Span } from './types.ts'

const MASK = '***'

let patterns: RegExp[] | undefined

/** Paths, switches and placeholders stand where a secret might, but are none. */
const NOT_SECRET =
  /^(?:(?:~|\.{1,2})?\/[\w.-]+\/|(?:~|\.{1,2})\/|[~./*]+$|\/[a-z]{1,8}$|[a-z]:[\\/]|%\w+%$|(?:true|false|null|none|yes|no|on|off|[01]|\*+)$|[\w./-]{1,200}\.(?:json|pem|key|txt|ya?ml|p12|env)$)/i

/** Base64 starts with a slash now and then, but a path has few capitals. */
const BASE64 = /^\/(?=(?:[^A-Z]{0,40}[A-Z]){8})[A-Za-z\d+/=]+$/

/** Quoted text that reads as a command stays visible, since `eval` or a shell could run it. */
const MAY_BE_COMMAND = /\$\([a-z]+[ )]|`[a-z]+[ `]|\s[-~/.]|[;|&]\s|\s[;|&]/

const mayBeCommand = (quoted: string) =>
  MAY_BE_COMMAND.test(quoted) &&
  quoted.split(/[;|&(`]/).some((piece) => {
    const program = piece.trim().split(' ', 1)[0]!.toLowerCase()
    return (
      /\/|^\w+-\w+$|^(?:ba|z)?sh$|^(?:python|node|eval|iex|ri)/.test(program) ||
      isFamiliar(program) ||
      hasOwnRules(program) ||
      changesFiles(program)
    )
  })

/** PowerShell runs a bare word that is assigned to a variable, and a cmdlet's name wherever a value may stand. */
const isPowerShellCommand = (bare: string, before: string) =>
  /^[A-Z][a-z]+-[A-Z][A-Za-z]+$/.test(bare) || (/\$[\w:]+ *= *$/.test(before) && !/\d/.test(bare))

/** The second half of a value that changes quotes midway, as in `'a'"b"`. */
const GLUED = /^(?:'"|"')[\w!#%*+./=?@^-]+(?=["'])/

interface Candidate extends Span {
  /** It is secret by its own form, not by what precedes it, and reads as a command when the text is not one. */
  standsAlone: boolean
}

function candidates(text: string): Candidate[] {
  const found: Candidate[] = []
  for (const pattern of (patterns ??= secretForms())) {
    pattern.lastIndex = 0
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { groups, 0: whole } = match.indices!
      const [start, end] = Object.values(groups ?? {}).find(Boolean) ?? whole!
      const quoted = match.groups?.single ?? match.groups?.double
      const value = text.slice(start, end)
      const glued = quoted ? (GLUED.exec(text.slice(end, end + 200))?.[0].length ?? 0) : 0
      if (
        quoted
          ? mayBeCommand(quoted)
          : groups?.bare && isPowerShellCommand(value, text.slice(Math.max(0, start - 80), start))
      )
        pattern.lastIndex = start
      else if (!NOT_SECRET.test(value) || BASE64.test(value))
        found.push({ start, end: end + glued, standsAlone: !groups || groups.body !== undefined })
    }
  }
  return found.sort((a, b) => a.start - b.start)
}

/** Cuts each candidate short where the shell would start a command, and drops one whose value is later run. */
function sparingCommands(text: string, found: readonly Candidate[]): Span[] {
  const commands = commandsIn(text).sort((a, b) => a.span.start - b.span.start)
  const runByVariable = new Set(
    commands
      .filter(
        ({ words: [first] }) => first && text.slice(first.start, Math.min(first.end, first.start + 80)).includes('$'),
      )
      .map(({ program }) => program),
  )
  let first = 0
  return found.flatMap(({ start, end, standsAlone }) => {
    while (first < commands.length && commands[first]!.span.start < start) first++
    let next = first
    while (standsAlone && (commands[next]?.span.start ?? end) < end && !hasOwnRules(commands[next]!.name)) next++
    const cut = Math.min(end, commands[next]?.span.start ?? end)
    const value = cut < end ? text.slice(start, cut).replace(/[;&|\s'"]{1,8}$/, '') : text.slice(start, end)
    return value === '' || runByVariable.has(value.split(' ', 1)[0]!) ? [] : { start, end: start + value.length }
  })
}

/** Where a text holds secrets, in order and without overlaps. */
export function findSecrets(text: string): Span[] {
  const found = candidates(text)
  const spans = found.length > 0 ? sparingCommands(text, found) : []
  const merged: Span[] = []
  for (const span of spans) {
    const last = merged.at(-1)
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end)
    else merged.push(span)
  }
  return merged
}

/** Replaces each secret with `***`. Hashes, paths and commands stay readable. */
export function maskSecrets(text: string): string {
  let masked = ''
  let at = 0
  for (const { start, end } of findSecrets(text)) {
    masked += text.slice(at, start) + MASK
    at = end
  }
  return masked + text.slice(at)
}
