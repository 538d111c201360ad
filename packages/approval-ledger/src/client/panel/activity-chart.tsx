import { language, useText } from '@dsh-approvals/plugin-kit/client'
import type { Text } from '@dsh-approvals/risk-core'
import { SERIES, type Activity } from '../../read/model/report.ts'
import { count, localTime } from '../../read/text/format.ts'
import { RISKS, wordFor } from '../../read/text/words.ts'
import { between, type Choices } from './choices.ts'

const UNITS: Record<Activity['unit'], [Text, Intl.DateTimeFormatOptions]> = {
  hour: [
    { en: 'per hour', zh: '每小时' },
    { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' },
  ],
  day: [
    { en: 'per day', zh: '每天' },
    { month: 'short', day: 'numeric' },
  ],
  week: [
    { en: 'per week', zh: '每周' },
    { year: 'numeric', month: 'short', day: 'numeric' },
  ],
  month: [
    { en: 'per month', zh: '每月' },
    { year: 'numeric', month: 'short' },
  ],
  year: [{ en: 'per year', zh: '每年' }, { year: 'numeric' }],
}

const sizeOf = (bucket: Activity['buckets'][number]) => SERIES.reduce((sum, series) => sum + bucket[series], 0)

/** Each bar is a button that narrows the page to its stretch of time. */
export function ActivityChart({ activity, onChoose }: { activity?: Activity; onChoose: (change: Choices) => void }) {
  const t = useText()
  const { unit = 'day', buckets = [] } = activity ?? {}
  const [per, format] = UNITS[unit]
  const peak = Math.max(0, ...buckets.map(sizeOf))
  const ends = [...new Set([buckets[0], buckets.at(-1)])].filter((bucket) => bucket !== undefined)
  return (
    <section className="al-card al-activity">
      <h3>
        {t({ en: 'Activity', zh: '活动趋势' })}
        {peak > 0 && (
          <small>{t({ en: `up to ${count(peak)} ${per.en}`, zh: `${per.zh}最多 ${count(peak)} 次` })}</small>
        )}
      </h3>
      <div className="al-bars">
        {buckets.map((bucket) => {
          const present = SERIES.filter((series) => bucket[series] > 0)
          const parts = present.map((series) => `${t(wordFor(RISKS, series))} ${count(bucket[series])}`)
          const label = [localTime(bucket.start, language(), format), ...parts].join(' · ')
          return (
            <button
              key={bucket.start}
              title={label}
              aria-label={label}
              disabled={present.length === 0}
              onClick={() => onChoose(between(bucket.start, bucket.end))}
            >
              <span style={{ height: `${(100 * sizeOf(bucket)) / (peak || 1)}%` }}>
                {present.map((series) => (
                  <i key={series} data-series={series} style={{ flexGrow: bucket[series] }} />
                ))}
              </span>
            </button>
          )
        })}
      </div>
      <div className="al-axis">
        {ends.map(({ start }) => (
          <span key={start}>{localTime(start, language(), format)}</span>
        ))}
      </div>
    </section>
  )
}
