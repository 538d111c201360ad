import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import type { Text } from '@dsh-approvals/risk-core'
import { useEffect, useState } from 'react'
import { CHOICES } from '../query/report.ts'
import { FIELDS } from '../text/labels.ts'
import { isFiltered, type Choices } from './choices.ts'
import { DECISIONS, OUTCOMES, RISKS, SOURCES, wordFor } from './words.ts'

const TYPING_MS = 200

const PERIODS: [string, Text][] = [
  ['24h', { en: 'Last 24 hours', zh: '最近 24 小时' }],
  ['7d', { en: 'Last 7 days', zh: '最近 7 天' }],
  ['30d', { en: 'Last 30 days', zh: '最近 30 天' }],
  ['custom', { en: 'Between…', zh: '自定义…' }],
]

interface Props {
  choices: Choices
  tools: string[]
  onChange: (change: Choices) => void
  onClear: () => void
}

export function Filters({ choices, tools, onChange, onClear }: Props) {
  const t = useText()
  const options = (values: readonly string[], known: typeof RISKS) =>
    values.map((value): [string, Text] => [value, wordFor(known, value)])
  const menus: [keyof Choices, Text, [string, Text][]][] = [
    ['period', FIELDS.time, PERIODS],
    ['risk', FIELDS.risk, options(CHOICES.risk, RISKS)],
    ['outcome', FIELDS.outcome, options(CHOICES.outcome, OUTCOMES)],
    ['decision', FIELDS.decision, options(CHOICES.decision, DECISIONS)],
    ['source', { en: 'Decider', zh: '决定者' }, options(CHOICES.source, SOURCES)],
    ['tool', FIELDS.tool, options(tools, new Map())],
  ]
  const time = (name: 'from' | 'to', label: Text) => (
    <input
      type="datetime-local"
      max="9999-12-31T23:59"
      aria-label={t(label)}
      value={choices[name] ?? ''}
      onChange={(event) => onChange({ [name]: event.currentTarget.value })}
    />
  )
  return (
    <div className="al-filters" role="search">
      <Search value={choices.text ?? ''} onChange={(text) => onChange({ text })} />
      {menus.map(([name, label, entries]) => (
        <label key={name} className="al-menu" data-active={!!choices[name]}>
          <span aria-hidden>{t(entries.find(([value]) => value === choices[name])?.[1] ?? label)}</span>
          <select
            aria-label={t(label)}
            value={choices[name] ?? ''}
            onChange={(event) => onChange({ [name]: event.currentTarget.value })}
          >
            <option value="">{t({ en: 'Any', zh: '不限' })}</option>
            {entries.map(([value, text]) => (
              <option key={value} value={value}>
                {t(text)}
              </option>
            ))}
          </select>
        </label>
      ))}
      {choices.period === 'custom' && (
        <span className="al-between">
          {time('from', { en: 'From', zh: '开始' })}
          {time('to', { en: 'To', zh: '结束' })}
        </span>
      )}
      {choices.session && (
        <button className="al-button" data-active onClick={() => onChange({ session: '' })}>
          {t(FIELDS.session)} …{choices.session.slice(-8)} ✕
        </button>
      )}
      {isFiltered(choices) && (
        <button className="al-link" onClick={onClear}>
          {t({ en: 'Clear', zh: '清除' })}
        </button>
      )}
    </div>
  )
}

function Search({ value, onChange }: { value: string; onChange: (text: string) => void }) {
  const t = useText()
  const [typed, setTyped] = useState(value)
  useEffect(() => setTyped(value), [value])
  useEffect(() => {
    const timer = setTimeout(() => typed !== value && onChange(typed), TYPING_MS)
    return () => clearTimeout(timer)
  }, [typed, value])
  const label = t({ en: 'Search commands, paths, reasons and feedback', zh: '搜索命令、路径、理由和反馈' })
  return (
    <input
      className="al-search"
      type="search"
      maxLength={1000}
      placeholder={label}
      aria-label={label}
      value={typed}
      onChange={(event) => setTyped(event.currentTarget.value)}
    />
  )
}
