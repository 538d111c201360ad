import { afterEach, expect, test, vi } from 'vitest'
import { between, isFiltered, periodOf, toQuery, UNFINISHED, type Choices } from '../src/client/panel/choices.ts'
import { Arguments } from '../src/read/model/filter.ts'
import { NOT_UNASKED, SERIES } from '../src/read/model/report.ts'
import { HAPPENINGS, TOTALS } from '../src/read/text/words.ts'
import { folderWith, lines, OLDER, row } from './folder.ts'

afterEach(() => void vi.unstubAllEnvs())

function filterOf(choices: Choices) {
  const given = Object.fromEntries(new URLSearchParams(toQuery(choices)))
  return new Arguments(given, Object.keys(given)).filter('utc')
}

test('dates with no times are whole local days', () => {
  vi.stubEnv('TZ', 'Asia/Shanghai')
  expect(periodOf({ period: 'custom', fromDate: '2026-11-12', toDate: '2026-11-12' })).toEqual({
    since: '2026-11-11T16:00:00.000Z',
    until: '2026-11-12T15:59:59.999Z',
  })
  expect(isFiltered({ period: 'custom', text: ' ' })).toBe(false)
})

test.each<Choices>([
  { fromTime: '09:00' },
  { fromDate: '', toTime: '09:00' },
  { toDate: UNFINISHED },
  { fromDate: '2026-11-12', fromTime: UNFINISHED },
  { fromDate: '2026-11-13', toDate: '2026-11-12' },
  { fromDate: '2026-11-12', fromTime: '10:00', toDate: '2026-11-12', toTime: '09:59' },
])('%j is no period', (choices) => {
  expect(periodOf({ period: 'custom', ...choices }).fault).toBeDefined()
})

test('every total opens as many rows as it says, whatever was chosen before', () => {
  const unasked = row({ risk: 'high', decision: 'unasked', outcome: null, source: 'none' })
  const { ask } = folderWith(OLDER + lines([unasked, row({ tool: 'edit' }), row({ tool: 'str_replace_editor' })]))
  const earlier: Choices[] = [{}, { risk: 'low' }, { exactTool: 'edit' }, ...HAPPENINGS.map(({ filter }) => filter)]
  for (const before of earlier) {
    const { counts } = ask(filterOf(before))
    for (const { name, filter } of TOTALS.filter((total) => counts[total.name] > 0)) {
      expect(ask(filterOf({ ...before, decision: NOT_UNASKED, ...filter })).records).toHaveLength(counts[name])
    }
  }
  expect(new Set(ask({ exactTool: 'edit' }).records.map(({ tool }) => tool))).toEqual(new Set(['edit']))
})

test('every bar opens as many rows as it says, at the ends of a period and in an hour that is repeated', () => {
  vi.stubEnv('TZ', 'America/New_York')
  const start = Date.parse('2025-11-02T03:00:00Z')
  const rows = Array.from({ length: 48 }, (_, index) => row({ ts: new Date(start + index * 7.5 * 60_000).toJSON() }))
  const { ask } = folderWith(lines(rows))
  const period = { since: start + 1_350_001, until: start + 19_799_999 }
  const { buckets } = ask(period, { timeZone: 'America/New_York' }).activity
  expect(buckets).toHaveLength(6)
  for (const bucket of buckets) {
    const size = SERIES.reduce((sum, series) => sum + bucket[series], 0)
    expect(ask(filterOf(between(bucket.start, bucket.end))).records).toHaveLength(size)
  }
})
