import { join } from 'node:path'
import { causeOf } from '@dsh-approvals/plugin-kit/errors.ts'
import type { Message, MessageBus } from 'dbus-native'
import type { Desktop, DesktopEvents, DesktopToast } from './desktop.ts'

const NAME = 'org.freedesktop.Notifications'
const DAEMON = { destination: NAME, path: '/org/freedesktop/Notifications', interface: NAME }
/** Longer than a toast is waited for, so that the id of a late one is still learnt and it can be withdrawn. */
const TIMEOUT_MS = 10_000
const CLOSE_MS = 1000
/** Withdrawn toasts whose click is still heard, since some daemons keep them in a list. */
const REMEMBERED = 100

interface Link {
  bus: MessageBus
  /** The daemon's unique name. Anyone on the bus can send a signal, so only its own count. */
  owner?: string
  /** By the daemon's id. */
  toasts: Map<number, { events: DesktopEvents; open: boolean; token?: string }>
}

const escapeMarkup = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')

/** Linux: the desktop's notification daemon, on the session bus. */
export class DbusDesktop implements Desktop {
  readonly name = 'D-Bus'
  readonly #env: NodeJS.ProcessEnv
  #link?: Promise<Link>
  /** The id of each toast once the daemon has given it. Each change waits for the one before. */
  readonly #ids = new Map<string, Promise<number>>()
  readonly #closing = new Set<Promise<unknown>>()

  constructor(env = process.env) {
    this.#env = env
  }

  async check(): Promise<void> {
    await this.#meet()
  }

  show(toast: DesktopToast, events: DesktopEvents): void {
    const id = Promise.resolve(this.#ids.get(toast.key) ?? 0).then((replaces) =>
      this.#notify(toast, replaces, events).catch((error: unknown) => (events.failed(causeOf(error)), replaces)),
    )
    this.#ids.set(toast.key, id)
  }

  withdraw(key: string): void {
    const shown = this.#ids.get(key)
    if (!shown) return
    this.#ids.delete(key)
    const closing = shown
      .then(async (id) => {
        const link = await this.#link
        const toast = link?.toasts.get(id)
        if (!link || !toast?.open) return
        toast.open = false
        await link.bus.invoke({ ...DAEMON, member: 'CloseNotification', signature: 'u', body: [id] })
      })
      .catch(() => {})
      .finally(() => this.#closing.delete(closing))
    this.#closing.add(closing)
  }

  async close(): Promise<void> {
    // A toast without a time limit would outlive the connection.
    for (const key of this.#ids.keys()) this.withdraw(key)
    const link = this.#link
    const patience = AbortSignal.timeout(CLOSE_MS)
    await Promise.race([Promise.all(this.#closing), new Promise((resolve) => (patience.onabort = resolve))])
    if (this.#link === link) this.#link = undefined
    await link?.then(({ bus }) => bus.connection.stream.destroy()).catch(() => {})
  }

  async #notify({ title, body, action, sticky, sound }: DesktopToast, replaces: number, events: DesktopEvents) {
    const { link, markup } = await this.#meet()
    const hints = [
      ['urgency', ['y', sticky ? 2 : 1]],
      sound ? ['sound-name', ['s', 'message-new-instant']] : ['suppress-sound', ['b', true]],
    ]
    const id: number = await link.bus.invoke({
      ...DAEMON,
      member: 'Notify',
      signature: 'susssasa{sv}i',
      // prettier-ignore
      body: [
        'DeepSeek Harness', link.toasts.get(replaces)?.open ? replaces : 0, '', title, markup ? escapeMarkup(body) : body,
        ['default', action], hints, sticky ? 0 : -1,
      ],
    })
    link.toasts.set(id, { events, open: true })
    for (const [old, { open }] of link.toasts) if (!open && link.toasts.size > REMEMBERED) link.toasts.delete(old)
    events.shown()
    return id
  }

  /** Asks who the daemon is each time: it may have been restarted or replaced, and the first call starts it. */
  async #meet(): Promise<{ link: Link; markup: boolean }> {
    const link = await (this.#link ??= this.#connect())
    const capabilities: string[] = await link.bus.invoke({ ...DAEMON, member: 'GetCapabilities' })
    const owner: string = await link.bus.invokeDbus({ member: 'GetNameOwner', signature: 's', body: [NAME] })
    if (owner !== link.owner) link.toasts.clear()
    link.owner = owner
    return { link, markup: capabilities.includes('body-markup') }
  }

  #connect(): Promise<Link> {
    const drop = () => {
      if (this.#link === connecting) this.#link = undefined
    }
    const connecting = connect(this.#env, drop)
    connecting.catch(drop)
    return connecting
  }
}

async function connect({ DBUS_SESSION_BUS_ADDRESS, XDG_RUNTIME_DIR }: NodeJS.ProcessEnv, onLost: () => void) {
  const busAddress = DBUS_SESSION_BUS_ADDRESS || (XDG_RUNTIME_DIR && `unix:path=${join(XDG_RUNTIME_DIR, 'bus')}`)
  if (!busAddress) throw new Error('DBUS_SESSION_BUS_ADDRESS is not set')
  const { default: dbus } = await import('dbus-native')
  const bus = dbus.sessionBus({ busAddress, timeout: TIMEOUT_MS })
  const link: Link = { bus, toasts: new Map() }
  const { connection } = bus
  // Without listeners for these, a dead socket would end the host.
  const broken = new Promise<never>((_, reject) => connection.on('error', reject).on('handlerError', () => {}))
  broken.catch(onLost)
  connection.on('close', onLost).on('message', (message) => onSignal(link, message))
  try {
    await Promise.race([bus.addMatch(`type='signal',interface='${NAME}'`), broken])
  } catch (error) {
    connection.stream.destroy()
    throw error
  }
  // An open connection must not keep a headless run from ending.
  ;(connection.stream as { unref?(): void }).unref?.()
  return link
}

function onSignal(link: Link, { sender, member, body = [] }: Message): void {
  const toast = sender === link.owner ? link.toasts.get(body[0] as number) : undefined
  if (!toast) return
  if (member === 'ActivationToken') toast.token = String(body[1])
  else if (member === 'ActionInvoked') toast.events.clicked(toast.token)
  else if (member === 'NotificationClosed' && toast.open) {
    toast.open = false
    toast.events.closed()
  }
}
