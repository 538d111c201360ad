// How the tabs of one browser know of each other: each holds a lock while it lives, and all share one channel.
import type { Presence, PushedStates } from '../common/push.ts'
import type { ClientContext } from './dsh.ts'

export const CHANNEL = 'dsh-approvals/push'
export const TAB_LOCK = `${CHANNEL}/tab/`
export const PEER_LOCK = `${CHANNEL}/peer/`

export type Message =
  /** From a subscriber, when it starts, changes, is asked by `roll-call`, or shows that it is still there. */
  | { type: 'here'; peer: string; presence?: Presence; visible: boolean }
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

const TAB_ID = Symbol.for('dsh-approvals.tab')

/**
 * Counts this tab as one in which DSH holds a connection, for as long as it is open. This cannot wait for `apply`:
 * a fifth tab takes the last connection before it has loaded the services that `apply` needs. For the same reason a
 * plugin that subscribes sets `dsh.client.immediately`, which has DSH fetch its script first.
 */
export function countTab(): void {
  const page = globalThis as { [TAB_ID]?: string }
  if (!('__ModuleLoader__' in globalThis) || page[TAB_ID]) return
  page[TAB_ID] = randomId()
  holdLock(TAB_LOCK + page[TAB_ID], new AbortController().signal, nudgePush)
}

/** News that follows a nudge this closely is caught by the leader's next looks. */
const NUDGE_MS = 50

/** Passes on DSH's own news of its sessions, which reaches a tab even when no request of ours is held. */
export function relayNews(ctx: ClientContext): void {
  const sessions = ctx.get('sessions') as { list?: { subscribe(listener: () => void): () => void } } | undefined
  let nudgedAt = -Infinity
  function onNews(): void {
    if (performance.now() - nudgedAt < NUDGE_MS) return
    nudgedAt = performance.now()
    nudgePush()
  }
  ctx.effect(() => sessions?.list?.subscribe(onNews) ?? (() => {}))
}
