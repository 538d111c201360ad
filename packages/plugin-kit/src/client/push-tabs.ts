// How the tabs of one browser know of each other: each holds a lock while it lives, and all share one channel.
import type { Presence, PushedStates } from '../push.ts'
import type { ClientContext } from './dsh.ts'

export const CHANNEL = 'dsh-approvals/push'
export const TAB_LOCK = `${CHANNEL}/tab/`
export const PEER_LOCK = `${CHANNEL}/peer/`

export type Message =
  /** From a subscriber, when it starts, changes, or is asked by `roll-call`. */
  | { type: 'here'; peer: string; presence?: Presence }
  /** From a new leader. */
  | { type: 'roll-call' }
  /** From the leader. `states` is absent once it has lost the host. */
  | { type: 'states'; states?: PushedStates; held: boolean }
  /** From any tab: something happened, so the host may have news or be back. */
  | { type: 'nudge' }

/** Absent outside a secure context, such as plain HTTP to another machine. */
export const webLocks = (): LockManager | undefined => navigator.locks

/** `crypto.randomUUID` too needs a secure context. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-')

export const aborted = (signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener('abort', () => resolve())))

/** Holds a lock until `signal` aborts. `then` runs once the other tabs can see it. */
export function holdLock(name: string, signal: AbortSignal, then: () => void): void {
  const locks = webLocks()
  if (!locks) return then()
  locks.request(name, { signal }, () => (then(), aborted(signal))).catch(() => {})
}

/** Asks for the host's state now. Only a browser that holds no request needs it, so it is cheap to call. */
export function nudgePush(): void {
  const channel = new BroadcastChannel(CHANNEL)
  channel.postMessage({ type: 'nudge' } satisfies Message)
  channel.close()
}

/** News that follows a nudge this closely is caught by the leader's second look. */
const NUDGE_MS = 200
const TAB_ID = Symbol.for('dsh-approvals.tab')

/** Counts this tab as one in which DSH holds a connection, and passes on DSH's own news of its sessions. */
export function countTab(ctx: ClientContext): void {
  const id = ((globalThis as { [TAB_ID]?: string })[TAB_ID] ??= randomId())
  ctx.effect(() => {
    const unloaded = new AbortController()
    const sessions = ctx.get('sessions') as { list?: { subscribe(listener: () => void): () => void } } | undefined
    // Every plugin queues for the same lock, so one at a time speaks for the tab.
    holdLock(TAB_LOCK + id, unloaded.signal, () => {
      nudgePush()
      let nudgedAt = -Infinity
      const unsubscribe = sessions?.list?.subscribe(() => {
        if (performance.now() - nudgedAt < NUDGE_MS) return
        nudgedAt = performance.now()
        nudgePush()
      })
      void aborted(unloaded.signal).then(unsubscribe)
    })
    return () => unloaded.abort()
  })
}
