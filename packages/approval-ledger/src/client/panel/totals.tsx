import { useText } from '@dsh-approvals/plugin-kit/client'
import { NOT_UNASKED, SERIES, type Counts, type Series, type Tally } from '../../read/model/report.ts'
import { count } from '../../read/text/format.ts'
import { RISKS, TOTALS, wordFor } from '../../read/text/words.ts'
import type { Choices } from './choices.ts'

/** A total counts within the filters, so its button adds to them, and shows exactly the records that it counted. */
export function Totals({ counts, onChoose }: { counts: Counts; onChoose: (change: Choices) => void }) {
  const t = useText()
  const counted = counts.unasked > 0 ? { decision: NOT_UNASKED } : {}
  return (
    <div className="al-totals">
      {TOTALS.map(({ name, label, filter }) => (
        <button
          key={name}
          className="al-total"
          data-total={name}
          disabled={counts[name] === 0}
          onClick={() => onChoose({ ...counted, ...filter })}
        >
          <span>{t(label)}</span>
          <b>{count(counts[name])}</b>
        </button>
      ))}
    </div>
  )
}

export function RiskDistribution({ counts, by }: Tally) {
  const t = useText()
  const risks = new Map(by.risk)
  const [high = 0, medium = 0, low = 0] = ['high', 'medium', 'low'].map((risk) => risks.get(risk))
  const sizes: Record<Series, number> = {
    high,
    medium,
    low,
    unknown: counts.total - high - medium - low,
    unasked: counts.unasked,
  }
  const shown = SERIES.filter((series) => sizes[series] > 0 || ['high', 'medium', 'low'].includes(series))
  const whole = counts.total + counts.unasked || 1
  return (
    <section className="al-card al-risks">
      <h3>{t({ en: 'Risk', zh: '风险分布' })}</h3>
      <div className="al-share" aria-hidden>
        {shown.map(
          (series) => sizes[series] > 0 && <i key={series} data-series={series} style={{ flexGrow: sizes[series] }} />,
        )}
      </div>
      <ul className="al-legend">
        {shown.map((series) => (
          <li key={series}>
            <i data-series={series} />
            <span>{t(wordFor(RISKS, series))}</span>
            <b>{count(sizes[series])}</b>
            <small>{Math.round((100 * sizes[series]) / whole)}%</small>
          </li>
        ))}
      </ul>
    </section>
  )
}
