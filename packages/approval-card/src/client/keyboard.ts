import { NO_MEMORY, step, type CardView, type Intent, type KeyEvent, type Place } from './keys.ts'

/** DSH 0.2's session panel lies over the page with no dialog role. */
const OVERLAYS = 'dialog[open], [role="dialog"], [role="alertdialog"], [role="menu"], [data-session-panel="overlay"]'

/** What the keyboard needs of a card. */
export interface KeyTarget {
  root: HTMLElement
  view(): CardView
  onTyped(): void
  /** `button` has the focus, if any has. */
  onIntent(intent: Exclude<Intent, 'swallow'>, button?: HTMLButtonElement): void
}

const shown = (selector: string) =>
  [...document.querySelectorAll(selector)].filter((one) => one.getClientRects().length > 0)

function placeOf(target: Element, root?: HTMLElement): Place {
  if (root?.contains(target)) {
    // A dialog does not stop a focused button from being pressed.
    if (target.matches('button')) return target.matches('[data-allows]') ? 'allow-button' : 'button'
    if (target.matches('textarea')) return 'field'
  } else if (target.matches(':read-write, select')) return 'other-field'
  if (root && shown(OVERLAYS).length > 0) return 'overlay'
  return target === document.body || root?.contains(target) ? 'card' : 'elsewhere'
}

/** The message box keeps the focus for a moment after a card has hidden it. */
function isMidMessage(): boolean {
  const field = document.querySelector<HTMLElement & { value?: string }>(':read-write:focus')
  return !!(field?.value ?? field?.textContent)?.trim()
}

/** Feeds the page's events to the rules in `keys.ts`, and carries out what they say. */
export class Keyboard {
  #memory = NO_MEMORY
  readonly #cards = new Set<KeyTarget>()

  /** Listens until the returned function is called. */
  watch(): () => void {
    const listening = new AbortController()
    // In the capture phase, a dialog that an Esc closes is still open.
    const options = { capture: true, signal: listening.signal }
    // A browser's autofill sends a `keydown` with no key.
    addEventListener('keydown', (event) => event.key && this.#onEvent(event, event), options)
    // Not `input`: drawing the card between that event and React's own listener would put the old text back.
    for (const type of ['beforeinput', 'paste', 'compositionstart']) {
      addEventListener(type, (event) => this.#onEvent(event), options)
    }
    addEventListener('pointerdown', () => this.#step({ type: 'pointer', at: performance.now() }), options)
    addEventListener('compositionend', () => this.#step({ type: 'composed', at: performance.now() }), options)
    // Letters typed while the page was loading went nowhere, and only the browser has counted them. Older Safari has not.
    if ((performance.eventCounts as EventCounts | undefined)?.get('keypress'))
      this.#step({ type: 'text', place: 'elsewhere', at: performance.now() })
    return () => listening.abort()
  }

  /** Adds a card that has just appeared, and returns the undo. */
  add(card: KeyTarget): () => void {
    this.#cards.add(card)
    this.#step({ type: 'card-shown', midMessage: isMidMessage(), at: performance.now() }, card)
    return () => void this.#cards.delete(card)
  }

  /** The card with the focus, or else the only one in view. */
  #cardFor(target: Element): KeyTarget | undefined {
    const cards = [...this.#cards]
    const focused = cards.find(({ root }) => root.contains(target))
    if (focused || cards.length === 0) return focused
    const [only, another] = shown('[data-approval-key]')
    return another ? undefined : cards.find(({ root }) => root === only)
  }

  #onEvent(event: Event, press?: KeyboardEvent): void {
    const { target } = event
    if (!(target instanceof Element)) return
    const card = this.#cardFor(target)
    const overlaid = card && press?.key === 'Escape' && shown(OVERLAYS).length > 0
    const where = { place: overlaid ? 'overlay' : placeOf(target, card?.root), at: performance.now() } as const
    const intent = this.#step(press ? { type: 'key', press, ...where } : { type: 'text', ...where }, card)
    if (!intent) return
    event.preventDefault()
    event.stopPropagation()
    if (intent !== 'swallow') card?.onIntent(intent, target instanceof HTMLButtonElement ? target : undefined)
  }

  #step(event: KeyEvent, card?: KeyTarget): Intent | undefined {
    const { memory, intent, typed, toField } = step(this.#memory, event, card?.view())
    this.#memory = memory
    if (typed) card?.onTyped()
    const field = toField ? card?.root.querySelector('textarea') : undefined
    field?.focus()
    field?.setSelectionRange(field.value.length, field.value.length)
    return intent
  }
}
