// What users of dsh-approval-toast imported from it.
import { classifyRisk, type RiskLevel } from '@dsh-approvals/risk-core'
import { parseConfig } from './config/parse.ts'

export { classifyRisk }

/** The level of some text judged on its own, as a reason is when a call has no arguments. */
export function predictToastRisk(text?: string | null): RiskLevel | 'unknown' {
  return typeof text === 'string' && text.trim() ? classifyRisk({ toolName: '', reason: text }).level : 'unknown'
}

const { faulty: _faulty, ...defaults } = parseConfig({}).config

/** Every setting's default. `sessionGrants.enabled` is unset, since `false` would lock the settings page's switch. */
export const DEFAULT_CONFIG = defaults
