import { homedir } from 'node:os'
import { dshHome, protectedPathsOf } from '@dsh-approvals/plugin-kit/host/paths.ts'
import { classifyRisk, describeCall, type RiskRequest } from '@dsh-approvals/risk-core'
import type { Config } from '../../config/config.ts'
import { parseConfig } from '../../config/parse.ts'
import type { Judged } from '../../policy/gate.ts'
import { Problem } from '../../read/model/problem.ts'
import type { Run } from './command.ts'

/** A config from the options, checked as the plugin checks its own. */
export function proposedConfig({ options }: Run): Config {
  const { config, faults } = parseConfig({
    mode: options['mode'] ?? 'gate',
    denyPatterns: options['deny'],
    allowlist: options['allow'],
    gate: { action: options['action'], fullAccess: options['full-access'], exceptions: options['except'] },
    sessionGrants: { alwaysAsk: options['always-ask'] },
  })
  if (faults[0]) throw new Problem(faults[0])
  return config
}

/** Judges calls as a host on this machine would. */
export function judgeWith(config: Config, ledgerDir: string): (call: RiskRequest) => Judged {
  const place = { home: homedir(), protectedPaths: [...protectedPathsOf(dshHome()), ledgerDir] }
  return (call) => {
    const request = { ...call, ...place }
    return { request, subject: describeCall(request), assessment: classifyRisk(request, config.denyPatterns) }
  }
}
