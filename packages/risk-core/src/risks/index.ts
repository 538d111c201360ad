import type { Shape } from '../programs/support/shape.ts'
import { names } from '../model/word.ts'
import { credentialChangeRules, credentialCommandRules, readCredentials, readSecrets } from './credentials.ts'
import { databaseRules } from './databases.ts'
import { fileChangeRules, fileCommandRules } from './files.ts'
import { gitRules } from './git.ts'
import { infrastructureRules } from './infrastructure.ts'
import { notices } from './notices.ts'
import { oversightCommandRules, protectedPath, runInHost } from './oversight.ts'
import type { ChangeRule, CommandRule, Rule } from './risk.ts'
import { systemRules } from './system.ts'

const commandRules: CommandRule[] = [
  ...fileCommandRules,
  ...gitRules,
  ...systemRules,
  ...databaseRules,
  ...infrastructureRules,
  ...credentialCommandRules,
  ...oversightCommandRules,
]

/** Most specific first: of the medium ones, only the first that fits a change is reported. */
export const changeRules: ChangeRule[] = [protectedPath, ...credentialChangeRules, ...fileChangeRules]

export const allRules: Rule[] = [
  ...commandRules,
  ...changeRules,
  readCredentials,
  readSecrets,
  runInHost,
  ...Object.values(notices),
]

interface Entry {
  rule: CommandRule
  shape: Shape
}

let index: Map<string, Entry[]> | undefined

function buildIndex(): Map<string, Entry[]> {
  const built = new Map<string, Entry[]>()
  for (const rule of commandRules) {
    for (const [programs, shape] of Object.entries(rule.when)) {
      for (const program of names(programs)) built.set(program, [...(built.get(program) ?? []), { rule, shape }])
    }
  }
  const general = built.get('*')!
  for (const entries of built.values()) if (entries !== general) entries.push(...general)
  return built
}

/** The rules that could apply to a program. */
export function rulesFor(program: string): readonly Entry[] {
  index ??= buildIndex()
  return index.get(program) ?? index.get('*')!
}

export const hasOwnRules = (program: string): boolean => rulesFor(program) !== rulesFor('*')
