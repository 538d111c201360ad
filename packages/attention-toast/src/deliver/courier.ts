import type { Text } from '@dsh-approvals/risk-core'
import type { Route } from '../plan/rules.ts'
import type { Card, PageCard, Place, Report } from '../protocol.ts'
import type { Channel } from '../settings/settings.ts'
import { notificationText } from '../words.ts'
import type { Desktop } from './desktop.ts'

export const CONFIRM_MS = 2000
/** A tab is also out of sight while the plugin reloads, or while another tab takes over the held request. */
const TAB_GONE_MS = 3000

export interface Surroundings {
  desktop: Desktop
  /** Runs what a timer or the desktop starts, where a throw would end the host. */
  safely(task: () => void): void
  routes(key: string): Route[]
  hasTab(id: string): boolean
  voice(): { language: keyof Text; sound: boolean }
  /** The cards for the pages have changed. */
  changed(): void
  outcome(channel: Channel, failure?: string): void
  /** The toast is gone, and not because it was withdrawn. */
  closed(key: string): void
  clicked(places: Place[], token?: string): void
}

interface Delivery {
  card: Card
  /** Absent while no channel will take it. */
  route?: Route
  tried: Set<string>
  confirmed: boolean
  timer?: NodeJS.Timeout
}

/** The pages' cards, which they go on showing while the plugin reloads. */
export type Handover = [Card, Route][]

const nameOf = ({ channel, tab }: Route) => `${channel}/${tab}`

/** Keeps each card on exactly one channel, and hands it to the next when that one fails or stays silent. */
export class Courier {
  readonly #around: Surroundings
  readonly #deliveries = new Map<string, Delivery>()

  constructor(around: Surroundings, handover: Handover = []) {
    this.#around = around
    for (const [card, route] of handover)
      this.#deliveries.set(card.key, { card, route, tried: new Set(), confirmed: true })
  }

  /** Makes what is shown match `cards`. Call it again when the tabs have changed. */
  show(cards: Card[]): void {
    const keys = new Set(cards.map(({ key }) => key))
    for (const [key, delivery] of this.#deliveries) if (!keys.has(key)) this.#drop(delivery)
    for (const card of cards) {
      const delivery = this.#deliveries.get(card.key) ?? { card, tried: new Set(), confirmed: false }
      const reworded = JSON.stringify(delivery.card) !== JSON.stringify(card)
      this.#deliveries.set(card.key, delivery)
      delivery.card = card
      if (!delivery.route) this.#next(delivery)
      else if (delivery.route.channel !== 'host') this.#watchTab(delivery, delivery.route.tab)
      else if (reworded) this.#showOnDesktop(delivery, true)
    }
  }

  pageCards(): PageCard[] {
    return [...this.#deliveries.values()].flatMap(({ card, route }) =>
      route && route.channel !== 'host' ? [{ ...card, ...route }] : [],
    )
  }

  report({ key, event, ...route }: Report): void {
    const delivery = this.#deliveries.get(key)
    if (!delivery?.route || nameOf(delivery.route) !== nameOf(route)) return
    if (event === 'shown') this.#confirm(delivery)
    else if (event === 'failed') this.#fail(delivery, 'the browser refused it')
    else this.#around.closed(key)
  }

  /** Lets the cards that no channel took try every channel again. */
  retry(): void {
    for (const delivery of this.#deliveries.values()) if (!delivery.route) delivery.tried.clear()
  }

  /** Stops, and withdraws the host's toasts. */
  stop(): Handover {
    const all = [...this.#deliveries.values()]
    const kept = all.flatMap(({ card, route, confirmed }): Handover =>
      confirmed && route && route.channel !== 'host' ? [[card, route]] : [],
    )
    for (const delivery of all) this.#drop(delivery)
    return kept
  }

  #next(delivery: Delivery): void {
    const { key, sticky } = delivery.card
    const routes = this.#around.routes(key)
    const route = routes.find((one) => !delivery.tried.has(nameOf(one)))
    if (!route) {
      // When all have failed it waits in a page, which may only be slow to hear of it.
      delivery.route = routes.find(({ channel }) => channel === 'page')
      delivery.confirmed = delivery.route !== undefined
      // With no page, a request is offered again when one opens. Other news would be stale by then.
      return sticky || delivery.route ? undefined : this.#around.closed(key)
    }
    delivery.route = route
    delivery.tried.add(nameOf(route))
    delivery.timer = this.#after(CONFIRM_MS, () => this.#fail(delivery, 'no confirmation within 2 s'))
    if (route.channel === 'host') this.#showOnDesktop(delivery, false)
  }

  #showOnDesktop(delivery: Delivery, quietly: boolean): void {
    const { card, route } = delivery
    const { language, sound } = this.#around.voice()
    const ifCurrent = (task: () => void) => delivery.route === route && this.#around.safely(task)
    const action = { en: 'Open', zh: '打开' }[language]
    this.#around.desktop.show(
      { key: card.key, ...notificationText(card, language), action, sticky: card.sticky, sound: sound && !quietly },
      {
        shown: () => ifCurrent(() => this.#confirm(delivery)),
        failed: (cause) => ifCurrent(() => this.#fail(delivery, cause)),
        closed: () => ifCurrent(() => this.#around.closed(card.key)),
        clicked: (token) => {
          this.#around.closed(card.key)
          this.#around.safely(() => this.#around.clicked(card.places, token))
        },
      },
    )
  }

  #watchTab(delivery: Delivery, tab: string): void {
    if (!delivery.confirmed) return
    if (this.#around.hasTab(tab)) return this.#stopTimer(delivery)
    delivery.timer ??= this.#after(TAB_GONE_MS, () => {
      if (!delivery.card.sticky) return this.#around.closed(delivery.card.key)
      delivery.tried.clear()
      this.#handOn(delivery)
    })
  }

  #after(ms: number, task: () => void): NodeJS.Timeout {
    return setTimeout(() => this.#around.safely(task), ms).unref()
  }

  #confirm(delivery: Delivery): void {
    if (delivery.confirmed || !delivery.route) return
    this.#stopTimer(delivery)
    delivery.confirmed = true
    this.#around.outcome(delivery.route.channel)
  }

  #fail(delivery: Delivery, cause: string): void {
    if (delivery.route) this.#around.outcome(delivery.route.channel, cause)
    this.#handOn(delivery)
  }

  #handOn(delivery: Delivery): void {
    this.#withdraw(delivery)
    this.#next(delivery)
    this.#around.changed()
  }

  #drop(delivery: Delivery): void {
    this.#withdraw(delivery)
    this.#deliveries.delete(delivery.card.key)
  }

  #withdraw(delivery: Delivery): void {
    this.#stopTimer(delivery)
    if (delivery.route?.channel === 'host') this.#around.desktop.withdraw(delivery.card.key)
    delivery.route = undefined
    delivery.confirmed = false
  }

  #stopTimer(delivery: Delivery): void {
    clearTimeout(delivery.timer)
    delivery.timer = undefined
  }
}
