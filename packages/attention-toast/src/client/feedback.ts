import { causeOf } from '@dsh-approvals/plugin-kit/common'
import type { Text } from '@dsh-approvals/risk-core'
import type { Kind } from '../settings/settings.ts'
import { changeView } from './view.ts'

export const NOT_SAVED: Text = { en: 'Not saved: it holds until DSH stops.', zh: '未能保存：仅在 DSH 停止前有效。' }

export const notChanged = (error: unknown): Text => ({
  en: `Not changed: ${causeOf(error)}`,
  zh: `未能更改：${causeOf(error)}`,
})

/** Tells the person, in a toast of this tab's own, why a click did not do what they expected. */
export function showFeedback(kind: Kind, heading: Text, line: Text, title?: string): void {
  const key = `feedback-${Date.now()}`
  changeView({ feedback: { key, kind, sticky: false, heading, title, lines: [line], places: [] } })
}
