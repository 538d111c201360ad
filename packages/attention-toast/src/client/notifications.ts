import { language } from '@dsh-approvals/plugin-kit/client'
import { notificationText } from '../plan/card.ts'
import type { Report, TabCard } from '../protocol.ts'

export const permission = () => (typeof Notification === 'function' ? Notification.permission : 'unsupported')

/**
 * On Linux, Chromium marks a notification that must stay as critical, and that passes through Do Not Disturb. An
 * ordinary one stays in the desktop's list or, where there is no list, ends after 25 seconds. Then it is shown again.
 */
const stayingIsCritical = () => navigator.userAgent.includes('Linux')
const hasRunOut = (ageMs: number) => stayingIsCritical() && Math.abs(ageMs - 25_500) < 1000

/** Returns a function that makes this tab's system notifications match a list of cards. */
export function systemNotifications(report: (card: TabCard, event: Report['event']) => void) {
  const shown = new Map<string, { card: TabCard; language: string; notification?: Notification }>()

  function notify(card: TabCard, silent: boolean): void {
    const entry: NonNullable<ReturnType<typeof shown.get>> = { card, language: language() }
    const ifCurrent = (task: () => void) => () => shown.get(card.key) === entry && task()
    const { title, body } = notificationText(card, language())
    const requireInteraction = card.sticky && !stayingIsCritical()
    let shownAt = performance.now()
    shown.set(card.key, entry)
    try {
      // With the same tag, a new one takes the old one's place without alerting again.
      entry.notification = new Notification(title, { body, silent, requireInteraction, tag: `dsh/${card.key}` })
    } catch {
      return report(card, 'failed')
    }
    const { notification } = entry
    notification.onshow = ifCurrent(() => ((shownAt = performance.now()), report(card, 'shown')))
    notification.onerror = ifCurrent(() => report(card, 'failed'))
    notification.onclose = ifCurrent(() =>
      card.sticky && hasRunOut(performance.now() - shownAt) ? notify(card, true) : report(card, 'closed'),
    )
    notification.onclick = () => {
      report(card, 'clicked')
      notification.close()
    }
  }

  return (cards: TabCard[]): void => {
    for (const [key, { notification }] of shown) {
      if (cards.some((card) => card.key === key)) continue
      shown.delete(key)
      if (!notification) continue
      notification.close()
      // Closing has no effect on one that the browser has not shown yet.
      notification.onshow = () => notification.close()
    }
    for (const card of cards) {
      const before = shown.get(card.key)
      if (before?.card.ticket !== card.ticket || before.language !== language()) notify(card, !card.sound || !!before)
    }
  }
}
