import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import type { Text } from '@dsh-approvals/risk-core'
import type { ReactNode } from 'react'
import type { LedgerRecord } from '../query/record.ts'
import { FIELDS } from '../text/labels.ts'
import { askedOf, justificationOf, sandboxModeOf, visible } from '../text/plain.ts'
import { localTime } from './format.ts'
import { DECISIONS, RESULTS, SOURCES, wordFor } from './words.ts'

const NO_COMMAND = {
  en: 'This record has no command; the older plugin kept only the reason.',
  zh: '此记录没有命令；旧插件只保存了理由。',
}
const RECOVERED = { en: 'DSH ended before the call did', zh: '调用结束前 DSH 已退出' }

interface Props {
  record: LedgerRecord
  open: boolean
  onSession: (sessionId: string) => void
}

export function RecordDetail({ record, open, onSession }: Props) {
  const t = useText()
  const { findings, signals, result, waitMs, sessionId, user, host } = record
  const asked = askedOf(record)
  const joined = (...parts: (string | false | 0 | null | undefined)[]) => parts.filter(Boolean).join(' · ')
  const waited =
    waitMs &&
    waitMs >= 100 &&
    t({ en: `after ${(waitMs / 1000).toFixed(1)} s`, zh: `用时 ${(waitMs / 1000).toFixed(1)} 秒` })
  const exit =
    result?.exitCode !== undefined && t({ en: `exit code ${result.exitCode}`, zh: `退出码 ${result.exitCode}` })
  const isWaiting = record.outcome === null && record.decision !== 'unasked'
  const found = findings?.map(({ rule, level, message }, index) => (
    <p key={index} className="al-finding">
      <i data-series={level} /> {visible(t(message))} <code>{visible(rule)}</code>
    </p>
  ))

  const entries: [Text, ReactNode][] = [
    [
      { en: 'Findings', zh: '风险发现' },
      found?.length ? found : signals.length > 0 && <code>{visible(signals.join('\n'))}</code>,
    ],
    [{ en: "Model's reason", zh: '模型的理由' }, justificationOf(record)],
    [{ en: 'Access', zh: '申请权限' }, sandboxModeOf(record)],
    [
      { en: 'Decider', zh: '决定者' },
      !isWaiting &&
        joined(
          t(wordFor(SOURCES, record.source)),
          record.plugin,
          record.decision !== 'delegated' && t(wordFor(DECISIONS, record.decision)),
          waited,
        ),
    ],
    [FIELDS.feedback, record.feedback?.text],
    [
      { en: 'Result', zh: '执行结果' },
      joined(!open && result && t(wordFor(RESULTS, result.status)), exit, record.recovered && t(RECOVERED)),
    ],
    [FIELDS.time, localTime(record.ts, { dateStyle: 'medium', timeStyle: 'long' })],
    [{ en: 'Folder', zh: '目录' }, record.cwd],
    [{ en: 'Account', zh: '账户' }, user && `${user}@${host ?? ''}`],
    [
      FIELDS.session,
      sessionId && (
        <button
          className="al-link"
          title={t({ en: 'Show only this session', zh: '只看此会话' })}
          onClick={() => onSession(sessionId)}
        >
          {visible(sessionId)}
        </button>
      ),
    ],
  ]
  return (
    <div className="al-detail">
      {asked === undefined ? (
        record.v === undefined && <p className="al-hint">{t(NO_COMMAND)}</p>
      ) : (
        <pre tabIndex={0}>{visible(asked)}</pre>
      )}
      <dl>
        {entries.map(
          ([label, value]) =>
            value && (
              <div key={label.en}>
                <dt>{t(label)}</dt>
                <dd>{typeof value === 'string' ? visible(value) : value}</dd>
              </div>
            ),
        )}
      </dl>
    </div>
  )
}
