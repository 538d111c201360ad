import { useLayoutEffect, useRef, type RefObject } from 'react'
import { intentOf, type Intent, type Place, type Situation } from './keys.ts'
import type { Typing } from './typing.ts'

const OVERLAYS = 'dialog[open], [role="dialog"], [role="alertdialog"], [role="menu"]'

/** `held`: the key would have answered, but may be the end of some typing. */
export type KeyAction = Exclude<Intent, 'swallow'> | 'held'

const shown = (selector: string) =>
  [...document.querySelectorAll(selector)].filter((one) => one.getClientRects().length > 0)

/** Nothing when the key is not this card's: the focus is elsewhere, a dialog is open, or two cards are in view. */
function placeOf(card: HTMLElement, target: EventTarget | null): Place | undefined {
  if (!(target instanceof Element) || shown(OVERLAYS).length > 0) return undefined
  if (card.contains(target)) return target.matches('textarea') ? 'field' : target.matches('button') ? 'button' : 'card'
  const cards = shown('[data-approval-key]')
  return target === document.body && cards.length === 1 && cards[0] === card ? 'card' : undefined
}

/** Turns Enter and Esc into actions while a card is mounted. */
export function useKeyboard(
  card: RefObject<HTMLElement | null>,
  typing: Typing,
  state: Omit<Situation, 'place'>,
  act: (action: KeyAction) => void,
): void {
  const latest = useRef({ state, act })
  useLayoutEffect(() => void (latest.current = { state, act }))
  useLayoutEffect(() => {
    const shownAt = performance.now()
    function onKey(event: KeyboardEvent): void {
      if ((event.key !== 'Enter' && event.key !== 'Escape') || event.defaultPrevented) return
      const place = card.current && placeOf(card.current, event.target)
      const intent = place && intentOf(event, { ...latest.current.state, place })
      if (!intent) return
      event.preventDefault()
      event.stopPropagation()
      if (intent === 'swallow' || typing.justComposed()) return
      latest.current.act(place === 'card' && typing.holdsBack(shownAt) ? 'held' : intent)
    }
    // In the capture phase, a dialog that this Esc closes is still open.
    addEventListener('keydown', onKey, true)
    return () => removeEventListener('keydown', onKey, true)
  }, [card, typing])
}
