import { resolve } from 'node:path'
import type { Text } from '@dsh-approvals/risk-core'
import type { ApprovalRecord } from '@dsh-approvals/risk-core/registry'
import { service } from '@dsh-approvals/plugin-kit/host/dsh.ts'
import type { Host } from '@dsh-approvals/plugin-kit/host/host.ts'
import type { Details } from '../protocol.ts'
import { changeOf, type ReadFile } from './change.ts'
import { stateOf } from './state.ts'

const MAX_COMPARED_BYTES = 2 * 1024 * 1024
const READ_TIMEOUT_MS = 500

/** On Windows, only looking at such a path signs in to the machine that it names. */
const NETWORK_PATH = /^\s*[\\/](?:[\\/]|\?\?)/

/** What the card shows of a request. The assessment is the record's own, and so the one that the ledger keeps. */
export async function detailsOf(host: Host, approval: ApprovalRecord): Promise<Details> {
  const { request, subject, assessment, nested } = approval.call
  const { cwd } = request
  const [path] = subject.paths
  return {
    id: approval.id,
    channels: [...stateOf(host).channels].map(({ id }) => id),
    subject,
    directory: subject.workdir && cwd ? resolve(cwd, subject.workdir) : (subject.workdir ?? cwd),
    nested,
    change: path === undefined ? undefined : await changeOf(request, path, reader(host, cwd)),
    level: assessment.level,
    findings: assessment.findings,
    ...questionOf(approval),
    grantOffer: approval.grantOffer,
  }
}

/** What is asked beyond what the rest of the card says. */
function questionOf({ origin, reason, call: { verdict } }: ApprovalRecord): Pick<Details, 'gated' | 'question'> {
  const same = (text?: string): Text | undefined => (text ? { en: text, zh: text } : undefined)
  if (origin === 'escalation') return { gated: false }
  if (origin === 'other' || !verdict) return { gated: false, question: same(reason) }
  // DSH asks once, so a gate's question may be followed by another plugin's.
  const rest = reason?.slice(verdict.reason.length).trim()
  if (verdict.plugin === 'approval-ledger') return { gated: true, question: same(rest) }
  return { gated: false, question: (rest ? undefined : verdict.display) ?? same(reason) }
}

/** Reads through DSH's own file service, which knows where the tool would write. */
const reader =
  (host: Host, cwd: string | undefined): ReadFile =>
  async (path) => {
    const files = service(host.ctx, 'fs')
    if (!files || NETWORK_PATH.test(path)) return undefined
    const signal = AbortSignal.timeout(READ_TIMEOUT_MS)
    try {
      const target = await files.resolve(path, { cwd, signal })
      const info = await files.stat(target, signal)
      if (!info) return null
      const readable = info.type === 'file' && (info.size ?? Infinity) <= MAX_COMPARED_BYTES
      return readable ? await files.readText(target, signal) : undefined
    } catch {
      return undefined
    }
  }
