import { createStore, type Link } from '@dsh-approvals/plugin-kit/client'
import { useSyncExternalStore } from 'react'
import type { Card, Place } from '../plan/card.ts'
import type { PushedState } from '../protocol.ts'

/** Everything that the plugin's components draw from. */
export interface View {
  /** Absent until the host has spoken, and again once it has been gone for a while. */
  state?: PushedState
  link?: Link
  /** The toasts that wait for nothing, and that the host gave to this tab. */
  news: Card[]
  /** The page's own answer to a click. */
  feedback?: Card
  picker?: Place[]
  /** The session that this tab shows. */
  sessionId?: string
  visible: boolean
  permission: NotificationPermission | 'unsupported'
  /** The dock has a place in DSH's page. */
  mounted: boolean
}

const view = createStore<View>({ news: [], visible: true, permission: 'default', mounted: false })

export const currentView = view.get
export const changeView = (change: Partial<View>): void => view.set({ ...view.get(), ...change })
export const useView = (): View => useSyncExternalStore(view.subscribe, view.get)
