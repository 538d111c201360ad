// The two channels that a DSH tab serves: its own page, and the browser's system notifications.
import { randomUUID } from 'node:crypto'
import type { Card } from '../plan/card.ts'
import { byUse, type Tab } from '../plan/tab.ts'
import type { Channel, Outcomes } from './channel.ts'

/** A card that one tab is to show. */
export interface TabCard extends Card {
  channel: 'page' | 'browser'
  tab?: string
  /** New each time that the card is sent. The tab's report quotes it. */
  ticket: string
}

/** `POST report`: what became of a card in a tab. */
export interface Report {
  ticket: string
  event: keyof Outcomes
}

/** The cards that are out with the tabs. They are pushed to the pages, which report back. */
export class TabCards {
  readonly #sent = new Map<string, { card: TabCard; outcomes: Outcomes }>()

  list(): TabCard[] {
    return [...this.#sent.values()].map(({ card }) => card)
  }

  report({ ticket, event }: Report): void {
    const outcomes = [...this.#sent.values()].find(({ card }) => card.ticket === ticket)?.outcomes
    if (event === 'failed') outcomes?.failed('the browser refused it')
    else outcomes?.[event]()
  }

  channel(id: TabCard['channel'], canShow: (tab: Tab) => boolean): Channel {
    return {
      id,
      name: id,
      inPage: id === 'page',
      target(tabs) {
        const tab = byUse(tabs).find(canShow)
        return tab && { tab: tab.id }
      },
      show: ({ card, tab }, outcomes) =>
        void this.#sent.set(card.key, { card: { ...card, channel: id, tab, ticket: randomUUID() }, outcomes }),
      withdraw: (key) => void this.#sent.delete(key),
    }
  }
}

export const tabChannels = (cards: TabCards): Channel[] => [
  cards.channel('page', () => true),
  cards.channel('browser', (tab) => tab.permitted),
]
