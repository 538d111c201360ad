// Whether and where something is announced, from the settings and the open tabs alone.
import type { Tab } from '../protocol.ts'
import type { Channel, Settings } from '../settings/settings.ts'
import type { Notice } from './notices.ts'

export const isWait = ({ kind }: Notice): boolean => kind === 'permission' || kind === 'question'

export function isWanted(notice: Notice, settings: Settings): boolean {
  if (!settings.enabled || !settings[notice.kind] || settings.muted.includes(notice.sessionId)) return false
  return isWait(notice) || (settings.taskMode !== 'silent' && (settings.notifySubagents || !notice.bySubagent))
}

/** The person can see it happen. A request that waits counts as seen only while DSH has the focus. */
export function isInView(notice: Notice, { currentSession }: Settings, tabs: Tab[]): boolean {
  if (currentSession === 'always') return false
  const visibleIsEnough = currentSession === 'hidden' && !isWait(notice)
  return tabs.some((tab) => tab.sessionId === notice.sessionId && tab.visible && (tab.focused || visibleIsEnough))
}

/** A completion that goes into the summary. */
export const isSideline = ({ kind, sessionId }: Notice, { taskMode, marked }: Settings, tabs: Tab[]): boolean =>
  kind === 'completed' &&
  taskMode === 'mainline' &&
  !marked.includes(sessionId) &&
  !tabs.some((tab) => tab.sessionId === sessionId)

/** The tab that the person used last comes first. */
export const byUse = (tabs: Tab[]): Tab[] =>
  tabs.toSorted((a, b) => +b.focused - +a.focused || +b.visible - +a.visible || b.activeAt - a.activeAt)

export type Route = { channel: 'page' | 'browser'; tab: string } | { channel: 'host'; tab?: undefined }

/** The ways to show a toast, best first. The page comes last for someone who is away: it waits there for them. */
export function routesFor(tabs: Tab[], pinned: 'auto' | Channel, { native = true, away = false } = {}): Route[] {
  const used = byUse(tabs)
  const via = (channel: 'page' | 'browser', tab?: Tab): Route[] => (tab ? [{ channel, tab: tab.id }] : [])
  const page = via('page', used[0])
  const permitted = used.find((tab) => tab.permitted)
  const system = [...via('browser', permitted), { channel: 'host' } as const].filter(
    ({ channel }) => native && (pinned === 'auto' || pinned === channel),
  )
  const looking = pinned === 'auto' && !away && used[0]?.focused && used[0].visible
  return looking ? [...page, ...system] : [...system, ...page]
}
