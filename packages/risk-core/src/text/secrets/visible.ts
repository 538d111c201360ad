// A mask must never hide what a command does. This file takes out of a value whatever has to stay readable.
import { classifyRisk } from '../../policy/classify.ts'
import type { Span } from '../../model/types.ts'
import { either, r } from './form.ts'
import { isQuote, type Layer } from './layer.ts'
import { matchAt } from './quoting.ts'
import type { Value } from './values.ts'

const PATH_REST = r`[\p{L}\d_.*/\\ @-]*`

/** What stands where a secret might, but is none. */
const NO_SECRET_FORMS = either({
  alreadyMasked: r`[*\s'"]*|[~./-]+`,
  searchPattern: r`(?:\\[sSKwd]|[.*+?^$()])+`,
  switch: 'true|false|null|nil|none|undefined|yes|no|on|off|\\d{1,2}',
  relativePath: r`(?:~|\.{1,2}|\$\{?(?:HOME|PWD|\w+_DIR)\}?|%\w+%|\$env:\w+)[\\/]${PATH_REST}`,
  windowsPath: r`[a-z]:[\\/]${PATH_REST}`,
  fileName: r`[\w./@-]+\.(?:json|pem|key|crt|pub|txt|ya?ml|p12|pfx|jks|env|gpg|sql|sh|ps1|py|[jt]s|md|conf|csv|log|zip|gz)`,
  storedElsewhere: r`(?:op|fileb?|vault|https?|s3|gs|oss)://[^@]*|(?:arn|env|file|fd|secretref):[\w:/.-]+|projects/[\w/-]+`,
  placeholder: r`<[a-z][\w -]*>|\[\d+ characters\]|\[left out\]|%[sv]|\{\w*\}|…\[.*`,
})
const NO_SECRET = new RegExp(`^${NO_SECRET_FORMS}$`, 'iu')
/** Base64 starts with a slash now and then, but a path has few capitals. */
const ABSOLUTE_PATH = /^\/(?:[a-z]+|(?!(?:[^A-Z]*[A-Z]){8})[\p{L}\d_.-]+\/[\p{L}\d_.*/ @-]*)$/u

const VARIABLE = r`[A-Z_][A-Z\d_]*|[a-z_]+(?:[A-Z][a-z]+)*\d?|(?:[A-Z][a-z]+)+|\d`
const BRACED = r`\$\{[^{}]*\}|\$?\{\{[^{}]*\}\}|#\{[^{}]*\}|%\w+%|\$env:\w+`
const REFERENCES = new RegExp(r`${BRACED}|\$(?:${VARIABLE})(?:\.[A-Za-z]+)*(?!\w)`, 'g')
/** As in `${TOKEN:-fallback}`. */
const FALLBACK = /^\$\{[\w.]+(?::[-=]?|[-=])(?![?+$\d]\d?[:}]|[?+$])(?=[^{}]+\}$)/

