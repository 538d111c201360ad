import { isAtDsh, type Tab } from '../plan/tab.ts'
import type { Channel } from './channel.ts'

/** A channel, and the tab that serves it if it needs one. */
export interface Route {
  channel: Channel
  tab?: string
}

/** The ways to show a toast, best first. The page comes last for someone who is away: it waits there for them. */
export function routesFor(channels: Channel[], tabs: Tab[], pinned: string, atDsh = isAtDsh(tabs)): Route[] {
  const routes = channels.flatMap((channel) => {
    const target = channel.target(tabs)
    return target ? [{ channel, ...target }] : []
  })
  const inPage = routes.filter(({ channel }) => channel.inPage)
  const outside = routes.filter(({ channel }) => !channel.inPage && (pinned === 'auto' || pinned === channel.id))
  return pinned === 'auto' && atDsh ? [...inPage, ...outside] : [...outside, ...inPage]
}
