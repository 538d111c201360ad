// The first click of a double click can change what lies under the pointer, even to the card's Allow button.
import { DOUBLE_CLICK_MS } from '../plan/toast.ts'

/** A hand does not hold quite still between two clicks. */
const NEARBY_PX = 16
const REST_OF_A_CLICK = ['mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'] as const

interface Press {
  /** Absent for a click outside the page. */
  control?: Element
  ours: boolean
  at: number
  point?: { x: number; y: number }
}

function pressOf(event: Event, point?: Press['point']): Press {
  const target = event.target instanceof Element ? event.target : document.body
  const control = target.closest('button, a, input, select, summary') ?? target
  return { control, ours: target.closest('.dat') !== null, at: performance.now(), point }
}

const isNear = ({ point: a }: Press, { point: b }: Press) => !a || !b || Math.hypot(a.x - b.x, a.y - b.y) <= NEARBY_PX
const isSoon = (first: Press, second: Press) => second.at - first.at < DOUBLE_CLICK_MS
const hasMoved = (first: Press, second: Press) => first.control !== second.control && (first.ours || second.ours)

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/**
 * Drops a second click, or a second Enter, that lands on another control than the first did, if either control is ours.
 * Returns what to call for a click on a system notification, which may lie over the page. That returns false for a
 * second such click, which has landed on the next notification.
 */
export function guardDoubleClicks(signal: AbortSignal): () => boolean {
  const early = { capture: true, signal }
  let first: Press | undefined
  let latest: Press | undefined
  let dropping = false
  let enter: Press | undefined

  function onPointerDown(event: PointerEvent): void {
    const press = pressOf(event, { x: event.clientX, y: event.clientY })
    if (!dropping) first = latest
    dropping = !!first && !!latest && isSoon(latest, press) && isNear(latest, press) && hasMoved(first, press)
    latest = press
    if (dropping) event.stopImmediatePropagation()
  }

  function onRestOfClick(event: MouseEvent): void {
    // The system's own count also covers a person who has set a slower double click.
    if (event.type === 'mousedown' && event.detail > 1 && first && latest) dropping ||= hasMoved(first, latest)
    const byKeyboard = event.type === 'click' && event.detail === 0
    if (dropping && !byKeyboard) swallow(event)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const press = event.key === 'Enter' ? pressOf(event) : undefined
    if (press && enter?.ours && (event.repeat || isSoon(enter, press)) && hasMoved(enter, press)) {
      enter.at = press.at
      swallow(event)
    } else enter = press
  }

  addEventListener('pointerdown', onPointerDown, early)
  for (const type of REST_OF_A_CLICK) addEventListener(type, onRestOfClick, early)
  addEventListener('keydown', onKeyDown, early)
  return () => {
    const press = { ours: true, at: performance.now() }
    if (latest && !latest.control && isSoon(latest, press)) return false
    latest = press
    dropping = false
    return true
  }
}
