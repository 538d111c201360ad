import { HIDDEN_BEAT_MS, type Presence, type PushedStates, type PushRequest } from '../common/push.ts'
import { api, send } from './api.ts'
import { aborted, CHANNEL, PEER_LOCK, randomId, TAB_LOCK, webLocks, type Message } from './push-tabs.ts'

/** A browser opens six connections to one host and each DSH tab keeps one. From five tabs on, ours would be the last. */
const CROWD = 5
/** The host may announce something a moment after DSH's own news of it, so a nudge is followed by these looks. */
const LOOKS_MS = [60, 200, 600]

/** Speaks to the host for every subscriber in this browser. Ends when `left` aborts or the host's route is lost. */
export async function lead(plugin: string, left: AbortSignal, onReached: () => void): Promise<void> {
  const lost = new AbortController()
  const over = AbortSignal.any([left, lost.signal])
  const channel = new BroadcastChannel(CHANNEL)
  const path = `${plugin}/push`
  const browser = (localStorage[CHANNEL] ??= randomId()) as string
  const peers = new Map<string, { presence?: Presence; visible: boolean }>()
  const watched = new Set<string>()
  let held: AbortController | undefined
  let latest: Message | undefined
  let reported = ''
  let looks: ReturnType<typeof setTimeout>[] = []

  function publish(states?: PushedStates): void {
    if (over.aborted) return
    if (states) onReached()
    channel.postMessage((latest = { type: 'states', states, held: held !== undefined }))
  }

  function lose(): void {
    publish()
    lost.abort()
  }

  /** Counts the tabs, and lets go of the request if they are a crowd. A tab or subscriber that leaves starts a round. */
  async function isCrowded(): Promise<boolean> {
    const locks = webLocks()
    if (!locks) return true
    const names = ((await locks.query()).held ?? [])
      .flatMap(({ name, mode }) => (name && mode === 'exclusive' ? [name] : []))
      .filter((name) => name.startsWith(TAB_LOCK) || name.startsWith(PEER_LOCK))
    for (const name of names.filter((one) => !watched.has(one))) {
      watched.add(name)
      const released = () => {
        watched.delete(name)
        peers.delete(name.slice(PEER_LOCK.length))
        sync()
      }
      locks.request(name, { mode: 'shared', signal: over }, released).catch(() => {})
    }
    if (names.filter((name) => name.startsWith(TAB_LOCK)).length < CROWD) return false
    held?.abort()
    held = undefined
    return true
  }

  async function round(): Promise<void> {
    const crowded = await isCrowded()
    const presence = [...peers.values()].flatMap((peer) => peer.presence ?? [])
    const visible = [...peers.values()].some((peer) => peer.visible)
    const request = (mode: PushRequest['mode']): PushRequest => ({ browser, mode, presence, visible })
    const before = reported
    reported = JSON.stringify(presence)
    if (crowded) publish(await api<PushedStates>(path, request('once'), over))
    else if (!held) {
      const { signal } = (held = new AbortController())
      const response = await send(path, request('hold'), AbortSignal.any([over, signal]))
      const ended = () => signal.aborted || lose()
      readEvents(response, publish).then(ended, ended)
    } else if (reported !== before) await api(path, request('update'), over)
  }

  /** Rounds run one at a time, so the host hears of changes in order, and a burst costs one more round. */
  let rounds = Promise.resolve()
  let queued = false
  function sync(): void {
    // The round under way may itself be waiting for the connection that we hold.
    if (held) isCrowded().catch(lose)
    if (queued) return
    queued = true
    rounds = rounds.then(() => ((queued = false), over.aborted ? undefined : round())).catch(lose)
  }

  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.type === 'here') {
      if (latest && !peers.has(data.peer)) channel.postMessage(latest)
      peers.set(data.peer, data)
    } else if (data.type === 'nudge') {
      looks.forEach(clearTimeout)
      looks = LOOKS_MS.map((ms) => setTimeout(sync, ms))
    } else return
    sync()
  }
  // With no request held, the host cannot tell whether the browser has gone.
  const beat = setInterval(() => held ?? sync(), HIDDEN_BEAT_MS)
  const goodbye = () => held ?? navigator.sendBeacon(`api/${path}`, farewell(browser))
  addEventListener('pagehide', goodbye, { signal: over })
  channel.postMessage({ type: 'roll-call' } satisfies Message)

  await aborted(over)
  looks.forEach(clearTimeout)
  clearInterval(beat)
  channel.close()
}

const farewell = (browser: string) =>
  new Blob([JSON.stringify({ browser, mode: 'once', presence: [] } satisfies PushRequest)], {
    type: 'application/json',
  })

async function readEvents(response: Response, onStates: (states: PushedStates) => void): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader()
  let rest = ''
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const events = (rest + chunk.value).split('\n\n')
    rest = events.pop() ?? ''
    const newest = events.findLast((event) => event.startsWith('data: '))
    if (newest) onStates(JSON.parse(newest.slice('data: '.length)) as PushedStates)
  }
}
