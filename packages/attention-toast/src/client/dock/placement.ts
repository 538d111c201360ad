// Where the toasts go, so that they never cover the card that is to be answered.

/** The session's header ends here. */
const BELOW_HEADER = 76
/** With less room than this below the header, the toasts move up over it. */
const WANTED_HEIGHT = 140
/** Enough for the list's heading. */
const LEAST_HEIGHT = 60
export const BADGE_SIZE = 48

export type Placement =
  /** At the right edge, above the card. */
  | { shape: 'full'; top: number; height: number }
  /** Only the count, at the left edge, beside a card that leaves no room above it. */
  | { shape: 'badge'; top: number; height: number }
  | { shape: 'none'; top: 0; height: 0 }

/** `card` is the top left corner of the approval or question on screen. */
export function placeDock(windowHeight: number, card?: { top: number; left: number }): Placement {
  const floor = Math.floor(Math.min(windowHeight, card?.top ?? Infinity))
  const top = Math.max(0, Math.min(BELOW_HEADER, floor - WANTED_HEIGHT))
  if (floor >= LEAST_HEIGHT) return { shape: 'full', top, height: floor - top }
  if (!card || card.left < BADGE_SIZE || windowHeight < BADGE_SIZE) return { shape: 'none', top: 0, height: 0 }
  return { shape: 'badge', top: Math.floor((windowHeight - BADGE_SIZE) / 2), height: BADGE_SIZE }
}
