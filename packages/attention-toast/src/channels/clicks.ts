import { randomUUID } from 'node:crypto'
import type { Place } from '../plan/card.ts'
import { byUse, type Tab } from '../plan/tab.ts'
import { DOUBLE_CLICK_MS } from '../plan/toast.ts'

/** A page cannot raise itself unless the click was its own. If nothing else has by now, a new one is opened. */
export const RAISE_MS = 1500
export const CLICK_MS = 60_000
/** With more tabs than this, one more would use up the browser's connections. */
const MAX_TABS = 3

/** A click on one of the host's toasts, for a tab to follow. */
export interface Visit {
  id: string
  tab: string
  places: Place[]
}

export interface ClicksOptions {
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
export class Clicks {
  readonly #options: ClicksOptions
  #click?: Click
  #timer?: NodeJS.Timeout
  #clickedAt = -Infinity

  constructor(options: ClicksOptions) {
    this.#options = options
  }

  current(): Visit | undefined {
    const click = this.#click
    if (click?.known) click.tab ??= this.#options.tabs().find(({ id }) => !click.known?.has(id))?.id
    return click?.tab === undefined ? undefined : { id: click.id, tab: click.tab, places: click.places }
  }

  start(places: Place[], token?: string): void {
    // The second click of a double click lands on the toast that has taken the first one's place.
    if (Date.now() - this.#clickedAt < DOUBLE_CLICK_MS) return
    this.#clickedAt = Date.now()
    const tab = byUse(this.#options.tabs())[0]
    if (!tab) return this.#openPage(places, token)
    this.#set({ id: randomUUID(), places, tab: tab.id }, RAISE_MS, () => {
      const tabs = this.#options.tabs()
      const raised = this.#options.isDesktop || tabs.some(({ focused }) => focused)
      if (!raised && tabs.length <= MAX_TABS) this.#openPage(places, token)
      else this.#set(this.#click, CLICK_MS)
    })
    this.raiseDesktop()
  }

  raiseDesktop(): void {
    if (this.#options.isDesktop) this.#options.open()
  }

  /** A tab has followed the click. */
  arrived(id: string, title: string): void {
    if (this.#click?.id !== id) return
    if (!this.#click.known && !this.#options.isDesktop) this.#options.raise(title)
    this.#click = undefined
    this.#options.changed()
  }

  stop(): void {
    clearTimeout(this.#timer)
  }

  #openPage(places: Place[], token?: string): void {
    this.#set({ id: randomUUID(), places, known: new Set(this.#options.tabs().map(({ id }) => id)) }, CLICK_MS)
    this.#options.open(token)
  }

  #set(click: Click | undefined, forMs: number, then?: () => void): void {
    this.stop()
    this.#click = click
    this.#timer = setTimeout(then ?? (() => (this.#click = undefined)), forMs).unref()
    this.#options.changed()
  }
}
