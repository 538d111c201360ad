// What another config would have done with a recorded call.
import { evaluate, type Analysis, type Decision, type PolicyRule, type RiskRequest } from '@dsh-approvals/risk-core'
import { stopsCall } from '../../policy/gate.ts'
import { grantRule } from '../../policy/rules.ts'
import type { LedgerRecord } from '../../read/model/record.ts'
import { parseObject } from '../../record/lines.ts'
import { justificationOf, sandboxModeOf } from '../../read/text/plain.ts'

export type Handling = 'denied' | 'asked' | 'auto-allowed' | 'ran-unasked'

/** `no-command`: an older plugin's row. `incomplete`: what was asked was cut or not stored in full. */
export type Obstacle = 'no-command' | 'incomplete'

export type Rejudged = { was: Handling; would: Handling; rules: string[] } | { obstacle: Obstacle }

/** The marks that storing leaves where it dropped something. */
const LEFT_OUT = /"\[(left out|\d+ characters)\]"/

/** These act on their paths in several ways, and a row does not say which. */
const VERB_TOOLS = ['apply_patch', 'str_replace_editor']

function handlingOf({ decision, source }: LedgerRecord): Handling {
  if (source === 'exception') return 'ran-unasked'
  if (decision === 'auto-deny') return 'denied'
  if (decision === 'auto-allow') return 'auto-allowed'
  return decision === 'unasked' ? 'ran-unasked' : 'asked'
}

function argumentsOf({ tool, command, commandSha256, paths, arguments: others }: LedgerRecord): object | Obstacle {
  // Each tool reads the one of these that is its own.
  if (command !== undefined) return commandSha256 ? 'incomplete' : { command, code: command, text: command }
  if (paths) return paths.length !== 1 || VERB_TOOLS.includes(tool ?? '') ? 'incomplete' : { file_path: paths[0] }
  if (others === undefined) return 'no-command'
  return (LEFT_OUT.test(others) ? undefined : parseObject(others)) ?? 'incomplete'
}

export function rejudge(record: LedgerRecord, rules: PolicyRule[], analyse: (call: RiskRequest) => Analysis): Rejudged {
  const was = handlingOf(record)
  const sandboxMode = sandboxModeOf(record)
  const given = argumentsOf(record)
  const tool = record.tool ?? ''
  const escalation = { sandbox_permissions: sandboxMode, justification: sandboxMode && justificationOf(record) }
  const place = { cwd: record.cwd ?? undefined, workspace: record.workspace ?? undefined }
  if (typeof given === 'string') {
    // Whatever the command was, a rule that refuses the access that it asked for would have denied it.
    const byAccess = rules.filter(({ when }) => when.sandboxMode !== undefined)
    const decision = evaluate(analyse({ toolName: tool, arguments: escalation }), byAccess)
    return decision?.effect === 'deny' ? { was, would: 'denied', rules: [decision.rule.id] } : { obstacle: given }
  }

  const analysis = analyse({ toolName: tool, ...place, arguments: { ...given, ...escalation } })
  // Grants are taken as they were.
  const grants = sandboxMode && record.source === 'session-grant' ? [grantRule('grant', { tool, sandboxMode })] : []
  const decision = evaluate(analysis, [...rules, ...grants])
  const high = analysis.assessment.findings.filter(({ level }) => level === 'high').map(({ rule }) => rule)
  const named = [...new Set(high.length === 0 && stopsCall(decision) ? [decision.rule.id] : high)]
  return { was, would: handlingUnder(decision, record), rules: named }
}

function handlingUnder(decision: Decision | undefined, record: LedgerRecord): Handling {
  // DSH's own policy and other plugins' gates and questions are not ours to change.
  const refusedAnyway = record.source === 'host-policy' || (record.source === 'gate' && record.plugin !== undefined)
  if (decision?.effect === 'deny' || refusedAnyway) return 'denied'
  if (stopsCall(decision) || record.askedBy === 'other') return 'asked'
  if (sandboxModeOf(record) && handlingOf(record) !== 'ran-unasked')
    return decision?.effect === 'allow' && decision.rule.governs === 'escalation' ? 'auto-allowed' : 'asked'
  return 'ran-unasked'
}
