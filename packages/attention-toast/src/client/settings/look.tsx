import { useText } from '@dsh-approvals/plugin-kit/client'
import type { Text } from '@dsh-approvals/risk-core'
import { KINDS, paletteOf, type Kind, type Palette } from '../../settings/settings.ts'
import { HEADINGS } from '../../plan/words.ts'
import { duration } from './behaviour.tsx'
import { Amount, Group, Row, Toggle, type Form } from './rows.tsx'

const PARTS: [keyof Palette, Text][] = [
  ['bg', { en: 'background', zh: '背景' }],
  ['fg', { en: 'text', zh: '文字' }],
  ['accent', { en: 'accent', zh: '强调色' }],
]

const same = (text: string): Text => ({ en: text, zh: text })

/** How the toasts inside the page look. */
export function Look({ form }: { form: Form }) {
  return (
    <Group heading={{ en: 'Toasts inside the page', zh: '页面内提醒' }}>
      <Amount
        form={form}
        name="durationMs"
        label={{ en: 'Duration', zh: '停留时间' }}
        hint={{
          en: 'Approvals and questions stay in their list until they are answered.',
          zh: '审批和提问会一直留在列表中，直到得到答复。',
        }}
        steps={[4000, 6000, 8000, 12_000, 30_000]}
        unit={duration}
      />
      <Amount
        form={form}
        name="maxVisible"
        label={{ en: 'Shown at once', zh: '同时显示数量' }}
        hint={{ en: 'The rest queue. A failure never does.', zh: '其余的排队显示；任务出错不会排队。' }}
        steps={[1, 2, 3, 4, 5, 6]}
        unit={(count) => same(`${count}`)}
      />
      <Amount
        form={form}
        name="width"
        label={{ en: 'Width', zh: '宽度' }}
        steps={[280, 340, 400, 460, 520]}
        unit={(px) => same(`${px} px`)}
      />
      <Toggle
        form={form}
        name="customColors"
        label={{ en: 'Custom colours', zh: '自定义颜色' }}
        hint={{
          en: "Background, text and accent, in place of DSH's theme.",
          zh: '使用自选的背景、文字和强调色，而不跟随 DSH 主题。',
        }}
      />
      {form.settings.customColors && (
        <div className="dat-columns">
          {KINDS.map((kind) => (
            <Colors key={kind} form={form} kind={kind} />
          ))}
        </div>
      )}
    </Group>
  )
}

function Colors({ form, kind }: { form: Form; kind: Kind }) {
  const t = useText()
  const { colors } = form.settings
  const palette = paletteOf(form.settings, kind)
  return (
    <Row label={HEADINGS[kind]}>
      {PARTS.map(([part, name]) => (
        <input
          key={part}
          type="color"
          title={t(name)}
          aria-label={`${t(HEADINGS[kind])}: ${t(name)}`}
          value={palette[part].replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3')}
          onChange={({ target }) =>
            form.change({ colors: { ...colors, [kind]: { ...palette, [part]: target.value } } })
          }
        />
      ))}
    </Row>
  )
}
