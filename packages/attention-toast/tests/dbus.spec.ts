// A scripted daemon on dbus-native's own bus, for what the end-to-end tests cannot make dunst do.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import dbus from 'dbus-native'
import { describe, expect, onTestFinished, test } from 'vitest'
import { DbusDesktop } from '../src/deliver/dbus.ts'
import { listener, toast } from './support.ts'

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
  const [daemon, other] = [dbus.sessionBus({ busAddress }), dbus.sessionBus({ busAddress })]
  const calls = []
  const handle = (member, signature, answer) =>
    daemon.setMethodCallHandler(PATH, NAME, member, [
      (...args) => (member !== 'GetCapabilities' && calls.push([member, ...args]), answer()),
      signature,
    ])
  handle('GetCapabilities', 'as', () => capabilities)
  handle('Notify', 'u', () => 7)
  handle('CloseNotification', '', () => null)
  await daemon.ownName(NAME)
  const desktop = new DbusDesktop({ XDG_RUNTIME_DIR: folder })
  onTestFinished(async () => {
    await desktop.close()
    await Promise.all([daemon.close(), other.close()])
    await new Promise((resolve) => broker.close(resolve))
  })
  const signal = (from, member, text) => from.sendSignal(PATH, NAME, member, 'us', [7, text])
  return { desktop, daemon, other, calls, signal }
}

describe.skipIf(process.platform === 'win32')('D-Bus', () => {
  test.for([
    [[], 'a < b'],
    [['body-markup'], 'a &lt; b'],
  ])('escapes the body only for a daemon that reads markup: %j', async ([capabilities, body]) => {
    const { desktop, calls } = await setup(capabilities)
    desktop.show(toast({ body: 'a < b' }), listener().events)
    await expect.poll(() => calls[0]?.slice(4, 7), PATIENT).toEqual(['Title', body, ['default', 'Open']])
  })

  test('a toast that is replaced and withdrawn before the daemon has answered still is', async () => {
    const { desktop, calls } = await setup()
    desktop.show(toast(), listener().events)
    desktop.show(toast(), listener().events)
    desktop.withdraw('k')
    const ids = () => calls.map(([member, first, second]) => `${member} ${member === 'Notify' ? second : first}`)
    await expect.poll(ids, PATIENT).toEqual(['Notify 0', 'Notify 7', 'CloseNotification 7'])
  })

  test("only the daemon's click counts, with its token, also after the toast was withdrawn", async () => {
    const { desktop, daemon, other, calls, signal } = await setup()
    const { heard, events } = listener()
    desktop.show(toast(), events)
    desktop.withdraw('k')
    await expect.poll(() => calls.length, PATIENT).toBe(2)
    signal(other, 'ActionInvoked', 'default')
    await other.getId()
    signal(daemon, 'ActivationToken', 'token')
    signal(daemon, 'ActionInvoked', 'default')
    await expect.poll(() => heard, PATIENT).toEqual(['shown', 'clicked: token'])
  })

  test('a bus that is not there fails the toast and nothing else', async () => {
    const { heard, events } = listener()
    new DbusDesktop({ XDG_RUNTIME_DIR: scratch() }).show(toast(), events)
    await expect.poll(() => heard, PATIENT).toEqual([expect.stringMatching(/^failed: .*ENOENT/)])
  })
})
