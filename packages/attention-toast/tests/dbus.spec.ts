// A scripted daemon on dbus-native's own bus, for what the end-to-end tests cannot make dunst do.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import dbus from 'dbus-native'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { DbusChannel } from '../src/channels/dbus.ts'
import { listener, message } from './support.ts'

const NAME = 'org.freedesktop.Notifications'
const PATH = '/org/freedesktop/Notifications'
const PATIENT = { timeout: 30_000 }

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'toast-bus-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

async function setup(capabilities = []) {
  const folder = scratch()
  const broker = dbus.createBroker()
  const busAddress = await new Promise((resolve) =>
    broker.listen({ socket: join(folder, 'bus') }, (_, address) => resolve(address)),
  )
  const calls = []
  const buses = []
  const connect = () => buses[buses.push(dbus.sessionBus({ busAddress })) - 1]
  /** Each daemon gives every toast the id 7. */
  async function startDaemon() {
    const daemon = connect()
    const handle = (member, signature, answer) =>
      daemon.setMethodCallHandler(PATH, NAME, member, [
        (...args) => (member !== 'GetCapabilities' && calls.push([member, ...args]), answer()),
        signature,
      ])
    handle('GetCapabilities', 'as', () => capabilities)
    handle('Notify', 'u', () => 7)
    handle('CloseNotification', '', () => null)
    await daemon.ownName(NAME)
    return daemon
  }
  const [daemon, other] = [await startDaemon(), connect()]
  const onBack = vi.fn()
  const channel = new DbusChannel(onBack, { XDG_RUNTIME_DIR: folder })
  onTestFinished(async () => {
    await channel.close()
    await Promise.all(buses.map((bus) => bus.close()))
    await new Promise((resolve) => broker.close(resolve))
  })
  const signal = (from, member, text) => from.sendSignal(PATH, NAME, member, 'us', [7, text])
  return { channel, daemon, other, calls, signal, startDaemon, onBack }
}

describe.skipIf(process.platform === 'win32')('D-Bus', () => {
  test.for([
    [[], 'a < b'],
    [['body-markup'], 'a &lt; b'],
  ])('escapes the body only for a daemon that reads markup: %j', async ([capabilities, body]) => {
    const { channel, calls } = await setup(capabilities)
    channel.show(message({ command: 'a < b' }), listener().events)
    await expect.poll(() => calls[0]?.slice(4, 7), PATIENT).toEqual(['Title', body, ['default', 'Open']])
  })

  test('a toast that is replaced and withdrawn before the daemon has answered still is', async () => {
    const { channel, calls } = await setup()
    channel.show(message(), listener().events)
    channel.show(message(), listener().events)
    channel.withdraw('k')
    const ids = () => calls.map(([member, first, second]) => `${member} ${member === 'Notify' ? second : first}`)
    await expect.poll(ids, PATIENT).toEqual(['Notify 0', 'Notify 7', 'CloseNotification 7'])
  })

  test("only the daemon's click counts, with its token, also after the toast was withdrawn", async () => {
    const { channel, daemon, other, calls, signal } = await setup()
    const { heard, events } = listener()
    channel.show(message(), events)
    channel.withdraw('k')
    await expect.poll(() => calls.length, PATIENT).toBe(2)
    signal(other, 'ActionInvoked', 'default')
    await other.getId()
    signal(daemon, 'ActivationToken', 'token')
    signal(daemon, 'ActionInvoked', 'default')
    await expect.poll(() => heard, PATIENT).toEqual(['shown', 'clicked: token'])
  })

  test('a request has no time limit, and not the urgency that passes through Do Not Disturb', async () => {
    const { channel, calls } = await setup()
    channel.show(message(), listener().events)
    await expect.poll(() => calls[0]?.slice(7, 9), PATIENT).toMatchObject([{ urgency: 1 }, 0])
  })

  test("a toast is lost with its daemon, and its id neither closes nor replaces the next daemon's", async () => {
    const { channel, daemon, calls, startDaemon, onBack } = await setup()
    const { heard, events } = listener()
    for (const key of ['withdrawn', 'reworded']) channel.show(message({ key }), events)
    await expect.poll(() => heard, PATIENT).toEqual(['shown', 'shown'])
    await daemon.close()
    await expect.poll(() => heard.slice(2), PATIENT).toEqual(Array(2).fill('failed: the notification daemon stopped'))
    await startDaemon()
    await expect.poll(() => onBack.mock.calls.length, PATIENT).toBe(1)
    channel.withdraw('withdrawn')
    channel.show(message({ key: 'reworded' }), events)
    await expect.poll(() => heard.at(-1), PATIENT).toBe('shown')
    expect(calls.slice(2).map(([member, , replaces]) => [member, replaces])).toEqual([['Notify', 0]])
  })

  test('a bus that is not there fails the toast and nothing else', async () => {
    const { heard, events } = listener()
    new DbusChannel(() => {}, { XDG_RUNTIME_DIR: scratch() }).show(message(), events)
    await expect.poll(() => heard, PATIENT).toEqual([expect.stringMatching(/^failed: .*ENOENT/)])
  })
})
