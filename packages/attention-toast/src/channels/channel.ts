import type { Text } from '@dsh-approvals/risk-core'
import type { Card } from '../plan/card.ts'
import type { Tab } from '../plan/tab.ts'

/** One toast for one channel to show. Showing a card's key again replaces that toast. */
export interface Message {
  card: Card
  language: keyof Text
  /** The tab that `Channel.target` chose. */
  tab?: string
}

/** What became of a message. */
export interface Outcomes {
  shown(): void
  /** May come after `shown`: some systems confirm nothing, and a toast can be lost with the program that shows it. */
  failed(cause: string): void
  /** Dismissed or timed out. */
  closed(): void
  /** May come after the toast was withdrawn. `token` lets the program that we start take the focus on Wayland. */
  clicked(token?: string): void
}

/**
 * One way to reach a person. To add one, implement this in a file beside it and list it in `all.ts`.
 * A card's text is plain, and the channel keeps it so. Only `check` may throw or reject.
 */
export interface Channel {
  /** What the `channel` setting calls it. */
  readonly id: string
  /** What shows its toasts, for the settings page. */
  readonly name: string
  /** Only someone who is looking at DSH sees its toasts. */
  readonly inPage?: boolean
  /** The tab that would show a toast now, `{}` if it needs none, or nothing if it cannot show one. */
  target(tabs: Tab[]): { tab?: string } | undefined
  show(message: Message, outcomes: Outcomes): void
  withdraw(key: string): void
  /** Resolves if a toast could be shown now. */
  check?(): Promise<void>
  /** Withdraws every toast and lets go of the system. */
  close?(): Promise<void>
}

export const OPEN: Text = { en: 'Open', zh: '打开' }
