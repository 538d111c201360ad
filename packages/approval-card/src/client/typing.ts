import { isTyping } from './keys.ts'

/** Someone who pauses for this long in the middle of a message has probably looked up. */
const UNDER_WAY_MS = 30_000

/** After a key was held back, the next must come out of this much silence. */
const QUIET_MS = 800

/** A key that ends an IME composition can arrive just after its end, and unmarked. */
const AFTER_COMPOSITION_MS = 50

/**
 * Watches the keyboard from before any card appears. A card takes the message box away from under a person's
 * fingers, and the Enter that would have sent their message must not allow a call.
 */
export class Typing {
  /** When text was last typed anywhere but in a card's field, unless the person has since turned to something else. */
  #typedAt = -Infinity
  #heldAt = -Infinity
  #composedAt = -Infinity

  /** Listens until the returned function is called. */
  watch(): () => void {
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    addEventListener('keydown', (event) => this.#onKey(event), options)
    addEventListener('pointerdown', () => this.#turnAway(), options)
    addEventListener('compositionend', () => (this.#composedAt = performance.now()), options)
    return () => listening.abort()
  }

  /** Whether a key outside the field may belong to typing that the card interrupted. Asking counts as holding it. */
  holdsBack(cardShownAt: number): boolean {
    const now = performance.now()
    if (this.#typedAt < cardShownAt - UNDER_WAY_MS && now - this.#heldAt >= QUIET_MS) return false
    this.#typedAt = -Infinity
    this.#heldAt = now
    return true
  }

  justComposed(): boolean {
    return performance.now() - this.#composedAt < AFTER_COMPOSITION_MS
  }

  #onKey(event: KeyboardEvent): void {
    const target = event.target instanceof Element ? event.target : undefined
    if (target?.closest('[data-approval-key] :is(textarea, input, button)')) return
    if (isTyping(event)) this.#typedAt = performance.now()
    // Enter in a field has sent what was typed there.
    else if (event.key === 'Tab' || (event.key === 'Enter' && target?.matches(':read-write'))) this.#turnAway()
  }

  #turnAway(): void {
    this.#typedAt = this.#heldAt = -Infinity
  }
}
