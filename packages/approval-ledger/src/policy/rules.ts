import type { PolicyRule } from '@dsh-approvals/risk-core'
import type { Config } from './config/config.ts'

export const FULL_ACCESS = 'danger-full-access'

type Unsourced = Omit<PolicyRule, 'source'>

/** The config as rules. Each is named after the key that it comes from. */
export function rulesOf({ mode, gate, denyPatterns, allowlist, sessionGrants, faulty }: Config): PolicyRule[] {
  const stop = gate.action === 'reject' ? 'deny' : 'ask'
  const gateRules: (Unsourced | false)[] = [
    { id: 'denyPatterns', effect: stop, governs: 'call', when: { high: true, patterns: denyPatterns } },
    { id: 'gate.action', effect: stop, governs: 'call', when: { high: true } },
    { id: 'gate.exceptions', effect: 'allow', governs: 'call', when: { high: true, exceptions: gate.exceptions } },
    gate.fullAccess === 'reject' && {
      id: 'gate.fullAccess',
      effect: 'deny',
      governs: 'escalation',
      when: { sandboxMode: FULL_ACCESS },
    },
  ]
  const rules: (Unsourced | false)[] = [
    ...(mode === 'gate' ? gateRules : []),
    {
      id: 'sessionGrants.alwaysAsk',
      effect: 'ask',
      governs: 'escalation',
      when: { patterns: sessionGrants.alwaysAsk },
    },
    mode === 'auto' && { id: 'allowlist', effect: 'allow', governs: 'escalation', when: { tools: allowlist } },
  ]
  return rules.flatMap((rule) => (!rule || (faulty && rule.effect === 'allow') ? [] : [{ ...rule, source: 'config' }]))
}

/** A grant, or the offer of one, as a rule for its own session. */
export const grantRule = (
  id: string,
  { tool, sandboxMode, only }: { tool: string; sandboxMode: string; only?: string[] },
): PolicyRule => ({
  id,
  source: 'session-grant',
  effect: 'allow',
  governs: 'escalation',
  when: { tools: [tool], sandboxMode, only },
})
