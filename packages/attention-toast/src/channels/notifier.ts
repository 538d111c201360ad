import { randomInt } from 'node:crypto'
import { causeOf } from '@dsh-approvals/plugin-kit/common'
import { notificationText } from '../plan/card.ts'
import { OPEN, type Channel, type Message, type Outcomes } from './channel.ts'

/** Neither system's program says that a toast is up. One that has not failed by now is taken to have shown it. */
const STARTED_MS = 500
/** How long macOS's program waits for a click on a toast that waits for nothing. */
const CLICKABLE_SECONDS = 600

type Library = typeof import('node-notifier')
type Callback = (error: unknown, response?: string) => void

/** How node-notifier is driven on one system. `show` returns what stops its program. */
interface System {
  name: string
  /** Showing an id again replaces its toast. Otherwise the old one is removed, and the new one gets another id. */
  replacesById: boolean
  show(library: Library, options: Options, id: number, message: Message, done: Callback): (() => void) | undefined
  remove(library: Library, options: Options, id: number, done: Callback): void
}

interface Options {
  /** Another program in the place of the one that node-notifier brings. */
  customPath?: string
}

/** With `-Embedding` anywhere in its command line it shows nothing. A non-breaking hyphen looks the same. */
const forSnoreToast = (text: string) => text.replace(/-(?=embedding)/gi, '\u2011')

export const WINDOWS: System = {
  name: 'SnoreToast',
  // Two of its processes with one id hide each other's toast.
  replacesById: false,
  show({ WindowsToaster }, options, id, { card, language }, done) {
    const { title, body } = notificationText(card, language)
    const toast = { id, title: forSnoreToast(title), message: forSnoreToast(body), sound: card.sound ?? false }
    // No `appID`: one that Windows does not know shows nothing, and the 32-bit program would lose the click.
    new WindowsToaster(options).notify({ ...toast, duration: card.sticky ? 'long' : 'short' }, done)
    return undefined
  },
  remove: ({ WindowsToaster }, options, id, done) => void new WindowsToaster(options).notify({ remove: id }, done),
}

export const MACOS: System = {
  name: 'terminal-notifier',
  replacesById: true,
  show({ NotificationCenter }, options, id, { card, language }, done) {
    const { title, body: message } = notificationText(card, language)
    const { sticky, sound = false } = card
    const center = new NotificationCenter(options)
    // A click is reported only for a toast that has an action.
    const timeout = sticky ? false : CLICKABLE_SECONDS
    center.notify({ group: `dsh-${id}`, title, message, sound, actions: [OPEN[language]], timeout }, done)
    return () => center.clearAll()
  },
  remove: ({ NotificationCenter }, options, id, done) =>
    void new NotificationCenter(options).notify({ remove: `dsh-${id}` }, done),
}

interface Showing {
  id: number
  stop?: () => void
  started?: NodeJS.Timeout
}

/** Windows and macOS, through node-notifier's programs. The library is loaded on first use. */
export class NotifierChannel implements Channel {
  readonly id = 'host'
  readonly name: string
  readonly #system: System
  readonly #options: Options
  readonly #showing = new Map<string, Showing>()
  #library?: Library

  constructor(system: System, options: Options = {}) {
    this.name = system.name
    this.#system = system
    this.#options = options
  }

  target = () => ({})

  async check(): Promise<void> {
    await this.#load()
  }

  show(message: Message, outcomes: Outcomes): void {
    const { key } = message.card
    if (!this.#system.replacesById) this.withdraw(key)
    const before = this.#stop(key)
    const showing: Showing = { id: before?.id ?? randomInt(1, 2 ** 31) }
    const isCurrent = () => this.#showing.get(key) === showing
    this.#showing.set(key, showing)

    const done: Callback = (error, response) => {
      clearTimeout(showing.started)
      if (response === 'activate') outcomes.clicked()
      else if (!isCurrent()) return
      // Most failures to start arrive as a success with no response.
      else if (!response) outcomes.failed(error ? failureOf(error) : `${this.name} showed nothing`)
      // Any other ending leaves the toast in the system's list, from where it is still withdrawn.
      else outcomes.shown()
    }
    this.#load()
      .then((library) => {
        if (!isCurrent()) return
        showing.started = setTimeout(() => outcomes.shown(), STARTED_MS).unref()
        showing.stop = this.#system.show(library, this.#options, showing.id, message, done)
      })
      .catch(done)
  }

  withdraw(key: string): void {
    void this.#remove(key)
  }

  async close(): Promise<void> {
    await Promise.all([...this.#showing.keys()].map((key) => this.#remove(key)))
  }

  async #load(): Promise<Library> {
    return (this.#library ??= await import('node-notifier'))
  }

  #stop(key: string): Showing | undefined {
    const showing = this.#showing.get(key)
    this.#showing.delete(key)
    clearTimeout(showing?.started)
    showing?.stop?.()
    return showing
  }

  #remove(key: string): Promise<unknown> {
    const showing = this.#stop(key)
    return new Promise((resolve) => {
      if (!showing || !this.#library) return resolve(undefined)
      AbortSignal.timeout(2 * STARTED_MS).onabort = resolve
      this.#system.remove(this.#library, this.#options, showing.id, resolve)
    }).catch(() => {})
  }
}

/** The message of a program that failed repeats its arguments, and with them the toast's text. */
function failureOf(error: unknown): string {
  const { cmd, code } = error as { cmd?: string; code?: unknown }
  return cmd === undefined ? causeOf(error) : `the program ended with ${String(code)}`
}
