import type { Text } from '@dsh-approvals/risk-core'
import type { Settings } from '../../settings/settings.ts'
import { HEADINGS } from '../../plan/words.ts'
import { Amount, Choice, Group, Toggle, type Form } from './rows.tsx'

const TASK_MODES: Record<Settings['taskMode'], Text> = {
  mainline: {
    en: 'The current and the starred sessions at once. Other completions come in one summary.',
    zh: '当前会话和已加星的会话立即提醒，其余完成的任务合并为一条汇总。',
  },
  balanced: { en: 'Every session, as it finishes.', zh: '每个会话完成时都提醒。' },
  silent: { en: 'Only questions and approvals.', zh: '仅提醒提问和审批。' },
}

export const duration = (ms: number): Text =>
  ms % 60_000 === 0
    ? { en: `${ms / 60_000} min`, zh: `${ms / 60_000} 分钟` }
    : { en: `${ms / 1000} s`, zh: `${ms / 1000} 秒` }

/** What is announced, and when. */
export function Behaviour({ form }: { form: Form }) {
  return (
    <>
      <Group heading={{ en: 'When to tell you', zh: '何时提醒' }}>
        <Choice
          form={form}
          name="taskMode"
          label={{ en: 'Task mode', zh: '任务模式' }}
          hint={TASK_MODES[form.settings.taskMode]}
          options={[
            ['mainline', { en: 'Main-line', zh: '主线' }],
            ['balanced', { en: 'Balanced', zh: '均衡' }],
            ['silent', { en: 'Silent', zh: '静默' }],
          ]}
        />
        <Choice
          form={form}
          name="currentSession"
          label={{ en: 'Current session', zh: '当前会话' }}
          hint={{
            en: 'An approval or a question alerts you whenever DSH lacks the focus.',
            zh: '只要 DSH 不在焦点，审批和提问就会提醒。',
          }}
          options={[
            ['hidden', { en: 'While DSH is hidden', zh: 'DSH 不可见时' }],
            ['unfocused', { en: 'While DSH lacks focus', zh: 'DSH 失去焦点时' }],
            ['always', { en: 'Always', zh: '始终提醒' }],
          ]}
        />
        <Amount
          form={form}
          name="reminderMs"
          label={{ en: 'Remind once after', zh: '再次提醒' }}
          hint={{ en: 'For an approval or a question that still waits.', zh: '审批或提问等待这么久后，再提醒一次。' }}
          steps={[0, 1, 2, 5, 10, 30].map((minutes) => minutes * 60_000)}
          unit={(ms) => (ms === 0 ? { en: 'Never', zh: '不提醒' } : duration(ms))}
        />
        <Toggle
          form={form}
          name="waitForSubagents"
          label={{ en: 'Wait for subagents', zh: '等待子代理' }}
          hint={{ en: 'A task is complete once all of its subagents are.', zh: '所有子代理都结束后，任务才算完成。' }}
        />
      </Group>
      <Group heading={{ en: 'What to tell you', zh: '提醒内容' }}>
        <div className="dat-columns">
          {(['permission', 'question', 'completed', 'failed', 'blocked'] as const).map((kind) => (
            <Toggle key={kind} form={form} name={kind} label={HEADINGS[kind]} />
          ))}
          <Toggle
            form={form}
            name="notifySubagents"
            label={{ en: "Subagents' blocked calls", zh: '子代理被拦截的调用' }}
          />
        </div>
        <Toggle
          form={form}
          name="private"
          label={{ en: 'Private mode', zh: '隐私模式' }}
          hint={{
            en: "No title, command, question or error in toasts, on this page or in the tab's title.",
            zh: '提醒、本页和标签页标题中都不显示会话标题、命令、问题和错误内容。',
          }}
        />
        <Toggle form={form} name="sound" label={{ en: 'Sound', zh: '提示音' }} />
      </Group>
    </>
  )
}
