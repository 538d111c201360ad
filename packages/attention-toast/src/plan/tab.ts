import type { Text } from '@dsh-approvals/risk-core'

/** What an open DSH tab says about itself. */
export interface Tab {
  id: string
  sessionId?: string
  visible: boolean
  focused: boolean
  /** When it last had the focus, in epoch milliseconds. */
  activeAt: number
  /** The browser lets it show system notifications. */
  permitted: boolean
  language: keyof Text
}

/** The tab that the person used last comes first. */
export const byUse = (tabs: Tab[]): Tab[] =>
  tabs.toSorted((a, b) => +b.focused - +a.focused || +b.visible - +a.visible || b.activeAt - a.activeAt)

/** The person is looking at some DSH tab. */
export const isAtDsh = (tabs: Tab[]): boolean => tabs.some(({ focused, visible }) => focused && visible)
