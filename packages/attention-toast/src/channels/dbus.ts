import { spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { join } from 'node:path'
import { causeOf } from '@dsh-approvals/plugin-kit/common'
import type { Message as BusMessage, MessageBus } from 'dbus-native'
import { notificationText } from '../plan/card.ts'
import { OPEN, type Channel, type Message, type Outcomes } from './channel.ts'

const BUS = 'org.freedesktop.DBus'
const NAME = 'org.freedesktop.Notifications'
const OBJECT = { path: '/org/freedesktop/Notifications', interface: NAME }
/** The next urgency, critical, passes through Do Not Disturb. */
const NORMAL_URGENCY = 1
/** Longer than a toast is waited for, so that the id of a late one is still learnt and it can be withdrawn. */
const TIMEOUT_MS = 10_000
const CLOSE_MS = 1000
/** Withdrawn toasts whose click is still heard, since some daemons keep them in a list. */
const REMEMBERED = 100

/** An id means something only to the daemon that gave it: the next one starts counting again. */
interface Shown {
  /** The daemon's unique name on the bus, which no later daemon has. */
  daemon: string
  id: number
  outcomes: Outcomes
  open: boolean
  token?: string
  stopWatch?: () => void
}

interface Link {
  bus: MessageBus
  address: string
  toasts: Set<Shown>
}

const escapeMarkup = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')

/** Linux: the desktop's notification daemon, on the session bus. */
export class DbusChannel implements Channel {
  readonly id = 'host'
  readonly name = 'D-Bus'
  readonly #onDaemonStart: () => void
  readonly #env: NodeJS.ProcessEnv
  #link?: Promise<Link>
  /** Each toast once the daemon has taken it. Each change waits for the one before. */
  readonly #shown = new Map<string, Promise<Shown | undefined>>()
  readonly #closing = new Set<Promise<unknown>>()

  constructor(onDaemonStart: () => void, env = process.env) {
    this.#onDaemonStart = onDaemonStart
    this.#env = env
  }

  target = () => ({})

  async check(): Promise<void> {
    await this.#findDaemon()
  }

  show(message: Message, outcomes: Outcomes): void {
    const { key } = message.card
    const shown = Promise.resolve(this.#shown.get(key)).then((before) =>
      this.#notify(message, outcomes, before).catch((error: unknown) => (outcomes.failed(causeOf(error)), before)),
    )
    this.#shown.set(key, shown)
  }

  withdraw(key: string): void {
    const shown = this.#shown.get(key)
    if (!shown) return
    this.#shown.delete(key)
    const closing = shown
      .then(async (toast) => {
        if (!toast || !markClosed(toast)) return
        const call = { member: 'CloseNotification', signature: 'u', body: [toast.id] }
        await (await this.#link)?.bus.invoke({ ...OBJECT, destination: toast.daemon, ...call })
      })
      .catch(() => {})
      .finally(() => this.#closing.delete(closing))
    this.#closing.add(closing)
  }

  async close(): Promise<void> {
    for (const key of this.#shown.keys()) this.withdraw(key)
    const link = this.#link
    const patience = AbortSignal.timeout(CLOSE_MS)
    await Promise.race([Promise.all(this.#closing), new Promise((resolve) => (patience.onabort = resolve))])
    if (this.#link === link) this.#link = undefined
    await link?.then(({ bus }) => bus.connection.stream.destroy()).catch(() => {})
  }

  async #notify({ card, language }: Message, outcomes: Outcomes, before: Shown | undefined): Promise<Shown> {
    const { link, daemon, markup } = await this.#findDaemon()
    const { title, body } = notificationText(card, language)
    const hints = [
      ['urgency', ['y', NORMAL_URGENCY]],
      card.sound ? ['sound-name', ['s', 'message-new-instant']] : ['suppress-sound', ['b', true]],
    ]
    const id: number = await link.bus.invoke({
      ...OBJECT,
      destination: daemon,
      member: 'Notify',
      signature: 'susssasa{sv}i',
      // prettier-ignore
      body: [
        'DeepSeek Harness', before?.open && before.daemon === daemon ? before.id : 0, '',
        title, markup ? escapeMarkup(body) : body, ['default', OPEN[language]], hints, card.sticky ? 0 : -1,
      ],
    })
    if (before) markClosed(before)
    const toast: Shown = { daemon, id, outcomes, open: true }
    if (card.sticky) toast.stopWatch = closeWhenHostDies(toast, link.address)
    link.toasts.add(toast)
    for (const old of link.toasts) if (!old.open && link.toasts.size > REMEMBERED) link.toasts.delete(old)
    outcomes.shown()
    return toast
  }

  /** Asks each time: the daemon may have been replaced, and the first call starts it. */
  async #findDaemon(): Promise<{ link: Link; daemon: string; markup: boolean }> {
    const link = await (this.#link ??= this.#connect())
    const capabilities: string[] = await link.bus.invoke({ ...OBJECT, destination: NAME, member: 'GetCapabilities' })
    const daemon: string = await link.bus.invokeDbus({ member: 'GetNameOwner', signature: 's', body: [NAME] })
    return { link, daemon, markup: capabilities.includes('body-markup') }
  }

  #connect(): Promise<Link> {
    const drop = () => {
      if (this.#link === connecting) this.#link = undefined
    }
    const connecting = connect(this.#env, drop, this.#onDaemonStart)
    connecting.catch(drop)
    return connecting
  }
}

async function connect(env: NodeJS.ProcessEnv, onLost: () => void, onDaemonStart: () => void): Promise<Link> {
  const { DBUS_SESSION_BUS_ADDRESS, XDG_RUNTIME_DIR } = env
  const address = DBUS_SESSION_BUS_ADDRESS || (XDG_RUNTIME_DIR && `unix:path=${join(XDG_RUNTIME_DIR, 'bus')}`)
  if (!address) throw new Error('DBUS_SESSION_BUS_ADDRESS is not set')
  const { default: dbus } = await import('dbus-native')
  const bus = dbus.sessionBus({ busAddress: address, timeout: TIMEOUT_MS })
  const link: Link = { bus, address, toasts: new Set() }
  const { connection } = bus
  // Without listeners for these, a dead socket would end the host.
  const broken = new Promise<never>((_, reject) => connection.on('error', reject).on('handlerError', () => {}))
  broken.catch(onLost)
  connection.on('message', (message) => onSignal(link, message, onDaemonStart))
  connection.on('close', () => {
    onLost()
    failAll([...link.toasts], 'the session bus closed')
  })
  const rules = [`interface='${NAME}'`, `sender='${BUS}',member='NameOwnerChanged',arg0='${NAME}'`]
  try {
    await Promise.race([Promise.all(rules.map((rule) => bus.addMatch(`type='signal',${rule}`))), broken])
  } catch (error) {
    connection.stream.destroy()
    throw error
  }
  // An open connection must not keep a headless run from ending.
  ;(connection.stream as { unref?(): void }).unref?.()
  return link
}

/** Anyone on the bus can send a signal, so only the bus's own and those of a toast's daemon count. */
function onSignal({ toasts }: Link, { sender, member, body = [] }: BusMessage, onDaemonStart: () => void): void {
  if (sender === BUS && member === 'NameOwnerChanged' && body[0] === NAME) {
    const [, oldOwner, newOwner] = body
    const lost = [...toasts].filter(({ daemon }) => daemon === oldOwner)
    failAll(lost, 'the notification daemon stopped')
    if (newOwner) onDaemonStart()
    return
  }
  const toast = [...toasts].findLast(({ daemon, id }) => daemon === sender && id === body[0])
  if (!toast) return
  if (member === 'ActivationToken') toast.token = String(body[1])
  else if (member === 'ActionInvoked') toast.outcomes.clicked(toast.token)
  else if (member === 'NotificationClosed' && markClosed(toast)) toast.outcomes.closed()
}

function failAll(toasts: Shown[], cause: string): void {
  for (const toast of toasts) if (markClosed(toast)) toast.outcomes.failed(cause)
}

/** Returns whether it was open. */
function markClosed(toast: Shown): boolean {
  const { open } = toast
  toast.open = false
  toast.stopWatch?.()
  return open
}

/**
 * A toast without a time limit would outlive a host that is killed. So a shell waits on a pipe from the host, and
 * closes the toast if the pipe ends first. It is given none of the toast's text. Returns what ends the shell.
 */
function closeWhenHostDies({ daemon, id }: Shown, address: string): () => void {
  const close = ['dbus-send', '--type=method_call', `--dest=${daemon}`, OBJECT.path, `${NAME}.CloseNotification`]
  const shell = spawn('/bin/sh', ['-c', 'read line; exec "$@"', 'sh', ...close, `uint32:${id}`], {
    env: { PATH: process.env['PATH'], DBUS_SESSION_BUS_ADDRESS: address },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  })
  shell.on('error', () => {}).unref()
  ;(shell.stdin as Socket | undefined)?.unref()
  return () => void shell.kill()
}
