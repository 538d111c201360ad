import { homedir } from 'node:os'
import { dshHome, protectedPathsOf } from '@dsh-approvals/plugin-kit/host'
import { analyse, classifyRisk, type Analysis, type RiskRequest } from '@dsh-approvals/risk-core'
import type { Config } from '../../policy/config/config.ts'
import { parseConfig } from '../../policy/config/parse.ts'
import { OWN } from '../../policy/own.ts'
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

/** Analyses calls as a host on this machine would. */
export function analyseWith({ denyPatterns }: Config, ledgerDir: string): (call: RiskRequest) => Analysis {
  const surroundings = { ...OWN, home: homedir(), protectedPaths: [...protectedPathsOf(dshHome()), ledgerDir] }
  return (call) => {
    const analysis = analyse({ ...call, ...surroundings })
    return { ...analysis, assessment: classifyRisk(analysis, denyPatterns) }
  }
}
