import { language, onLanguage } from '@dsh-approvals/plugin-kit/client/language.ts'
import { joinPush, nudgePush } from '@dsh-approvals/plugin-kit/client/push.ts'
import { randomId } from '@dsh-approvals/plugin-kit/client/push-tabs.ts'
import type { PageSessions } from '@dsh-approvals/plugin-kit/client/sessions.ts'
import type { Card, PageCard, Place, PushedState, Report, Tab } from '../protocol.ts'
import { follower } from './go.ts'
import { mention, NAME } from './host.ts'
import { permission, systemNotifications } from './notifications.ts'
import { titleCounter } from './title.ts'
import { changeView, currentView } from './view.ts'

const OLDER_KEY = 'dsh-attention-toast:config'
/** A plugin that reloads is back sooner than this, and its toasts stay up meanwhile. */
const LOST_MS = 3000

/** What the components can do. */
export interface Actions {
  sessions: PageSessions
  shown(card: Card): void
  dismiss(card: Card): void
  follow(places: Place[]): void
  /** Reads the focus and the permission again, and reconnects if need be. */
  refresh(): void
}

/** Joins this tab to the host until `unloaded` aborts: reports where the person is, and shows what it is given. */
export function joinHost(sessions: PageSessions, unloaded: AbortSignal): Actions {
  const id = randomId()
  const go = follower(sessions, unloaded)
  const follow = (places: Place[]) => void go(places)
  const countInTitle = titleCounter()
  /** Closed here, and still in the host's state until it hears of that. */
  const closed = new Set<string>()
  let activeAt = Date.now()
  let reported: string | undefined
  let visited: string | undefined
  let offeredOlder = false
  let due: ReturnType<typeof setTimeout> | undefined
  let lost: ReturnType<typeof setTimeout> | undefined

  function report({ key }: Card, channel: PageCard['channel'], event: Report['event']): void {
    mention('report', { key, tab: id, channel, event } satisfies Report)
    if (event !== 'closed') return
    closed.add(key)
    draw(currentView().state)
  }

  const notify = systemNotifications({
    report: (card, event) => report(card, 'browser', event),
    clicked(card) {
      report(card, 'browser', 'closed')
      // Desktop's window does not come up for `window.focus()`. Its host can raise it.
      if ('dshDesktop' in window) mention('raise', {})
      follow(card.places)
    },
  })

  function draw(state: PushedState | undefined): void {
    const own = state?.cards.filter(({ tab }) => tab === id) ?? []
    for (const key of closed) if (!own.some((card) => card.key === key)) closed.delete(key)
    const on = (channel: PageCard['channel']) => own.filter((card) => card.channel === channel && !closed.has(card.key))
    notify(on('browser'), state?.settings.sound)
    changeView({ state, cards: on('page') })
    countInTitle(state?.settings.enabled ? new Set(state.waiting.map(({ sessionId }) => sessionId)).size : 0)
  }

  function onState(state: PushedState): void {
    draw(state)
    const { visit, dueAt } = state
    clearTimeout(due)
    if (dueAt !== undefined) due = setTimeout(nudgePush, dueAt - Date.now())
    if (visit?.tab === id && visit.id !== visited) {
      visited = visit.id
      window.focus()
      mention('arrived', { id: visit.id, title: document.title })
      follow(visit.places)
    }
    if (state.tookOverBrowser || offeredOlder) return
    offeredOlder = true
    const text = localStorage.getItem(OLDER_KEY)
    if (text) mention('take-over', { text })
  }

  const presence = (): Tab => ({
    id,
    activeAt,
    sessionId: sessions.current(),
    visible: document.visibilityState === 'visible',
    focused: document.hasFocus(),
    permitted: permission() === 'granted',
    language: language(),
  })

  const push = joinPush<PushedState>(NAME, {
    onState,
    presence,
    onLink(link) {
      changeView({ link })
      clearTimeout(lost)
      if (link === 'lost') lost = setTimeout(() => draw(undefined), LOST_MS)
    },
  })

  function look(): void {
    const tab = presence()
    const now = JSON.stringify([tab, permission()])
    if (now === reported || unloaded.aborted) return
    reported = now
    changeView({ visible: tab.visible, permission: permission() })
    push.update()
  }

  function onFocusChange(): void {
    activeAt = Date.now()
    look()
  }

  const listening = { signal: unloaded }
  for (const event of ['focus', 'blur']) addEventListener(event, onFocusChange, listening)
  document.addEventListener('visibilitychange', look, listening)
  // A notification would outlive its tab, and nothing could withdraw it then.
  addEventListener('pagehide', () => notify([]), listening)
  navigator.permissions
    ?.query({ name: 'notifications' })
    .then((status) => status.addEventListener('change', look, listening))
    .catch(() => {})
  const stops = [sessions.subscribe(look), onLanguage(look), push.leave]
  unloaded.addEventListener('abort', () => {
    for (const stop of stops) stop()
    clearTimeout(lost)
    clearTimeout(due)
    draw(undefined)
  })
  look()

  return {
    sessions,
    follow,
    shown: (card) => report(card, 'page', 'shown'),
    dismiss: (card) =>
      card === currentView().remark ? changeView({ remark: undefined }) : report(card, 'page', 'closed'),
    refresh() {
      look()
      nudgePush()
    },
  }
}
