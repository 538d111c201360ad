/** A system notification. Its text is plain, and each system's adapter keeps it so. */
export interface DesktopToast {
  /** Showing a key again replaces that toast. */
  key: string
  title: string
  body: string
  /** The label of the click, where the system shows one. */
  action: string
  sticky: boolean
  sound: boolean
}

export interface DesktopEvents {
  shown(): void
  /** May come after `shown`, where the system confirms nothing. */
  failed(cause: string): void
  /** May come after the toast was withdrawn. `token` lets the program that we start take the focus on Wayland. */
  clicked(token?: string): void
  closed(): void
}

/** One system's notifications, as the host reaches them. Only `check` may reject. */
export interface Desktop {
  readonly name: string
  /** Resolves if a toast could be shown now. */
  check(): Promise<void>
  show(toast: DesktopToast, events: DesktopEvents): void
  withdraw(key: string): void
  /** Withdraws every toast and lets go of the system. A later `show` connects again. */
  close(): Promise<void>
}
