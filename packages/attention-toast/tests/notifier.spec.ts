// The real node-notifier, with a script in the place of each system's program. No toast is shown on either system.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import os from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { MACOS, NotifierChannel, WINDOWS } from '../src/channels/notifier.ts'
import { listener, message } from './support.ts'

const PATIENT = { timeout: 30_000 }
const TEXT = '$(echo x) "a" `b` <c> & 你好'

function setup(system, onShow: string) {
  const folder = mkdtempSync(join(os.tmpdir(), 'toast-notifier-'))
  const [program, log] = [join(folder, 'program.cjs'), join(folder, 'log')]
  const script = `#!${process.execPath}
    const args = process.argv.slice(2)
    require('fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify({ args, pid: process.pid }) + '\\n')
    const reply = (text) => require('net').connect(args[args.indexOf('-pipeName') + 1]).end(Buffer.from(text, 'utf16le'))
    if (!args.includes('-close') && !args.includes('-remove')) { ${onShow} }`
  writeFileSync(program, script, { mode: 0o755 })
  vi.spyOn(os, 'type').mockReturnValue(system === MACOS ? 'Darwin' : 'Windows_NT')
  vi.spyOn(os, 'release').mockReturnValue('24.0.0')
  // Off Windows, the library's pipe name is a file in the working directory.
  const cwd = process.cwd()
  process.chdir(folder)
  const channel = new NotifierChannel(system, { customPath: program })
  onTestFinished(async () => {
    await channel.close()
    vi.restoreAllMocks()
    process.chdir(cwd)
    rmSync(folder, { recursive: true, maxRetries: 5 })
  })
  const runs = () =>
    (existsSync(log) ? readFileSync(log, 'utf8') : '')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
  const flag = (run, name) => runs()[run]?.args.find((_, index, args) => args[index - 1] === name)
  return { channel, program, runs, flag, ...listener() }
}

describe.skipIf(process.platform === 'win32')('node-notifier', () => {
  test('Windows gets the text as it is, and its reply on the pipe is a click', async () => {
    const { channel, events, heard, flag, runs } = setup(WINDOWS, "reply('action=clicked;')")
    channel.show(message({ command: TEXT }), events)
    await expect.poll(() => heard.at(-1), PATIENT).toBe('clicked')
    expect([flag(0, '-t'), flag(0, '-m'), flag(0, '-d')]).toEqual(['Title', TEXT, 'long'])
    expect(runs()[0].args).toContain('-silent')
  })

  test('Windows withdraws by id a toast that has moved to the Action Center', async () => {
    const { channel, events, heard, flag } = setup(WINDOWS, "reply('action=timedout;')")
    channel.show(message(), events)
    await expect.poll(() => heard.includes('shown') && flag(0, '-id'), PATIENT).toMatch(/^\d+$/)
    channel.withdraw('k')
    await expect.poll(() => flag(1, '-close'), PATIENT).toBe(flag(0, '-id'))
  })

  test('Windows gets no argument that SnoreToast would take for its own -Embedding switch', async () => {
    const { channel, events, flag, runs } = setup(WINDOWS, "reply('action=timedout;')")
    channel.show(message({ title: 'Qwen3-Embedding-8B', command: 'x -Embedding' }), events)
    await expect.poll(() => flag(0, '-t'), PATIENT).toBe('Title · Qwen3\u2011Embedding-8B')
    expect(runs()[0].args.join(' ')).not.toContain('-Embedding')
  })

  test('Windows shows new words under a new id, and closes the old one', async () => {
    const { channel, events, flag, runs } = setup(WINDOWS, "reply('action=timedout;')")
    channel.show(message(), events)
    await expect.poll(() => runs().length, PATIENT).toBe(1)
    channel.show(message({ command: 'new' }), events)
    await expect.poll(() => runs().length, PATIENT).toBe(3)
    const later = (name) => flag(1, name) ?? flag(2, name)
    expect([later('-close'), later('-m')]).toEqual([flag(0, '-id'), 'new'])
    expect(later('-id')).not.toBe(flag(0, '-id'))
  })

  test.for([WINDOWS, MACOS])('$name that cannot start is a failure, which does not repeat the text', async (system) => {
    const { channel, events, heard, program } = setup(system, '')
    rmSync(program)
    channel.show(message(), events)
    await expect.poll(() => heard.at(-1), PATIENT).toMatch(/^failed: (?!.*Body)/)
  })

  test('macOS gets quoted text and an action, and its output is a click', async () => {
    const { channel, events, heard, flag } = setup(MACOS, "console.log('@ACTIONCLICKED')")
    channel.show(message({ command: TEXT, sound: true }), events)
    await expect.poll(() => heard.at(-1), PATIENT).toBe('clicked')
    expect(flag(0, '-message').replace(/\\(.)/g, '$1')).toBe(`"${TEXT}"`)
    expect([flag(0, '-action'), flag(0, '-sound'), flag(0, '-timeout')]).toEqual(['Open', '"Bottle"', undefined])
  })

  test('macOS ends the waiting program and removes its group on unload', async () => {
    const { channel, events, heard, flag, runs } = setup(MACOS, 'setTimeout(() => {}, 60_000)')
    channel.show(message(), events)
    await expect.poll(() => heard.length + runs().length, PATIENT).toBe(2)
    await channel.close()
    await expect.poll(() => flag(1, '-remove'), PATIENT).toBe(flag(0, '-group'))
    await vi.waitFor(() => expect(() => process.kill(runs()[0].pid, 0)).toThrow('ESRCH'), PATIENT)
    expect(heard).toEqual(['shown'])
  })
})
