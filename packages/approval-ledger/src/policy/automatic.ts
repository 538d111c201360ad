import { matchesPatterns } from '@dsh-approvals/risk-core'
import type { Config } from '../config/config.ts'
import type { Judged } from './gate.ts'

/** Whether a call must go to a person whatever the allowlist and the grants say. Nor does a grant start from one. */
export function isVetoed(config: Config, { request, assessment }: Judged): boolean {
  const { alwaysAsk } = config.sessionGrants
  if (config.faulty || assessment.level === 'high' || assessment.deletes || !assessment.understood) return true
  return alwaysAsk.length > 0 && matchesPatterns(request, alwaysAsk).length > 0
}

export const isAllowlisted = (config: Config, { request }: Judged): boolean =>
  config.mode === 'auto' && config.allowlist.includes(request.toolName)
