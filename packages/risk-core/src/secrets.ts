import { commandsIn } from './analyse.ts'
import { hasOwnRules } from './rules/index.ts'
import type { Span } from './types.ts'

const MASK = '***'

/** A value, quoted or bare. It stops at whatever could start a command, so masking never hides one. */
const VALUE = String.raw`(?:\\?"(?<double>(?:[^"\\$\x60\n]|\\[^"\n]|\$(?![({A-Za-z_]))+)|'(?<single>[^'\n]+)|(?<bare>(?:[^\s'"$\x60;&|<>()\\]|\$(?![({A-Za-z_]))+))`

const SECRET_NAME = String.raw`(?:secret|token|passw(?:or)?d|passphrase|(?<![a-z])pass|(?<=_)pwd|credentials?|(?<![a-z])auth|(?:api|access|secret|private|account|signing|encryption|master|license|app)[_-]?key|(?<=[A-Z]_)KEY(?![a-z])|(?<=_)pat)(?:[_-]?(?:base|value|string|\d+))?`

/** Each pattern's named groups, or else its whole match, are secret. */
const PATTERNS = (): RegExp[] => [
  /(?<![\w-])(?:gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}|gl(?:pat|rt|dt)-[\w-]{16,}|(?:sk|xai)-(?=[\w-]{0,60}\d)[\w-]{16,}|[sr]k_(?:live|test)_\w{10,}|whsec_\w{16,}|xox[a-z]-[\w-]{10,}|xapp-[\w-]{10,}|(?:AKIA|ASIA)[A-Z\d]{16}\b|LTAI[A-Za-z\d]{12,}|AKID[A-Za-z\d]{20,}|AIza[\w-]{30,}|ya29\.[\w.-]{20,}|(?:npm|hf|gsk|sbp|shpat|do[opr]_v1|lin_api|ntn)_[A-Za-z\d]{24,}|pypi-[\w-]{30,}|dckr_pat_[\w-]{16,}|hv[sb]\.[\w-]{20,}|SG\.[\w-]{16,}\.[\w-]{16,}|AGE-SECRET-KEY-1\w{20,}|eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*)/dg,
  /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks|open-apis\/bot\/v2\/hook)\/(?<path>[\w/-]{16,})/dg,
  /\bauthorization\\?["']?\s?[:=]\s{0,3}\\?["']?(?:(?:bearer|basic|token|digest|apikey|bot) +)?(?!(?:bearer|basic|token)\b)(?<value>[\w.~+/=:-]{3,})|\bbearer +(?<bearer>(?=[\w.-]{0,40}\d)[\w.~+/=-]{12,})/dgi,
  /["'](?:set-)?cookie: ?(?<value>[\w.%+/=-]+(?:; ?[\w.%+/-]+=[\w.%+/=-]*){0,50})/dgi,
  /:\/\/[^\s/:@'"]{0,200}:(?<password>(?:[^\s/'"$`;&|<>()]|\$(?![({A-Za-z_])){1,200})@|:\/\/(?<token>[\w-]{24,200})@|[?&](?:key|sig|signature|x-amz-signature)=(?<query>[\w%+/=.-]{8,})/dgi,
  new RegExp(
    String.raw`${SECRET_NAME}(?:\\?["']\]?)?(?:=(?!=)| = |(?<=["']): ?|: (?=["']|\S{0,60}\d|\S{1,200}["']|\S{1,200}$)|:(?=\w{8}))${VALUE}`,
    'dgim',
  ),
  new RegExp(
    String.raw`(?:(?<![\w-])--?(?!no-)[\w-]{0,30}?${SECRET_NAME}|\b(?:aws_secret_access_key|_authToken)|\b(?:setx|set -gx|setenv|(?:secret|config) set) [\w.-]{0,60}?${SECRET_NAME}) +(?!-)${VALUE}`,
    'dgi',
  ),
  new RegExp(
    String.raw`(?:\b(?:mysql\w*|mariadb[\w-]*|7za?)\b[^\n;&|]{0,200}? -p|\b(?:sshpass|mongo\w*|(?:docker|podman|az|oc|registry) login)\b[^\n;&|]{0,200}? -p ?|\bredis-cli\b[^\n;&|]{0,200}? -a |\b(?:sqlcmd|zip|unzip)\b[^\n;&|]{0,200}? -P ?|\bpass:|\bConvertTo-SecureString (?:-String )?|\b(?:IDENTIFIED BY|PASSWORD) (?='))(?!-)${VALUE}`,
    'dg',
  ),
  /\bcurl\b[^\n;&|]{0,300}? (?:-[a-zA-Z]{0,5}u ?|--(?:proxy-)?user[ =])["']?[^\s:'"]{0,100}:(?<password>[^\s'"$`;&|<>()]+)/dg,
  new RegExp(
    String.raw`\b(?:echo|printf)(?: -n)? (?=[^\n|]{1,300}\|[^\n;&|]{0,200}?(?:sudo -S|--password-stdin|--with-token))${VALUE}`,
    'dg',
  ),
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?<key>(?:(?:\s|\\[rn]){1,40}(?:[A-Za-z\d+/=]{16,}|[A-Za-z\d+/=]+(?=(?:\s|\\[rn]){1,40}-----END)|(?:Proc-Type|DEK-Info): [\w,-]+)){1,400})/dg,
]

let patterns: RegExp[] | undefined

/** Paths, switches and placeholders stand where a secret might, but are none. */
const NOT_SECRET =
  /^(?:(?:~|\.{1,2})?\/[\w.-]+\/|(?:~|\.{1,2})\/|[~./*]+$|\/[a-z]{1,8}$|[a-z]:[\\/]|%\w+%$|(?:true|false|null|none|yes|no|on|off|[01]|\*+)$)/i

/** Quoted text that reads as a command stays visible, since `eval` or a shell could run it. */
const MAY_BE_COMMAND = /\$\([a-z]+[ )]|`[a-z]+[ `]|\s[-~/.]|[;|&]\s|\s[;|&]/

interface Candidate extends Span {
  /** It is secret by its own form, not by what precedes it, and reads as a command when the text is not one. */
  standsAlone: boolean
}

function candidates(text: string): Candidate[] {
  const found: Candidate[] = []
  for (const pattern of (patterns ??= PATTERNS())) {
    pattern.lastIndex = 0
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { groups, 0: whole } = match.indices!
      const [start, end] = Object.values(groups ?? {}).find(Boolean) ?? whole!
      const quoted = match.groups?.single ?? match.groups?.double
      if (quoted && MAY_BE_COMMAND.test(quoted)) pattern.lastIndex = start
      else if (!NOT_SECRET.test(text.slice(start, end)))
        found.push({ start, end, standsAlone: !groups || groups.key !== undefined })
    }
  }
  return found.sort((a, b) => a.start - b.start)
}

/** Cuts each candidate short where the shell would start a command, and drops one whose value is later run. */
function sparingCommands(text: string, found: readonly Candidate[]): Span[] {
  const commands = commandsIn(text).sort((a, b) => a.span.start - b.span.start)
  const runByVariable = new Set(
    commands.filter(({ words }) => words[0]?.raw.includes('$')).map(({ program }) => program),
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
