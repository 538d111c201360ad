import { CARDS, openDialog } from '@dsh-approvals/plugin-kit/client'
import { useLayoutEffect, useState, type RefObject } from 'react'
import { placeDock } from './placement.ts'

/** What the person has before them: a dialog over the session, an approval or a question, or neither. */
export type OnScreen = 'dialog' | 'card' | 'nothing'

/** Keeps the dock clear of the card while `active`. */
export function usePlacement(dock: RefObject<HTMLElement | null>, active: boolean): OnScreen {
  const [onScreen, setOnScreen] = useState<OnScreen>('nothing')

  useLayoutEffect(() => {
    const element = dock.current
    if (!element || !active) return undefined
    const stop = new AbortController()
    const sizes = new ResizeObserver(place)
    const changes = new MutationObserver(placeBeforePaint)
    let frame: number | undefined

    // It writes to the element itself: a render could come a frame late, with the card covered meanwhile.
    function place(): void {
      const cards = [...document.querySelectorAll(CARDS)].filter((card) => card.getClientRects().length > 0)
      const boxes = cards.map((card) => card.getBoundingClientRect())
      const least = (side: 'top' | 'left') => Math.min(...boxes.map((box) => box[side]))
      const corner = boxes.length > 0 ? { top: least('top'), left: least('left') } : undefined
      const dialog = openDialog()
      // Making room for a card behind a dialog would cover the dialog's close button.
      const { shape, top, height } = placeDock(innerHeight, dialog ? undefined : corner)
      element?.setAttribute('data-shape', shape)
      Object.assign(element?.style ?? {}, { top: `${top}px`, maxHeight: `${height}px` })
      setOnScreen(dialog ? 'dialog' : corner ? 'card' : 'nothing')
    }

    function watchCards(): void {
      frame = undefined
      sizes.disconnect()
      for (const card of document.querySelectorAll(CARDS)) sizes.observe(card)
      place()
    }

    function placeBeforePaint(): void {
      frame ??= requestAnimationFrame(watchCards)
    }

    changes.observe(document.body, { childList: true, subtree: true })
    for (const event of ['resize', 'scroll'])
      addEventListener(event, placeBeforePaint, { capture: true, passive: true, signal: stop.signal })
    watchCards()
    return () => {
      stop.abort()
      sizes.disconnect()
      changes.disconnect()
      if (frame !== undefined) cancelAnimationFrame(frame)
    }
  }, [dock, active])

  return onScreen
}
