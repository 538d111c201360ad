// The tools' answers go to the model's provider, and those of /approvals into a session log that DSH may upload.
// So by default both keep to the caller's workspace.
import type { Caller } from '@dsh-approvals/plugin-kit/host'
import type { LiveGrant } from '../../policy/grants/grants.ts'
import { BadArgument } from '../../read/model/problem.ts'
import { Arguments } from '../../read/model/filter.ts'
import type { Scope } from '../../read/model/report.ts'
import { isWithin } from '../../read/model/scope.ts'
import { grantKeyOf } from '../../record/rows.ts'
import type { Sources } from './sources.ts'
import { oneLine } from '../../read/text/plain.ts'

const DEFAULT_LIMIT = 20
const MAX_LIMIT = 100
/** A key names every path or program of its grant. */
const MAX_KEY_LENGTH = 100_000
const MAX_KEY_SHOWN = 400

export const scopeOf = ({ ledger }: Sources, caller: Caller): Scope | undefined =>
  ledger.config.tools.scope === 'all' ? undefined : caller

export const limitOf = (given: Arguments): number => Math.min(given.count('limit') ?? DEFAULT_LIMIT, MAX_LIMIT)

/** The live grants. A key spells out commands, so another workspace's grant goes by its `grantKey`, which does not. */
function scoped(sources: Sources, caller: Caller): (LiveGrant & { withheld?: true })[] {
  const scope = scopeOf(sources, caller)
  return sources.ledger.grants
    .list()
    .map((grant) =>
      !scope || isWithin(scope, grant) ? grant : { ...grant, key: grant.grantKey, only: undefined, withheld: true },
    )
}

/** Each has a key that can be copied from one line of text. */
export const grantsFor = (sources: Sources, caller: Caller): ReturnType<typeof scoped> =>
  scoped(sources, caller).map((grant) =>
    oneLine(grant.key, MAX_KEY_SHOWN) === grant.key ? grant : { ...grant, key: grant.grantKey },
  )

/** Reads the arguments of the grants tool. True if they asked for a revocation, which is then done. */
export function revokeIfAsked(sources: Sources, input: unknown, caller: Caller, by: 'agent' | 'command'): boolean {
  const given = new Arguments(input, ['action', 'key', 'sessionId', 'tool', 'sandboxMode'])
  if (given.choice('action', ['list', 'revoke']) !== 'revoke') return false
  const key = given.text('key', MAX_KEY_LENGTH) ?? keyFromParts(given)
  // A right guess at a withheld key must be answered as a wrong one is.
  const isKnown = scoped(sources, caller).some((grant) => grant.key === key || grant.grantKey === key)
  if (isKnown && sources.ledger.grants.revoke(key, by)) return true
  throw new BadArgument('key', key, { en: 'the key of a live grant', zh: '某个生效中授权的 key' })
}

function keyFromParts(given: Arguments): string {
  const [sessionId, tool, sandboxMode] = ['sessionId', 'tool', 'sandboxMode'].map((name) => given.text(name))
  if (sessionId && tool && sandboxMode) return grantKeyOf(sessionId, tool, sandboxMode)
  throw new BadArgument('key', undefined, {
    en: 'a key, or all of sessionId, tool and sandboxMode',
    zh: 'key，或同时提供 sessionId、tool 和 sandboxMode',
  })
}
