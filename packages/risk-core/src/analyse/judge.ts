import { downloads } from '../programs/output.ts'
import { MAY_BE_SECRET } from '../paths/places.ts'
import type { Site } from '../paths/site.ts'
import type { Change } from '../programs/changes.ts'
import { readsOf } from '../programs/reads.ts'
import { isFamiliar, onlyReads, startsPlainly } from '../read-only/index.ts'
import { readCredentials, readSecrets, ruleForRead } from '../risks/credentials.ts'
import { changeRules, hasOwnRules, rulesFor } from '../risks/index.ts'
import { notices } from '../risks/notices.ts'
import { protectedPath, touchesProtected } from '../risks/oversight.ts'
import type { Command } from '../parse/command.ts'
import type { Part, Scan } from './scan.ts'
import { mayFit } from '../programs/support/shape.ts'
import type { Word } from '../model/word.ts'
import type { Hit } from './assessment.ts'

/** These ignore an option that they do not know, or on some systems take it for a file, and go ahead. */
const HEEDLESS = /^(?:rm|rd|del|find|chmod|rimraf|kill|redis-cli|curl|wget)$/

function asksForHelp(command: Command): boolean {
  const { options, inner, operands } = command.parsed
  if (options.length === 0 || inner.length > 0 || (operands.length > 0 && HEEDLESS.test(command.name))) return false
  if (command.hasExactly('--help', '-help', '/?', '-?', '/help')) return true
  const last = command.args.at(-1)!.value
  if (command.args.length === 1)
    return /^(?:--version|-V|-h)$/.test(last) && !/^(?:shutdown|halt|reboot|poweroff)$/.test(command.name)
  return last === '-h' && /^(?:git|docker|kubectl|helm|terraform|az|gh|gcloud)$/.test(command.name)
}

/** A known program that is only asked to describe itself. */
const describesItself = ({ name, args }: Command) =>
  args.length === 1 && /^(?:--help|--version|\/\?|-\?)$/.test(args[0]!.value) && (isFamiliar(name) || hasOwnRules(name))

function rehearses(command: Command): boolean {
  if (command.style === 'cmdlet') return command.has('-whatif')
  if (!command.hasExactly('--dry-run') || HEEDLESS.test(command.name) || command.parsed.inner.length > 0) return false
  return !command.has('--no-dry-run') && !/^(?:none|false|0)$/i.test(command.value('--dry-run') ?? '')
}

/** Applies the rules about paths to one change. */
export function judgeChange(change: Change, site: Site, command: Command | undefined, hits: Hit[]): void {
  let found = false
  for (const rule of changeRules) {
    // A high finding says enough, unless it leaves out that something is deleted.
    if ((found && rule.level === 'medium' && !rule.deletes) || !rule.test(change, site, command)) continue
    hits.push({ rule, span: change.word, command })
    found = true
  }
}

const suspect = ({ value }: Word) => MAY_BE_SECRET.test(value)

const mayReadSecret = ({ args, redirects, cwd, site, style, stdin }: Command) =>
  args.some(suspect) ||
  redirects.some(({ target }) => suspect(target)) ||
  (cwd !== site.workspace && MAY_BE_SECRET.test(cwd)) ||
  (style === 'cmdlet' && stdin !== undefined)

function judgeReads(command: Command, hits: Hit[]): void {
  for (const { word, exposes } of readsOf(command)) {
    const found = ruleForRead(command.resolve(word.value), exposes, command.site)
    const rule = found === readSecrets && (downloads(command) || command.name === 'scp') ? readCredentials : found
    if (rule) hits.push({ rule, span: word, command })
  }
}

/** A program that is started inside a protected folder, or pointed at one, may change it in ways no table lists. */
function aimsAtProtected(command: Command): boolean {
  if (touchesProtected(command.cwd, 'write', command.site)) return true
  return command.args.some(
    ({ value }) =>
      /^\S*[\\/]/.test(value) &&
      touchesProtected(command.resolve(value.replace(/^--?[\w-]+=/, '')), 'write', command.site),
  )
}

function judgePart({ command, changes }: Part, hits: Hit[]): void {
  const before = hits.length
  const reads = command.transparent || onlyReads(command) || describesItself(command)
  const inert = asksForHelp(command) || rehearses(command)
  for (const { rule, shape } of rulesFor(command.name)) {
    const applies =
      rule.level === 'high' ? !inert || (rule.id.startsWith('oversight/') && !asksForHelp(command)) : !inert && !reads
    if (applies && mayFit(command, shape)) hits.push({ rule, span: command.span, command })
  }
  for (const change of changes) judgeChange(change, command.site, command, hits)
  // Once a high finding says what is deleted, a medium one that something is adds nothing.
  if (hits.length > before + 1 && hits.slice(before).some(({ rule }) => rule.deletes && rule.level === 'high')) {
    for (const hit of hits.splice(before)) if (hit.rule.level === 'high' || !hit.rule.deletes) hits.push(hit)
  }
  if (mayReadSecret(command)) judgeReads(command, hits)
  const tabled = changes.length > command.redirects.length && command.name !== 'ln'
  if (!reads && !tabled && aimsAtProtected(command)) hits.push({ rule: protectedPath, span: command.span, command })
  if (hits.length === before && !(reads && startsPlainly(command) && !command.remote))
    hits.push({ rule: notices.notReadOnly, span: command.span, command })
}

/** Applies the rules to everything that a scan found. */
export function judgeScan(scan: Scan, hits: Hit[]): void {
  for (const { kind, span, command } of scan.gaps) hits.push({ rule: notices[kind], span, command })
  if (scan.budget.refusedWork) hits.push({ rule: notices.intricate, span: undefined })
  for (const part of scan.parts) judgePart(part, hits)
}
