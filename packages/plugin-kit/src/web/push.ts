import * as z from 'zod/mini'
import { VISIBLE_BEAT_MS, type Presence, type PushedStates, type PushRequest } from '../common/push.ts'
import { safely, type Host } from '../dsh/host.ts'
import { HttpError, readJson } from './http.ts'
import { addRoute } from './routes.ts'

/** Proxies, Desktop's among them, end a response that stays silent for minutes. */
const HEARTBEAT_MS = 45_000
/** How long a browser that holds no request may be silent. A hidden tab's timers can be slowed to one a minute. */
const SILENCE_MS = { visible: 2.5 * VISIBLE_BEAT_MS, hidden: 100_000 }
const MAX_BROWSERS = 64

const Body = z.object({
  browser: z.string().check(z.maxLength(64)),
  mode: z.enum(['hold', 'update', 'once']),
  presence: z.array(z.object({ plugin: z.string(), value: z.unknown() })),
  visible: z.optional(z.boolean()),
})

interface Browser {
  presence: Presence[]
  stream?: Stream
  /** Forgets a browser that holds no request, which may have been killed. */
  expiry?: NodeJS.Timeout
}

interface Stream {
  /** The plugin whose route serves it. */
  plugin: string
  wake(): void
  end(): void
}

/** Every plugin's copy of the kit shares it, so that any one route can carry all the states. */
interface Hub {
  sources: Map<string, () => unknown>
  browsers: Map<string, Browser>
  watchers: Set<() => void>
}

const hubOf = (host: Host): Hub =>
  host.retain('plugin-kit/push', () => ({ sources: new Map(), browsers: new Map(), watchers: new Set() }))

/** Pushes `state()` to the pages that subscribe with `onPush`. Call the returned function when it has changed. */
export function addPush(host: Host, state: () => unknown): () => void {
  const hub = hubOf(host)
  const changed = () => hub.browsers.forEach(({ stream }) => stream?.wake())
  const source = () => safely(host, 'the state for the page', state)
  hub.sources.set(host.name, source)
  host.onUnload(() => {
    if (hub.sources.get(host.name) === source) hub.sources.delete(host.name)
    for (const { stream } of hub.browsers.values()) if (stream?.plugin === host.name) stream.end()
    changed()
  })
  addRoute(host, `/api/${host.name}/push`, {
    GET: () => Response.json(statesOf(hub)),
    async POST(request) {
      const body = Body.safeParse(await readJson(request))
      if (!body.success) throw new HttpError(400, 'expected { browser, mode, presence }')
      return visit(hub, host.name, body.data, request.signal)
    },
  })
  changed()
  return changed
}

/** What this plugin's subscribers say about their tabs now. It comes from the page, so parse it. */
export function presenceOf(host: Host): unknown[] {
  return [...hubOf(host).browsers.values()].flatMap(({ presence }) =>
    presence.filter(({ plugin }) => plugin === host.name).map(({ value }) => value),
  )
}

export function onPresence(host: Host, listener: () => void): void {
  const { watchers } = hubOf(host)
  const watcher = () => safely(host, 'a change in the open pages', listener)
  watchers.add(watcher)
  host.onUnload(() => watchers.delete(watcher))
}

const statesOf = (hub: Hub): PushedStates => Object.fromEntries([...hub.sources].map(([name, read]) => [name, read()]))

const tellWatchers = (hub: Hub) => hub.watchers.forEach((watcher) => watcher())

function visit(hub: Hub, plugin: string, request: PushRequest, gone: AbortSignal): Response {
  const { browser: id, mode, presence, visible } = request
  const known = hub.browsers.get(id)
  if (!known && hub.browsers.size >= MAX_BROWSERS) throw new HttpError(429, `more than ${MAX_BROWSERS} browsers`)
  const browser: Browser = { presence }
  if (mode !== 'update') {
    hub.browsers.set(id, browser)
    known?.stream?.end()
    clearTimeout(known?.expiry)
  } else if (known) known.presence = presence

  const forget = () => hub.browsers.get(id) === browser && hub.browsers.delete(id) && tellWatchers(hub)
  if (mode === 'once') browser.expiry = setTimeout(forget, SILENCE_MS[visible ? 'visible' : 'hidden']).unref()
  const held = mode === 'hold' ? hold(hub, plugin, gone, forget) : undefined
  if (held) browser.stream = held.stream
  if (held && gone.aborted) held.stream.end()
  tellWatchers(hub)
  return held?.response ?? Response.json(statesOf(hub))
}

/** A stream that sends the newest states whenever its reader is ready, so a slow reader queues nothing. */
function hold(hub: Hub, plugin: string, gone: AbortSignal, onEnd: () => void): { stream: Stream; response: Response } {
  let woken = Promise.withResolvers<void>()
  let sent: string | undefined
  let over: 'ended' | 'cancelled' | undefined
  const wake = () => woken.resolve()
  const heartbeat = setInterval(wake, HEARTBEAT_MS).unref()
  function end(how: 'ended' | 'cancelled'): void {
    over = over === 'cancelled' ? over : how
    clearInterval(heartbeat)
    wake()
    onEnd()
  }
  const body = new ReadableStream<Uint8Array>({
    start: wake,
    async pull(controller) {
      await woken.promise
      if (over) return over === 'ended' ? controller.close() : undefined
      woken = Promise.withResolvers()
      const states = JSON.stringify(statesOf(hub))
      controller.enqueue(Buffer.from(states === sent ? ':\n\n' : `data: ${states}\n\n`))
      sent = states
    },
    cancel: () => end('cancelled'),
  })
  gone.addEventListener('abort', () => end('ended'), { once: true })
  // Proxies and compressors pass this content type on without buffering it.
  const response = new Response(body, { headers: { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' } })
  return { stream: { plugin, wake, end: () => end('ended') }, response }
}
