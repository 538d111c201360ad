// What the agent's tools answer.
import type { Caller } from '@dsh-approvals/plugin-kit/host'
import { Arguments, FILTER_NAMES } from '../../read/model/filter.ts'
import type { Sources } from '../common/sources.ts'
import { describeGrants, describeHealth, describeRecords, describeStats } from '../../read/text/describe.ts'
import { grantsFor, limitOf, revokeIfAsked, scopeOf } from '../common/scope.ts'

/** About 8,000 tokens. */
const MAX_LENGTH = 24_000

const MODEL = { language: 'en', zone: 'utc' } as const

export async function query(sources: Sources, input: unknown, caller: Caller): Promise<string> {
  const given = new Arguments(input, [...FILTER_NAMES, 'limit'])
  const asked = { filter: given.filter(MODEL.zone), limit: limitOf(given), within: scopeOf(sources, caller) }
  const report = await sources.reader.report({ ...asked, order: 'file' })
  return [describeRecords(report, MODEL, MAX_LENGTH), ...describeHealth(report.health, MODEL)].join('\n')
}

export async function stats(sources: Sources, input: unknown, caller: Caller): Promise<string> {
  const filter = new Arguments(input, FILTER_NAMES).filter(MODEL.zone)
  const report = await sources.reader.report({ filter, limit: 0, within: scopeOf(sources, caller) })
  return [describeStats(report, MODEL), ...describeHealth(report.health, MODEL)].join('\n')
}

export function grants(sources: Sources, input: unknown, caller: Caller): string {
  const revoked = revokeIfAsked(sources, input, caller, 'agent')
  return `${revoked ? 'Revoked.\n' : ''}${describeGrants(grantsFor(sources, caller), sources.ledger.grants.state())}`
}
