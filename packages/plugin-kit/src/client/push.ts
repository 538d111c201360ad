import { VISIBLE_BEAT_MS } from '../common/push.ts'
import { lead } from './push-leader.ts'
import { CHANNEL, holdLock, nudgePush, PEER_LOCK, randomId, webLocks, type Message } from './push-tabs.ts'

/** The waits after losing the host. After the last, only a sign of life in some tab starts another try. */
const RETRY_MS = [50, 200, 500, 1000, 2000, 4000, 8000, 15_000, 30_000]
/** A busy page nudges often, and a disabled plugin's route would answer each with a 404. */
const NUDGED_RETRY_MS = 2000

/**
 * `live`: a request is held. `crowded`: no connection is spare, so the state is fetched when DSH has news.
 * `lost`: the host, or the plugin's half of it, is not there.
 */
export type Link = 'live' | 'crowded' | 'lost'

export interface Subscriber<T> {
  /** Hears the state at first, and whenever it differs. */
  onState(state: T): void
  onLink?(link: Link): void
  /** What the plugin's host half should know about this tab. */
  presence?(): unknown
}

export interface Subscription {
  /** Says that `presence()` has changed. */
  update: () => void
  leave: () => void
}

const isVisible = () => document.visibilityState === 'visible'

/** Follows the state that a plugin's host half gives `addPush`, until the returned function is called. */
export function onPush<T>(plugin: string, listener: (state: T) => void): () => void {
  return joinPush<T>(plugin, { onState: listener }).leave
}

/** `onPush` with presence. Every subscriber in the browser stands for election, and the winner holds the one request. */
export function joinPush<T>(plugin: string, subscriber: Subscriber<T>): Subscription {
  const peer = randomId()
  const left = new AbortController()
  const { signal } = left
  const channel = new BroadcastChannel(CHANNEL)
  let heard: string | undefined
  let link: Link | undefined
  let joined = false
  let triedAt = 0
  let retryNow: (() => void) | undefined

  function update(): void {
    if (!joined || signal.aborted) return
    const presence = subscriber.presence && { plugin, value: subscriber.presence() }
    channel.postMessage({ type: 'here', peer, presence, visible: isVisible() } satisfies Message)
  }

  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.type === 'roll-call') update()
    if (data.type === 'nudge' && performance.now() - triedAt > NUDGED_RETRY_MS) retryNow?.()
    if (data.type !== 'states') return
    const state = data.states?.[plugin]
    const next = state === undefined ? 'lost' : data.held ? 'live' : 'crowded'
    if (link !== next) subscriber.onLink?.((link = next))
    const before = heard
    heard = JSON.stringify(state)
    if (state !== undefined && heard !== before) subscriber.onState(state as T)
  }

  /** A leader whose own plugin is disabled steps down, so that another plugin's route takes over. */
  async function stand(): Promise<void> {
    for (let failures = 0; !signal.aborted; failures++) {
      const term = () => lead(plugin, signal, () => (failures = 0))
      await (webLocks()?.request(CHANNEL, { signal }, term) ?? term()).catch(() => {})
      if (signal.aborted) return
      triedAt = performance.now()
      let timer: ReturnType<typeof setTimeout> | undefined
      await new Promise<void>((resolve) => {
        retryNow = resolve
        if (failures < RETRY_MS.length) timer = setTimeout(resolve, RETRY_MS[failures])
      })
      clearTimeout(timer)
    }
  }

  holdLock(PEER_LOCK + peer, signal, () => {
    joined = true
    update()
    void stand()
  })
  for (const event of ['focus', 'online']) addEventListener(event, () => nudgePush(), { signal })
  document.addEventListener('visibilitychange', update, { signal })
  // The leader may be a hidden tab, whose own timers the browser slows down.
  const beat = setInterval(() => link === 'crowded' && isVisible() && update(), VISIBLE_BEAT_MS)
  return {
    update,
    leave() {
      clearInterval(beat)
      left.abort()
      retryNow?.()
      channel.close()
    },
  }
}
