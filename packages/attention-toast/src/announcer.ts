import { safely, type Host } from '@dsh-approvals/plugin-kit/host/host.ts'
import { addPush, onPresence } from '@dsh-approvals/plugin-kit/host/push.ts'
import { isDesktop, windowAddress } from '@dsh-approvals/plugin-kit/host/window.ts'
import { ledgerService } from '@dsh-approvals/plugin-kit/ledger-service.ts'
import type { Text } from '@dsh-approvals/risk-core'
import { Courier, type Handover } from './deliver/courier.ts'
import type { Desktop } from './deliver/desktop.ts'
import { Health } from './deliver/health.ts'
import { openAddress, raiseByTitle } from './deliver/raise.ts'
import { Visits } from './deliver/visits.ts'
import { dueAt, EMPTY, reloaded, step, type Board, type BoardEvent } from './plan/board.ts'
import { cardOf } from './plan/card.ts'
import { byUse, routesFor, type Route } from './plan/rules.ts'
import type { PushedState } from './protocol.ts'
import type { SettingsStore } from './settings/store.ts'
import { tabsOf } from './tabs.ts'

/** Runs the board: feeds it events and the time, and has what it decides delivered. */
export class Announcer {
  readonly courier: Courier
  readonly visits: Visits
  readonly store: SettingsStore
  readonly #host: Host
  readonly #desktop: Desktop
  readonly #spawn: boolean
  readonly #health: Health
  readonly #kept: { board: Board; handover: Handover }
  readonly #changed: () => void
  #due?: NodeJS.Timeout
  #delivering?: NodeJS.Immediate
  #stopped = false

  constructor(host: Host, store: SettingsStore, desktop: Desktop, spawn: boolean) {
    this.#host = host
    this.store = store
    this.#desktop = desktop
    this.#spawn = spawn
    this.#health = new Health(host, desktop)
    this.#kept = host.retain(`${host.name}/board`, () => ({ board: EMPTY, handover: [] }))
    this.#kept.board = reloaded(this.#kept.board)
    const changed = (this.#changed = addPush(host, () => this.#state()))
    this.visits = new Visits({
      changed,
      tabs: () => tabsOf(host),
      isDesktop: isDesktop(),
      raise: raiseByTitle,
      open: (token) =>
        this.#safely(() => {
          const address = windowAddress(host)
          if (address) openAddress(address, token, (error) => host.fail('opening DSH', error))
        }),
    })
    this.courier = new Courier(
      {
        desktop,
        changed,
        safely: (task) => this.#safely(task),
        routes: (key) => this.#routes(this.board.toasts.find((toast) => toast.key === key)?.preview),
        hasTab: (id) => tabsOf(host).some((tab) => tab.id === id),
        voice: () => ({ language: this.language(), sound: store.get().sound }),
        closed: (key) => this.tell({ type: 'closed', key }),
        clicked: (places, token) => this.visits.start(places, token),
        outcome: (channel, failure) => {
          this.#health.note(channel, failure)
          changed()
        },
      },
      this.#kept.handover,
    )
    onPresence(host, () => this.#onTabs())
    host.onUnload(() => this.#stop())
  }

  get board(): Board {
    return this.#kept.board
  }

  /** Never throws. The effects come on the next turn of the event loop, once for a whole burst. */
  tell(event: BoardEvent): void {
    this.#safely(() => {
      const scene = { settings: this.store.get(), tabs: tabsOf(this.#host), now: Date.now() }
      this.#kept.board = step(this.board, event, scene)
      this.#delivering ??= setImmediate(() => this.#safely(() => this.#deliver()))
    })
  }

  language(): keyof Text {
    const system = () => (Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh') ? 'zh' : 'en')
    return byUse(tabsOf(this.#host))[0]?.language ?? this.store.get().locale ?? system()
  }

  /** Tries the desktop, and offers it the requests that no channel took. */
  async reconnect(): Promise<void> {
    if (this.#native()) await this.#health.check()
    this.courier.retry()
    this.tell({ type: 'look' })
  }

  #deliver(): void {
    this.#delivering = undefined
    const settings = this.store.get()
    const due = dueAt(this.board, settings)
    clearTimeout(this.#due)
    if (due !== undefined) this.#due = setTimeout(() => this.tell({ type: 'look' }), due - Date.now()).unref()
    this.courier.show(this.board.toasts.map((toast) => cardOf(toast, settings.private)))
    this.#changed()
  }

  #onTabs(): void {
    const language = byUse(tabsOf(this.#host))[0]?.language
    if (language && language !== this.store.get().locale) this.store.set({ locale: language })
    this.tell({ type: 'look' })
  }

  #native(): boolean {
    return this.#spawn && ledgerService(this.#host.registry)?.toastSpawn !== false
  }

  #routes(preview?: 'here' | 'away'): Route[] {
    const pinned = preview === 'here' ? 'page' : this.store.get().channel
    return routesFor(tabsOf(this.#host), pinned, { native: this.#native(), away: preview === 'away' })
  }

  #state(): PushedState {
    const settings = this.store.get()
    const { desktop, fault } = this.#health
    return {
      settings,
      tookOverBrowser: this.store.tookOverBrowser,
      cards: this.courier.pageCards(),
      waiting: this.board.waits.map(({ notice: { id, sessionId } }) => ({ id, sessionId })),
      dueAt: dueAt(this.board, settings),
      visit: this.visits.current(),
      desktop: this.#native() ? desktop : { name: desktop.name, state: 'off' },
      away: this.#routes('away').find(({ channel }) => channel !== 'host' || desktop.state !== 'unavailable')?.channel,
      fault,
    }
  }

  #safely(task: () => void): void {
    if (!this.#stopped) safely(this.#host, 'announcing', task)
  }

  async #stop(): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#due)
    clearImmediate(this.#delivering)
    this.visits.stop()
    this.#kept.handover = this.courier.stop()
    await this.#desktop.close()
  }
}
