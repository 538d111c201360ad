// What a key press means on the card. Pure: `use-keyboard.ts` supplies the page.
import type { ChannelId } from '../protocol.ts'

export type Press = Pick<
  KeyboardEvent,
  'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey' | 'repeat' | 'isComposing' | 'keyCode'
>

/** Where the focus is: in the card's field, on one of its buttons, or elsewhere in the card or on the page's body. */
export type Place = 'field' | 'button' | 'card'

export interface Situation {
  place: Place
  channels: readonly ChannelId[]
  hasText: boolean
}

/** `swallow`: the key does nothing at all. No intent: it does what it does anywhere. */
export type Intent = 'allow' | 'reject' | 'note' | 'leave-field' | 'swallow'

/** Safari ends a composition before the key that ended it, and marks that key only by this code. */
const IME_KEY_CODE = 229

export const isComposing = (press: Press): boolean => press.isComposing || press.keyCode === IME_KEY_CODE

export function intentOf(press: Press, situation: Situation): Intent | undefined {
  if (isComposing(press) || press.altKey || press.shiftKey) return undefined
  const intent = press.key === 'Enter' ? onEnter(press, situation) : onEscape(press, situation)
  // A held Enter would also press a button again and again.
  const acts = intent !== undefined || (press.key === 'Enter' && situation.place === 'button')
  return press.repeat && acts ? 'swallow' : intent
}

function onEnter({ ctrlKey, metaKey }: Press, { place, channels, hasText }: Situation): Intent | undefined {
  if (ctrlKey || metaKey) return channels.includes('reason') ? 'reject' : 'swallow'
  if (place !== 'field') return place === 'card' ? 'allow' : undefined
  if (!channels.includes('note')) return undefined
  return hasText ? 'note' : 'swallow'
}

function onEscape({ key, ctrlKey, metaKey }: Press, { place, hasText }: Situation): Intent | undefined {
  if (key !== 'Escape' || ctrlKey || metaKey) return undefined
  return place === 'field' && hasText ? 'leave-field' : 'reject'
}

/** The press puts text somewhere, or would if the focus were still in a field. */
export const isTyping = (press: Press): boolean =>
  isComposing(press) ||
  ['Backspace', 'Delete', 'Process', 'Dead'].includes(press.key) ||
  (press.key === 'Enter' && press.shiftKey) ||
  (/^.$/u.test(press.key) && !press.ctrlKey && !press.metaKey)
