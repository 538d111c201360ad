import { join } from 'node:path'
import { causeOf } from '@dsh-approvals/plugin-kit/errors.ts'
import { readText } from '@dsh-approvals/plugin-kit/host/files.ts'
import { classifyRisk, grantLimits, matchesPatterns } from '@dsh-approvals/risk-core'
import * as z from 'zod/mini'
import type { Config } from '../config/config.ts'
import { readObjects } from '../record/lines.ts'
import { grantKeyOf } from '../record/rows.ts'
import { LEDGER_FILE } from '../row.ts'
import { justificationOf } from '../read/text/plain.ts'
import type { Terms } from './store.ts'

/** A grant lasts a day at most, which this much of an old ledger's end covers many times over. */
const LOOK_BACK_BYTES = 1024 * 1024

const Revocations = z.object({ revocations: z.array(z.object({ key: z.string() })) })

const OldRow = z.object({
  v: z.optional(z.undefined()),
  ts: z.string(),
  sessionId: z.string(),
  tool: z.string(),
  reason: z.string(),
  sandboxMode: z.string(),
  outcome: z.string(),
  source: z.string(),
})

/** The grants that dsh-approval-toast would replay from its ledger, less those that our rules would not have made. */
export function legacyGrants(dir: string, config: Config, now: number): { terms: Terms; uses: string[] }[] {
  const grants = new Map<string, { terms: Terms; uses: string[] }>()
  for (const line of readObjects(join(dir, LEDGER_FILE), -LOOK_BACK_BYTES)) {
    const row = OldRow.safeParse(line).data
    if (!row) continue
    const { sessionId, tool, sandboxMode } = row
    const grantKey = grantKeyOf(sessionId, tool, sandboxMode)
    const grantedAt = Date.parse(row.ts)
    if (row.source === 'session-grant') grants.get(grantKey)?.uses.push(row.ts)
    else if (row.source === 'manual' && row.outcome === 'rejected') grants.delete(grantKey)
    else if (row.source === 'manual' && row.outcome === 'allowed-once') {
      const limits = grantLimits(config.sessionGrants, sandboxMode)
      if (!(grantedAt <= now && now < grantedAt + limits.ttlMs) || looksVetoed(config, tool, row.reason)) continue
      grants.set(grantKey, {
        terms: { v: 1, grantKey, sessionId, tool, sandboxMode, workspace: null, grantedAt, ...limits },
        uses: [],
      })
    }
  }
  for (const { key } of revocationsIn(dir)) grants.delete(key)
  return [...grants.values()]
}

function revocationsIn(dir: string): { key: string }[] {
  const file = join(dir, 'grants.json')
  try {
    return Revocations.parse(JSON.parse(readText(file) ?? '{"revocations":[]}')).revocations
  } catch (error) {
    throw new Error(`${file} cannot be read, so no earlier grant is taken over (${causeOf(error)})`, { cause: error })
  }
}

/** An old row has no command, only the model's words. Each later call is still judged by its real one. */
function looksVetoed(config: Config, toolName: string, reason: string): boolean {
  const { level, deletes } = classifyRisk({ toolName, reason: justificationOf({ reason }) }, config.denyPatterns)
  return level === 'high' || deletes || matchesPatterns({ toolName, reason }, config.sessionGrants.alwaysAsk).length > 0
}
