import { useEffect, useState } from 'react'
import { causeOf } from '../common/errors.ts'
import { FEATURE_STATES, type Status } from '../common/status.ts'
import { useText } from './language.ts'

/** Problems come and go while the settings are open, as a person corrects a file. */
const REFRESH_MS = 2000

const ALERT = {
  // DSH's own error colour is too faint on its dark dialog.
  color:
    'color-mix(in srgb, var(--dsw-alias-state-error-primary, #d1242f) 75%, var(--dsw-alias-label-primary, currentColor))',
  overflowWrap: 'anywhere',
} as const

/** A plugin's problems in plain view, and the host features that it found. `load` must keep its identity. */
export function SelfCheck({ load }: { load: () => Promise<Status> }) {
  const t = useText()
  const [status, setStatus] = useState<Status | string>()
  useEffect(() => {
    const refresh = () => void load().then(setStatus, (error: unknown) => setStatus(causeOf(error)))
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS)
    refresh()
    return () => clearInterval(timer)
  }, [load])
  if (status === undefined) return null
  if (typeof status === 'string') {
    return (
      <p role="alert" style={ALERT}>
        {t({ en: `The plugin's host half did not answer (${status}).`, zh: `插件的宿主部分没有响应（${status}）。` })}
      </p>
    )
  }
  const missing = status.features.filter(({ state }) => state === 'missing').length
  return (
    <section data-self-check style={{ fontSize: 13, lineHeight: 1.6 }}>
      {status.problems.map((problem) => (
        <p key={problem.en} role="alert" style={ALERT}>
          {t(problem)}
        </p>
      ))}
      <details open={missing > 0}>
        <summary style={{ cursor: 'pointer' }}>
          {missing > 0
            ? t({ en: `Self-check: ${missing} missing`, zh: `自检：缺失 ${missing} 项` })
            : t({ en: 'Self-check: nothing is missing', zh: '自检：没有缺失项' })}
        </summary>
        <ul style={{ margin: '4px 0', paddingInlineStart: 20 }}>
          {status.features.map(({ id, label, state, impact }) => (
            <li key={id} style={state === 'missing' ? ALERT : undefined}>
              {t(label)} (<code>{id}</code>): {t(FEATURE_STATES[state])}
              {state === 'missing' && ` · ${t(impact)}`}
            </li>
          ))}
        </ul>
      </details>
    </section>
  )
}
