import type { Feature } from '../common/status.ts'
import type { ClientContext } from './dsh.ts'

interface Store<T> {
  getSnapshot(): T
  subscribe(listener: () => void): () => void
}

interface SessionList {
  /** DSH 0.1 only. */
  current?: string
  phase?: string
  /** `retainedBy` is DSH 0.2's. */
  byId: Record<string, { id: string; displayTitle?: string; retainedBy?: { mainView?: number } }>
}

/** The card of a waiting approval or question, ours or DSH's own. */
export const CARDS = '[data-approval-key], [data-question-key], [data-plan-review-key]'
const CARD_WAIT_MS = 10_000

export interface PageSessions {
  /** The session that this tab shows. There is none while another main panel, such as Plugins, covers it. */
  current(): string | undefined
  /** Undefined for a session that was deleted or archived. */
  titleOf(id: string): string | undefined
  /** Resolves once the list of sessions has arrived. */
  loaded(): Promise<void>
  subscribe(listener: () => void): () => void
  /** Throws when DSH cannot. */
  open(id: string): void
  features(): Feature[]
}

/** The sessions in DSH's page, on both of its lines. */
export function pageSessions(ctx: ClientContext): PageSessions {
  const sessions = () => ctx.get('sessions') as { list?: Store<SessionList>; open?(id: string): void } | undefined
  const workspace = () => ctx.get('uiWorkspace') as { openSession?(id: string): void } | undefined
  const workspaces = () => ctx.get('workspaces') as { list?: Store<{ archivedSessionIds?: string[] }> } | undefined
  const list = (): SessionList => sessions()?.list?.getSnapshot() ?? { byId: {} }
  const panel = () =>
    (ctx.get('layout') as { panelInfo?: Store<{ activePanelId: string | null }> } | undefined)?.panelInfo
  const selected = () => list().current ?? Object.values(list().byId).find((row) => row.retainedBy?.mainView)?.id
  const onList = (listener: () => void) => sessions()?.list?.subscribe(listener) ?? (() => {})
  const opener = () => workspace()?.openSession?.bind(workspace()) ?? sessions()?.open?.bind(sessions())

  return {
    subscribe(listener) {
      const stop = onList(listener)
      // The layout may load after us.
      const onPanel = ctx.inject(['layout'], (scope) => {
        scope.effect(() => panel()?.subscribe(listener) ?? (() => {}))
      })
      return () => {
        stop()
        onPanel.dispose()
      }
    },
    current: () => (panel()?.getSnapshot().activePanelId ? undefined : selected()),
    titleOf(id) {
      const row = list().byId[id]
      const archived = workspaces()?.list?.getSnapshot().archivedSessionIds?.includes(id)
      return row && !archived ? (row.displayTitle ?? id) : undefined
    },
    loaded: () =>
      new Promise((resolve) => {
        const check = () => list().phase === 'pending' || (stop(), resolve())
        const stop = onList(check)
        check()
      }),
    open(id) {
      const open = opener()
      if (!open) throw new Error('this DSH has neither uiWorkspace.openSession nor sessions.open')
      open(id)
    },
    features() {
      const rows = Object.values(list().byId)
      const known = 'current' in list() || rows.some((row) => row.retainedBy)
      return [
        {
          id: 'sessions.current',
          state: known ? 'found' : sessions()?.list && rows.length === 0 ? 'unseen' : 'missing',
          label: { en: 'The session in view', zh: '当前查看的会话' },
          impact: { en: 'No session counts as the current one.', zh: '任何会话都不会被视为当前会话。' },
        },
        {
          id: 'sessions.open',
          state: opener() ? 'found' : 'missing',
          label: { en: 'Opening a session', zh: '打开会话' },
          impact: { en: 'A click on a toast cannot open its session.', zh: '点击提醒无法打开对应会话。' },
        },
      ]
    },
  }
}

/** The dialog, such as Settings, that covers the session. */
export function openDialog(): Element | null {
  const dialog = document.querySelector('[role="dialog"][aria-modal="true"]')
  return dialog?.closest(CARDS) === null ? dialog : null
}

/** The key goes to the dialog, never to a card. */
export function closeDialog(): void {
  openDialog()?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }))
}

/** Focuses the card of the waiting approval or question once it is drawn: the card itself, never a button on it. */
export function focusCard(signal: AbortSignal): void {
  const observer = new MutationObserver(look)
  const over = AbortSignal.any([signal, AbortSignal.timeout(CARD_WAIT_MS)])
  let focused: HTMLElement | undefined

  /** The previous session's card may still be there, and a card may be drawn anew, so keep following it. */
  function look(): void {
    const card = document.querySelector<HTMLElement>(CARDS)
    if (!card || card === focused) return
    focused = card
    if (!card.hasAttribute('tabindex')) card.tabIndex = -1
    card.scrollIntoView({ block: 'nearest' })
    if (!card.contains(document.activeElement)) card.focus({ preventScroll: true })
  }

  const stop = () => observer.disconnect()
  observer.observe(document.body, { childList: true, subtree: true })
  over.addEventListener('abort', stop)
  // Once the person acts, the focus is theirs: the next request's card must not catch a key meant for this one.
  for (const event of ['keydown', 'pointerdown']) addEventListener(event, stop, { capture: true, signal: over })
  look()
}
