import type { Kind } from '../index/tables.ts'
import type { Distribution, Tally } from '../model/report.ts'
import type { Group } from './selection.ts'

export function tally(groups: Group[]): Tally {
  const asked = groups.filter(({ kind }) => kind.decision !== 'unasked')
  const sum = (test: (kind: Kind) => boolean, kinds = asked) =>
    kinds.reduce((total, { kind, count }) => total + (test(kind) ? count : 0), 0)

  function distribution(valueOf: (kind: Kind) => string | null, kinds = asked): Distribution {
    const counts = new Map<string, number>()
    for (const { kind, count } of kinds) {
      const value = valueOf(kind) ?? 'unknown'
      counts.set(value, (counts.get(value) ?? 0) + count)
    }
    return [...counts].sort((a, b) => b[1] - a[1])
  }

  return {
    counts: {
      total: sum(() => true),
      high: sum(({ risk }) => risk === 'high'),
      rejected: sum(({ outcome }) => outcome === 'rejected'),
      followUp: sum(({ risk, outcome }) => risk === 'high' && outcome === 'allowed-once'),
      autoApproved: sum(({ source }) => source === 'session-grant'),
      unasked: sum(({ decision }) => decision === 'unasked', groups),
    },
    by: {
      risk: distribution(({ risk }) => risk),
      decision: distribution(({ decision }) => decision),
      outcome: distribution(({ outcome }) => outcome),
      tool: distribution(({ tool }) => tool),
      source: distribution(({ source, derived }) => (derived ? null : source)),
    },
    impliedSources: distribution(
      ({ source }) => source,
      asked.filter(({ kind }) => kind.derived),
    ),
  }
}
