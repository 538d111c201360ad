import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import type { Text } from '@dsh-approvals/risk-core'
import { SERIES, type Counts, type Series, type Tally } from '../query/report.ts'
import type { Choices } from './choices.ts'
import { count } from './format.ts'
import { RISKS, wordFor } from './words.ts'

const NO_KIND = { risk: '', outcome: '', source: '', decision: '' }

const TOTALS: [keyof Counts, Text, Choices][] = [
  ['total', { en: 'Approvals', zh: '审批总数' }, {}],
  ['high', { en: 'High risk', zh: '高危操作' }, { risk: 'high' }],
  ['rejected', { en: 'Rejected', zh: '被拒绝' }, { outcome: 'rejected' }],
  ['followUp', { en: 'High risk, allowed', zh: '待复审' }, { risk: 'high', outcome: 'allowed-once' }],
  ['autoApproved', { en: 'Allowed by grant', zh: '授权放行' }, { source: 'session-grant' }],
  ['unasked', { en: 'Ran unasked', zh: '未经询问' }, { decision: 'unasked' }],
]

/** Each total is a button that shows its records. */
export function Totals({ counts, onChoose }: { counts: Counts; onChoose: (change: Choices) => void }) {
  const t = useText()
  return (
    <div className="al-totals">
      {TOTALS.map(([name, label, choices]) => (
        <button
          key={name}
          className="al-total"
          data-total={name}
          data-zero={counts[name] === 0}
          onClick={() => onChoose({ ...NO_KIND, ...choices })}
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
