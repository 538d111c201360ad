import { useText } from '@dsh-approvals/plugin-kit/client'
import { causeOf } from '@dsh-approvals/plugin-kit/common'
import type { RiskLevel, Text } from '@dsh-approvals/risk-core'
import { useEffect, useState } from 'react'
import type { LedgerView } from '../../protocol.ts'
import { RISKS } from '../../plan/words.ts'
import { read } from '../host.ts'
import { Group } from './rows.tsx'

const HEADING: Text = { en: 'Latest in the ledger', zh: '台账最近记录' }
const OUTCOMES = new Map<string | null, Text>([
  ['allowed-once', { en: 'Allowed', zh: '已允许' }],
  ['rejected', { en: 'Rejected', zh: '已拒绝' }],
  ['cancelled', { en: 'Cancelled', zh: '已取消' }],
  ['unavailable', { en: 'No answer', zh: '无人应答' }],
  [null, { en: 'Ran unasked', zh: '未经询问' }],
])

/** The ledger's five latest rows, or nothing without that plugin. They are read again when `waiting` changes. */
export function LedgerRows({ waiting }: { waiting: number }) {
  const t = useText()
  const [view, setView] = useState<LedgerView | string>(null)
  useEffect(() => void read<LedgerView>('ledger').then(setView, (error: unknown) => setView(causeOf(error))), [waiting])
  if (view === null) return null
  if (typeof view === 'string') {
    return (
      <Group heading={HEADING}>
        <p role="alert">{view}</p>
      </Group>
    )
  }
  const { total, high, rejected } = view.counts
  return (
    <Group heading={HEADING}>
      <small>
        {t({
          en: `${total} in all · ${high} high risk · ${rejected} rejected`,
          zh: `共 ${total} 条 · 高风险 ${high} 条 · 已拒绝 ${rejected} 条`,
        })}
      </small>
      <ul className="dat-ledger">
        {view.rows.map(({ ts, tool, risk, outcome, asked }, index) => (
          <li key={index} title={ts ? new Date(ts).toLocaleString() : undefined}>
            <span>{t(OUTCOMES.get(outcome) ?? { en: 'Unknown', zh: '未知' })}</span>
            <code>
              <span>{tool}</span> {asked && <samp>{asked}</samp>}
            </code>
            {risk !== null && Object.hasOwn(RISKS, risk) && (
              <span className="dat-risk" data-risk={risk}>
                {t(RISKS[risk as RiskLevel])}
              </span>
            )}
          </li>
        ))}
      </ul>
    </Group>
  )
}
