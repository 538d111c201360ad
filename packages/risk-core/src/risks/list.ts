import type { RiskRequest, Text } from '../model/types.ts'
import { allRisks } from './index.ts'
import type { Example } from './risk.ts'

export interface RuleDescription {
  id: string
  level: 'medium' | 'high'
  message: Text
  deletes: boolean
  /** Calls that the rule must match, and calls that it must not. */
  match: RiskRequest[]
  notMatch: RiskRequest[]
}

function toRequest(example: Example): RiskRequest {
  if (typeof example !== 'string') return example
  const pwsh = example.startsWith('PS> ')
  return { toolName: pwsh ? 'pwsh' : 'bash', arguments: { command: pwsh ? example.slice(4) : example } }
}

/** Every rule, with its examples. */
export const listRules = (): RuleDescription[] =>
  allRisks.map(({ id, level, en, zh, deletes, match, notMatch = [] }) => ({
    id,
    level,
    message: { en, zh },
    deletes: deletes ?? false,
    match: match.map(toRequest),
    notMatch: notMatch.map(toRequest),
  }))
