import type { Settings } from '../settings/settings.ts'
import type { Notice } from './notices.ts'
import type { Tab } from './tab.ts'

/** Notices that come this close together alert the person once. */
export const BURST_MS = 2000
/** The usual time within which a second click makes a double click. */
export const DOUBLE_CLICK_MS = 500

/** One or more notices that are shown together. */
export interface Toast {
  /** A toast alerts the person when its key is new, and changes its words quietly when it is not. */
  key: string
  notices: Notice[]
  /** When it alerted. */
  at: number
  /** Its notices wait for an answer. */
  sticky?: boolean
  reminder?: boolean
  summary?: boolean
  /** The person knows of it already, so it makes no sound. */
  silent?: boolean
  /** A sample, to show where the person is or as if they were away. */
  preview?: 'here' | 'away'
}

/** Everything outside the board that a step depends on. */
export interface Scene {
  settings: Settings
  tabs: Tab[]
  now: number
  /** A key that no other toast has had, in this run of the host or an earlier one. */
  newKey(): string
}
