// What another config would have done with a recorded call.
import type { RiskRequest } from '@dsh-approvals/risk-core'
import type { Config } from '../../config/config.ts'
import { isAllowlisted, isVetoed } from '../../policy/automatic.ts'
import { gateVerdict, type Judged } from '../../policy/gate.ts'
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

const BLAMELESS = {
  level: 'medium',
  signals: [],
  findings: [],
  deletes: false,
  understood: true,
} satisfies Judged['assessment']

function handlingOf({ decision }: LedgerRecord): Handling {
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

export function rejudge(record: LedgerRecord, config: Config, judge: (call: RiskRequest) => Judged): Rejudged {
  const was = handlingOf(record)
  const sandboxMode = sandboxModeOf(record)
  const given = argumentsOf(record)
  const call = { toolName: record.tool ?? '', cwd: record.cwd ?? undefined, workspace: record.workspace ?? undefined }
  if (typeof given === 'string') {
    // Whatever the command was, a gate that refuses full access would have denied it.
    const subject: Judged['subject'] = { kind: 'other', text: '', paths: [], sandboxMode }
    const verdict = gateVerdict(config, { request: call, subject, assessment: BLAMELESS })
    return verdict?.kind === 'deny' ? { was, would: 'denied', rules: ['gate.fullAccess'] } : { obstacle: given }
  }

  const justification = sandboxMode && justificationOf(record)
  const judged = judge({ ...call, arguments: { ...given, sandbox_permissions: sandboxMode, justification } })
  const verdict = gateVerdict(config, judged)
  const high = judged.assessment.findings.filter(({ level }) => level === 'high').map(({ rule }) => rule)
  const rules = [...new Set(high.length === 0 && verdict ? ['gate.fullAccess'] : high)]
  // DSH's own policy and other plugins' gates are not ours to change.
  const refusedAnyway = record.source === 'host-policy' || (record.source === 'gate' && record.plugin !== undefined)
  if (verdict?.kind === 'deny' || refusedAnyway) return { was, would: 'denied', rules }
  return { was, would: verdict ? 'asked' : ungated(record, config, judged), rules }
}

/** What becomes of a call that the gate lets by. Grants are taken as they were. */
function ungated(record: LedgerRecord, config: Config, judged: Judged): Handling {
  if (record.decision === 'unasked') return 'ran-unasked'
  if (record.askedBy === 'other') return 'asked'
  if (!judged.subject.sandboxMode)
    return record.askedBy === 'gate' || record.source === 'gate' ? 'ran-unasked' : 'asked'
  const request = { ...judged.request, reason: record.reason ?? undefined }
  if (isVetoed(config, { ...judged, request })) return 'asked'
  return isAllowlisted(config, judged) || record.source === 'session-grant' ? 'auto-allowed' : 'asked'
}
