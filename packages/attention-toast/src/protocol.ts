// What the two halves of the plugin say to each other. Types only, so the page's bundle gains nothing from it.
import type { RecentRows } from '@dsh-approvals/plugin-kit/ledger-service.ts'
import type { RiskLevel, Text } from '@dsh-approvals/risk-core'
import type { Channel, Kind, Settings } from './settings/settings.ts'

/** What a tab says about itself. */
export interface Tab {
  id: string
  sessionId?: string
  visible: boolean
  focused: boolean
  /** When it last had the focus, in epoch milliseconds. */
  activeAt: number
  /** The browser lets it show system notifications. */
  permitted: boolean
  language: keyof Text
}

/** Where a click leads. `waitId` names the request that the toast was about. */
export interface Place {
  sessionId: string
  title?: string
  waitId?: string
}

/** A toast as it is shown: masked, cut to length, and plain text throughout. */
export interface Card {
  key: string
  kind: Kind
  /** It waits for an answer, so it has no time limit. */
  sticky: boolean
  heading: Text
  title?: string
  risk?: RiskLevel
  tool?: string
  command?: string
  lines: Text[]
  places: Place[]
}

/** A card that one tab is to show. */
export interface PageCard extends Card {
  channel: 'page' | 'browser'
  tab: string
}

/** A click on one of the host's toasts, for a tab to follow. */
export interface Visit {
  id: string
  tab: string
  places: Place[]
}

export interface DesktopHealth {
  name: string
  /** `off`: by `toast.spawn`. `unknown`: not needed so far. */
  state: 'ready' | 'unavailable' | 'off' | 'unknown'
  cause?: string
}

export interface PushedState {
  settings: Settings
  tookOverBrowser: boolean
  cards: PageCard[]
  waiting: { id: string; sessionId: string }[]
  /** When a reminder or the summary is next due. DSH has no news then, so a crowded browser must ask by itself. */
  dueAt?: number
  visit?: Visit
  desktop: DesktopHealth
  /** The channel that a toast would take if the person were away from DSH. */
  away?: Channel
  /** The last channel that handed a toast on, until it shows one again. */
  fault?: { channel: Channel; cause: string }
}

/** `POST report`: what became of a card in a tab. */
export interface Report {
  key: string
  tab: string
  channel: PageCard['channel']
  event: 'shown' | 'failed' | 'closed'
}

/** `GET ledger`. */
export type LedgerView = RecentRows | null
