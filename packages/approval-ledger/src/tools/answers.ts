// The three operations that the agent's tools and /approvals share.
import type { Caller } from '@dsh-approvals/plugin-kit/host/agent-tools.ts'
import type { LiveGrant } from '../grants/grants.ts'
import { BadArgument } from '../problem.ts'
import { Arguments, FILTER_NAMES } from '../query/filter.ts'
import type { Question } from '../query/report.ts'
import { isElsewhere } from '../query/workspace.ts'
import { grantKeyOf } from '../record/rows.ts'
import type { Sources } from '../sources.ts'
import { describeGrants, describeProblems, describeRecords, describeStats, type Audience } from '../text/describe.ts'

const DEFAULT_LIMIT = 20
const MAX_LIMIT = 100
/** About 8,000 tokens. */
const MAX_LENGTH = 24_000
/** A key names every path or program of its grant. */
const MAX_KEY_LENGTH = 100_000

export interface Asker extends Audience, Pick<Question, 'within'> {
  by: 'agent' | 'command'
}

/** What a tool returns goes to the model's provider, so by default it keeps to the caller's workspace. */
export const agentAsker = ({ ledger }: Sources, { workspace }: Caller): Asker => ({
  by: 'agent',
  language: 'en',
  zone: 'utc',
  within: ledger.config.tools.scope === 'all' ? undefined : { workspace },
})

export async function query({ reader }: Sources, input: unknown, asker: Asker): Promise<string> {
  const given = new Arguments(input, [...FILTER_NAMES, 'limit'])
  const limit = Math.min(given.count('limit') ?? DEFAULT_LIMIT, MAX_LIMIT)
  const report = await reader.report({ filter: given.filter(asker.zone), limit, order: 'file', within: asker.within })
  return [describeRecords(report, asker, MAX_LENGTH), ...describeProblems(report.health.problems, asker)].join('\n')
}

export async function stats({ reader }: Sources, input: unknown, asker: Asker): Promise<string> {
  const filter = new Arguments(input, FILTER_NAMES).filter(asker.zone)
  const report = await reader.report({ filter, limit: 0, within: asker.within })
  return [describeStats(report, asker), ...describeProblems(report.health.problems, asker)].join('\n')
}

export function grants({ ledger }: Sources, input: unknown, asker: Asker): string {
  const given = new Arguments(input, ['action', 'key', 'sessionId', 'tool', 'sandboxMode'])
  const lines: string[] = []
  if (given.choice('action', ['list', 'revoke']) === 'revoke') {
    const key = given.text('key', MAX_KEY_LENGTH) ?? keyFromParts(given)
    if (!ledger.grants.revoke(key, asker.by))
      throw new BadArgument('key', key, { en: 'the key of a live grant', zh: '某个生效中授权的 key' })
    lines.push({ en: 'Revoked.', zh: '已撤销。' }[asker.language])
  }
  // A narrowed grant's key spells out its commands. Its `grantKey` revokes it as well.
  const shown = (grant: LiveGrant) =>
    asker.within && isElsewhere(grant.workspace, asker.within.workspace) ? { ...grant, key: grant.grantKey } : grant
  return [...lines, describeGrants(ledger.grants.list().map(shown), ledger.grants.state(), asker)].join('\n')
}

function keyFromParts(given: Arguments): string {
  const [sessionId, tool, sandboxMode] = ['sessionId', 'tool', 'sandboxMode'].map((name) => given.text(name))
  if (sessionId && tool && sandboxMode) return grantKeyOf(sessionId, tool, sandboxMode)
  throw new BadArgument('key', undefined, {
    en: 'a key, or all of sessionId, tool and sandboxMode',
    zh: 'key，或同时提供 sessionId、tool 和 sandboxMode',
  })
}
