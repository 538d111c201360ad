import { closeDialog, focusCard, type PageSessions } from '@dsh-approvals/plugin-kit/client'
import { causeOf } from '@dsh-approvals/plugin-kit/common'
import type { Text } from '@dsh-approvals/risk-core'
import type { Place } from '../plan/card.ts'
import { showFeedback } from './feedback.ts'
import { changeView, currentView } from './view.ts'

export const GONE: Text = { en: 'This session was deleted or archived.', zh: '该会话已被删除或归档。' }
const CANNOT_OPEN: Text = { en: 'Cannot open session', zh: '无法打开会话' }
const EXPIRED: Text = { en: 'Reminder expired', zh: '提醒已过期' }
const ANSWERED: Text = { en: 'This request has already been answered.', zh: '该请求已经处理过了。' }

/** Returns what follows a click: the session and its card, or a picker when the toast was about several. */
export function follower(sessions: PageSessions, unloaded: AbortSignal): (places: Place[]) => Promise<void> {
  let latest = new AbortController()
  return async (places) => {
    const [place] = places
    if (!place) return
    latest.abort()
    const signal = AbortSignal.any([unloaded, (latest = new AbortController()).signal])
    await sessions.loaded()
    if (signal.aborted) return
    changeView({ picker: places.length > 1 ? places : undefined })
    if (places.length > 1) return
    if (sessions.titleOf(place.sessionId) === undefined) return showFeedback('failed', CANNOT_OPEN, GONE, place.title)
    try {
      closeDialog()
      sessions.open(place.sessionId)
    } catch (error) {
      return showFeedback('failed', CANNOT_OPEN, { en: causeOf(error), zh: causeOf(error) }, place.title)
    }
    if (place.waitId === undefined) return
    // Another request may wait there by now. It is not the one that the person read, so it gets no focus.
    if (currentView().state?.waiting.some(({ id }) => id === place.waitId)) focusCard(signal)
    else showFeedback('sidelinedone', EXPIRED, ANSWERED, place.title)
  }
}
