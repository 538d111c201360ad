import { closeDialog, focusCard, type PageSessions } from '@dsh-approvals/plugin-kit/client/sessions.ts'
import { causeOf } from '@dsh-approvals/plugin-kit/errors.ts'
import type { Text } from '@dsh-approvals/risk-core'
import type { Card, Place } from '../protocol.ts'
import { changeView, currentView } from './view.ts'

export const GONE: Text = { en: 'This session was deleted or archived.', zh: '该会话已被删除或归档。' }
const CANNOT_OPEN: Text = { en: 'Cannot open session', zh: '无法打开会话' }
const EXPIRED: Text = { en: 'Reminder expired', zh: '提醒已过期' }
const ANSWERED: Text = { en: 'This request has already been answered.', zh: '该请求已经处理过了。' }

function remark(kind: Card['kind'], heading: Text, line: Text, { title }: Place): void {
  changeView({
    remark: { key: `remark-${Date.now()}`, kind, sticky: false, heading, title, lines: [line], places: [] },
  })
}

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
    if (sessions.titleOf(place.sessionId) === undefined) return remark('failed', CANNOT_OPEN, GONE, place)
    try {
      closeDialog()
      sessions.open(place.sessionId)
    } catch (error) {
      return remark('failed', CANNOT_OPEN, { en: causeOf(error), zh: causeOf(error) }, place)
    }
    if (place.waitId === undefined) return
    // Another request may wait there by now. It is not the one that the person read, so it gets no focus.
    if (currentView().state?.waiting.some(({ id }) => id === place.waitId)) focusCard(signal)
    else remark('sidelinedone', EXPIRED, ANSWERED, place)
  }
}
