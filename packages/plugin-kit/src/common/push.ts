/** The whole current state of every plugin that pushes, by plugin name. */
export type PushedStates = Record<string, unknown>

/** What one subscriber says about its tab, for its own plugin's host half. */
export interface Presence {
  plugin: string
  value: unknown
}

/** The body of `POST /api/<plugin>/push`. One tab sends it for its whole browser. */
export interface PushRequest {
  browser: string
  /**
   * `hold`: stream the states until either side leaves. `update`: new presence for the held request.
   * `once`: answer at once, because the browser has no connection to spare.
   */
  mode: 'hold' | 'update' | 'once'
  presence: Presence[]
  /** One of its tabs is on screen, so with no request held it is heard from every `VISIBLE_BEAT_MS`. */
  visible?: boolean
}

/** How often a browser that holds no request says that it is still there, with a tab on screen and with none. */
export const VISIBLE_BEAT_MS = 4000
export const HIDDEN_BEAT_MS = 30_000
