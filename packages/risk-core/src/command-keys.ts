import { analyse } from './analyse.ts'
import { SINK } from './paths/places.ts'
import { isFamiliar, startsPlainly } from './read-only/index.ts'
import { TOOL_READS } from './read-only/tools.ts'
import type { Part } from './shell/scan.ts'
import { byName, isKnown, nameSet } from './shell/word.ts'
import type { RiskRequest } from './types.ts'

const hasSubcommands = byName(TOOL_READS)

/** Programs whose operands are files or text, and never a subcommand. */
const PLAIN = nameSet(
  'rm rmdir cp mv ln mkdir touch chmod chown curl wget kill pkill rsync scp zip patch truncate pytest tsc eslint prettier',
)

/** Subcommands that only name a group or a runner, so that the word after them says what is done. */
const GROUP =
  /^(?:(?:npm|pnpm|yarn|bun) (?:run|run-script)|docker (?:compose|container|image|volume|network|system)|git (?:stash|remote|submodule|worktree)|uv (?:pip|tool)|(?:gh|glab|aws|az|gcloud) .*)$/

function keyOf({ command }: Part): string {
  const program = startsPlainly(command)
    ? command.name
    : [...command.assignments.map(({ value }) => value.replace(/=.*/s, '=')), command.program].join(' ')
  const plain =
    PLAIN.has(command.name) ||
    command.style === 'cmdlet' ||
    (isFamiliar(command.name) && !hasSubcommands(command.name) && !command.name.endsWith('ctl'))
  const first = command.operands[0] ?? command.parsed.inner[0]
  const runsScript = /^(?:bash|python|node|ruby|perl|php|source|\.|tsx|pwsh)$/.test(command.name)
  const mode = runsScript ? command.parsed.options.find(({ name }) => /^(?:-[cemp]|--eval)$/.test(name)) : undefined
  if (mode) return `${program} ${mode.name}`
  // An unknown subcommand stays in the key, which then voids it.
  if (!plain && first && !isKnown(first.value)) return first.value
  if (plain || !first || !(runsScript ? /^\S+$/ : /^[a-z][\w:-]*$/i).test(first.value)) return program
  const key = `${program} ${first.value}`
  const takesMore = GROUP.test(key) || command.parsed.doubtful?.has(first)
  return takesMore && command.operands[1] ? `${key} ${command.operand(1)}` : key
}

/**
 * The program and subcommand of every part of a shell call, such as `['git push', 'npm test']`. Writing a file by
 * redirection is the key `>`. Undefined when the call is not a shell call or is not understood.
 */
export function commandKeys(request: RiskRequest | null): string[] | undefined {
  try {
    const { subject, scan, hits } = analyse(request)
    if (subject.kind !== 'command' || hits.some(({ rule }) => rule.opaque)) return undefined
    const keys = new Set<string>()
    for (const part of scan.parts) {
      const { command } = part
      if ((command.words.length > 0 && !command.transparent) || !startsPlainly(command)) keys.add(keyOf(part).trim())
      if (command.redirects.some(({ writes, target }) => writes && !SINK.test(target.value))) keys.add('>')
    }
    return keys.size > 0 && [...keys].every(isKnown) ? [...keys] : undefined
  } catch {
    return undefined
  }
}
