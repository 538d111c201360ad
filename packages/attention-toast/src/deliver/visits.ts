import { randomUUID } from 'node:crypto'
import { byUse } from '../plan/rules.ts'
import type { Place, Tab, Visit } from '../protocol.ts'

/** A page cannot raise itself unless the click was its own. If nothing else has by now, a new one is opened. */
export const RAISE_MS = 1500
export const CLICK_MS = 60_000
/** With more tabs than this, one more would use up the browser's connections. */
const MAX_TABS = 3

export interface Ways {
  tabs(): Tab[]
  /** Opening DSH Desktop's link raises its one page. Opening the web address makes another. */
  isDesktop: boolean
  open(token?: string): void
  raise(title: string): void
  changed(): void
}

interface Click {
  id: string
  places: Place[]
  tab?: string
  /** The tabs from before a new page was asked for. */
  known?: Set<string>
}

/** Takes a click on one of the host's toasts to a page: an open one, or else the next that appears. */
export class Visits {
  readonly #ways: Ways
  #click?: Click
  #timer?: NodeJS.Timeout

  constructor(ways: Ways) {
    this.#ways = ways
  }

  current(): Visit | undefined {
    const click = this.#click
    if (click?.known) click.tab ??= this.#ways.tabs().find(({ id }) => !click.known?.has(id))?.id
    return click?.tab === undefined ? undefined : { id: click.id, tab: click.tab, places: click.places }
  }

  start(places: Place[], token?: string): void {
    const tab = byUse(this.#ways.tabs())[0]
    if (!tab) return this.#openPage(places, token)
    this.#set({ id: randomUUID(), places, tab: tab.id }, RAISE_MS, () => {
      const tabs = this.#ways.tabs()
      const raised = this.#ways.isDesktop || tabs.some(({ focused }) => focused)
      if (!raised && tabs.length <= MAX_TABS) this.#openPage(places, token)
      else this.#set(this.#click, CLICK_MS)
    })
    this.raiseDesktop()
  }

  raiseDesktop(): void {
    if (this.#ways.isDesktop) this.#ways.open()
  }

  /** A tab has followed the click. */
  arrived(id: string, title: string): void {
    if (this.#click?.id !== id) return
    if (!this.#click.known && !this.#ways.isDesktop) this.#ways.raise(title)
    this.#click = undefined
    this.#ways.changed()
  }

  stop(): void {
    clearTimeout(this.#timer)
  }

  #openPage(places: Place[], token?: string): void {
    this.#set({ id: randomUUID(), places, known: new Set(this.#ways.tabs().map(({ id }) => id)) }, CLICK_MS)
    this.#ways.open(token)
  }

  #set(click: Click | undefined, forMs: number, then?: () => void): void {
    this.stop()
    this.#click = click
    this.#timer = setTimeout(then ?? (() => (this.#click = undefined)), forMs).unref()
    this.#ways.changed()
  }
}
