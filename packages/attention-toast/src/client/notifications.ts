import { language } from '@dsh-approvals/plugin-kit/client/language.ts'
import type { Card, Report } from '../protocol.ts'
import { notificationText } from '../words.ts'

export const permission = () => (typeof Notification === 'function' ? Notification.permission : 'unsupported')

interface Events {
  report(card: Card, event: Report['event']): void
  clicked(card: Card): void
}

/** Returns a function that makes this tab's system notifications match a list of cards. */
export function systemNotifications(events: Events): (cards: Card[], sound?: boolean) => void {
  const shown = new Map<string, { text: string; notification?: Notification }>()

  function notify(card: Card, { title, body }: { title: string; body: string }, silent: boolean) {
    try {
      // With the same tag, a new one takes the old one's place without alerting again.
      const options = { body, silent, tag: `attention-toast/${card.key}`, requireInteraction: card.sticky }
      const notification = new Notification(title, options)
      const report = (event: Report['event']) => () =>
        shown.get(card.key)?.notification === notification && events.report(card, event)
      notification.onshow = report('shown')
      notification.onerror = report('failed')
      notification.onclose = report('closed')
      notification.onclick = () => {
        window.focus()
        events.clicked(card)
        notification.close()
      }
      return notification
    } catch {
      events.report(card, 'failed')
      return undefined
    }
  }

  return (cards, sound = false) => {
    for (const [key, { notification }] of shown) {
      if (cards.some((card) => card.key === key)) continue
      shown.delete(key)
      if (!notification) continue
      notification.close()
      // Closing has no effect on one that the browser has not shown yet.
      notification.onshow = () => notification.close()
    }
    for (const card of cards) {
      const words = notificationText(card, language())
      const text = JSON.stringify([words, card.places])
      const before = shown.get(card.key)
      if (before?.text !== text) shown.set(card.key, { text, notification: notify(card, words, !sound || !!before) })
    }
  }
}
