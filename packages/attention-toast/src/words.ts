import type { RiskLevel, Text } from '@dsh-approvals/risk-core'
import type { Card } from './protocol.ts'
import type { Kind } from './settings/settings.ts'

export const HEADINGS: Record<Kind, Text> = {
  permission: { en: 'Approval needed', zh: '等待审批' },
  question: { en: 'Question', zh: '收到提问' },
  blocked: { en: 'Call blocked', zh: '调用已拦截' },
  failed: { en: 'Task failed', zh: '任务出错' },
  completed: { en: 'Task completed', zh: '任务完成' },
  sidelinedone: { en: 'Side-line batch', zh: '支线汇总' },
}

export const RISKS: Record<RiskLevel, Text> = {
  high: { en: 'High risk', zh: '高风险' },
  medium: { en: 'Medium risk', zh: '中风险' },
  low: { en: 'Low risk', zh: '低风险' },
}

/** A card as a system notification. The risk comes before the command, since the system may cut the text short. */
export function notificationText(card: Card, language: keyof Text): { title: string; body: string } {
  const joined = (separator: string, ...parts: (string | undefined)[]) => parts.filter(Boolean).join(separator)
  const call = joined(' · ', card.risk && RISKS[card.risk][language], card.tool)
  const body = joined('\n', call, card.command, ...card.lines.map((line) => line[language]))
  return {
    title: joined(' · ', card.heading[language], card.title),
    body: body || { en: 'Click to open the session.', zh: '点击打开会话。' }[language],
  }
}