const isOnlyReferences = (value: string) => {
  const rest = value.replace(REFERENCES, '')
  return rest !== value && /^[\s'"\\:/@._-]*(?:\\n)?$/.test(rest)
}

/** Longer values are not paths or names. */
const MAX_NAME_LENGTH = 500

const isNoSecret = (value: string) =>
  value.length <= MAX_NAME_LENGTH && (NO_SECRET.test(value) || ABSOLUTE_PATH.test(value) || isOnlyReferences(value))

/** The one thing that masking asks of the rest of the library. */
export function isDangerous(command: string): boolean {
  const toolName = /^\w+-\w+ /.test(command) ? 'pwsh' : 'bash'
  const { level, deletes } = classifyRisk({ toolName, arguments: { command } })
  return level === 'high' || deletes
}

/** After an operator or at the start: a program's name, with its arguments if it has any. */
const COMMAND =
  /(?:^|(?<![;&|\s])\s{0,8}[;&|\n(`][;&|\s]{0,8})(?=(?<program>[a-z./~][a-z\d_./-]{2,60}|rm|dd|rd|[A-Z][a-z]+-[A-Z]\w+)(?<rest> [^;&|\n)`]{0,300}|(?=[;&|\n)`]|$)))/g

/** The offset at which a value turns into a command, or its length. In doubt, any program's name counts. */
function commandStart(value: string, inDoubt: boolean): number {
  for (const { index, 0: operator, groups } of value.matchAll(COMMAND)) {
    const { program, rest } = groups as { program: string; rest: string }
    if (operator === '' && rest === '') continue
    if ((inDoubt && operator !== '') || isDangerous(program + rest.replace(/['"\\]/g, ''))) return index
  }
  return value.length
}

/** In text that the shell leaves alone, such as a file being written, only a well-formed command counts. */
const WRITTEN_SUBSTITUTION = /^(?:\$\(|`)(?:[a-z./][\w./-]+ [^]*|[a-z]{3,}|[A-Z_]{3,})[)`]$/

/** Splits a value around the substitutions in it. */
function aroundSubstitutions(layer: Layer, { start, end, quote }: Value): Span[] {
  const { text, kind, quoting } = layer
  const parts: Span[] = []
  const runs = layer.expands || (kind === 'script' && quote !== "'")
  let from = start
  let inSingleQuotes = false
  for (let at = start; at < end; at++) {
    if (!quoting.isInside(at)) inSingleQuotes = text[at] === "'" && !layer.expands
    if (text[at] === '\\' || (text[at] === '`' && quoting.isPowerShell && /[$`"]/.test(text.charAt(at + 1)))) at++
    else if (text[at] === '`' || (text[at] === '$' && text[at + 1] === '(')) {
      const after = quoting.substitutionEnd(at)
      if (after === 0) continue
      const isWritten = quote !== "'" && after <= end && WRITTEN_SUBSTITUTION.test(text.slice(at, after))
      if (isWritten || (runs && !inSingleQuotes && after <= end && after - at > 2)) {
        parts.push({ start: from, end: at })
        from = after
      }
      at = after - 1
    }
  }
  if (from === start) return [{ start, end }]
  // The quotes around a substitution stay with it.
  return [...parts, { start: from, end }].map((part) => ({
    start: part.start + Number(!quote && part.start > start && isQuote(text[part.start])),
    end: part.end - Number(!quote && part.end < end && isQuote(text[part.end - 1])),
  }))
}

/** Shells disagree on whether such a quote closes its string. */
const AMBIGUOUS_QUOTE = /[\\`]['"]\s{0,8}[;&|\n]/

const AFTER_OPERATOR = /[&;]([\w!@#%^*+.,?-]{1,100})(?=[\s&;@]|$)/y
const PROGRAM_NAME =
  /^(?:[a-z][a-z_.-]+|[a-z_.-]{3,}[\d.]{1,4}|[a-z]\d[a-z]+|[a-z\d]+[a-z_-]{4}\d?|7z|[A-Z][a-z]+-\w+|[A-Z][a-z]{4,}|[A-Z]{2,}|\.)$/

/** A shell ends an unquoted password at `&` or `;`. What follows is the rest of it, unless it could be a program. */
function withTail({ text, kind }: Layer, value: Value): Value {
  let { end } = value
  for (let tail; kind === 'script' && (tail = matchAt(AFTER_OPERATOR, text, end)); end += tail[0].length)
    if (PROGRAM_NAME.test(tail[1]!) || isDangerous(text.slice(end + 1, end + 200).split(/[;&|\n]/, 1)[0]!)) break
  return end === value.end || value.end === value.start ? value : { ...value, end, crossesOperators: false }
}

/** The parts of a value to hide: all of it, unless it is no secret or some of it runs. */
export function hiddenParts(layer: Layer, value: Value): Span[] {
  return aroundSubstitutions(layer, withTail(layer, value)).flatMap(({ start, end }) => {
    const text = layer.text.slice(start, end)
    const fallback = FALLBACK.exec(text)?.[0].length
    if (fallback) return hiddenParts(layer, { start: start + fallback, end: end - 1 })
    // Where nothing expands, only a name in capitals is taken for a variable that something else will read.
    const isLiteral = (value.quote === "'" || layer.kind === 'settings') && /^\$[A-Za-z]?[a-z]\w*$/.test(text)
    if (end <= start || (isNoSecret(text) && !isLiteral)) return []
    const inDoubt =
      value.crossesOperators || (layer.kind === 'script' && (layer.quoting.isDoubtful || AMBIGUOUS_QUOTE.test(text)))
    const length = commandStart(text, inDoubt)
    return length < text.length && isNoSecret(text.slice(0, length)) ? [] : { start, end: start + length }
  })
}

const USES = [
  r`(?:^|[;&|\n]|\$\()[ \t]{0,20}`,
  r`(?:\b(?:eval|exec|sudo|then|do|iex|Invoke-Expression)|sh -c) `,
  r`\b(?:rm|rmdir|rd|del|shred|mv|cd|Remove-Item)(?: -[\w-]{0,20}){0,5} `,
]
const USED_VARIABLE = new RegExp(r`(?:${USES.join('|')})["']?\$\{?(?:env:)?(\w{1,80})\b(?! ?[=|.:])`, 'g')

/** The variables that a text runs or deletes. What is assigned to one is a command or a target, whatever its name. */
export const variablesActedOn = (text: string): Set<string> =>
  new Set(Array.from(text.matchAll(USED_VARIABLE), (use) => use[1]!))
