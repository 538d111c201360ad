import { useText } from '@dsh-approvals/plugin-kit/client'
import type { Text } from '@dsh-approvals/risk-core'
import type { ReactNode } from 'react'
import type { Settings } from '../../settings/settings.ts'

export interface Form {
  settings: Settings
  change(change: Partial<Settings>): void
}

interface Words {
  label: Text
  hint?: Text
}

type KeysOf<T> = { [K in keyof Settings]-?: Settings[K] extends T ? K : never }[keyof Settings]

export function Group({ heading, children }: { heading: Text; children: ReactNode }) {
  const t = useText()
  return (
    <section aria-label={t(heading)}>
      <h3>{t(heading)}</h3>
      {children}
    </section>
  )
}

/** A line of the page, laid out as DSH's own settings are. */
export function Row({ label, hint, children }: Words & { children?: ReactNode }) {
  const t = useText()
  return (
    <div className="dat-row">
      <div>
        {t(label)}
        {hint && <small>{t(hint)}</small>}
      </div>
      {children}
    </div>
  )
}

export function Button({ label, onClick }: { label: Text; onClick: () => void }) {
  return (
    <button type="button" className="dat-button" onClick={onClick}>
      {useText()(label)}
    </button>
  )
}

export function Toggle({ form, name, ...words }: Words & { form: Form; name: KeysOf<boolean> }) {
  const t = useText()
  const on = form.settings[name]
  return (
    <Row {...words}>
      <button
        type="button"
        role="switch"
        className="dat-switch"
        aria-label={t(words.label)}
        aria-checked={on}
        onClick={() => form.change({ [name]: !on })}
      />
    </Row>
  )
}

interface ChoiceProps<K extends keyof Settings> extends Words {
  form: Form
  name: K
  options: [Settings[K], Text][]
}

export function Choice<K extends KeysOf<string | number>>({ form, name, options, ...words }: ChoiceProps<K>) {
  const t = useText()
  const chosen = options.findIndex(([value]) => value === form.settings[name])
  return (
    <Row {...words}>
      <span className="dat-select">
        <select
          aria-label={t(words.label)}
          value={chosen}
          onChange={({ target }) => form.change({ [name]: options[Number(target.value)]?.[0] })}
        >
          {options.map(([, text], index) => (
            <option key={index} value={index}>
              {t(text)}
            </option>
          ))}
        </select>
      </span>
    </Row>
  )
}

interface AmountProps extends Words {
  form: Form
  name: KeysOf<number>
  steps: number[]
  unit: (value: number) => Text
}

/** A choice of numbers, which also offers one that came from a file. */
export function Amount({ steps, unit, ...rest }: AmountProps) {
  const values = [...new Set([...steps, rest.form.settings[rest.name]])].sort((a, b) => a - b)
  return <Choice {...rest} options={values.map((value) => [value, unit(value)])} />
}
