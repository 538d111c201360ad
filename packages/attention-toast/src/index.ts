import { dirname } from 'node:path'
import type { Context } from '@dsh-approvals/plugin-kit/host/dsh.ts'
import { startPlugin } from '@dsh-approvals/plugin-kit/host/plugin.ts'
import { Announcer } from './announcer.ts'
import { DbusDesktop } from './deliver/dbus.ts'
import type { Desktop } from './deliver/desktop.ts'
import { MACOS, NotifierDesktop, WINDOWS } from './deliver/notifier.ts'
import { addRoutes } from './routes.ts'
import { parseRow } from './settings/parse.ts'
import { SettingsStore } from './settings/store.ts'
import { watchSources } from './sources.ts'

export const name = 'attention-toast'
export const inject = ['tools']

function systemDesktop(): Desktop {
  if (process.platform === 'win32') return new NotifierDesktop(WINDOWS)
  return process.platform === 'darwin' ? new NotifierDesktop(MACOS) : new DbusDesktop()
}

export function apply(ctx: Context, rawConfig?: unknown): void {
  startPlugin(ctx, { name, replaces: ['dsh-approval-toast', 'dsh-attention-toast'] }, (host) => {
    const { spawn, settings, faults } = parseRow(rawConfig)
    for (const { en, zh } of faults) host.report(en, { en: `cordis.patch.yml: ${en}`, zh: `cordis.patch.yml：${zh}` })

    const store = new SettingsStore(host, settings)
    const announcer = new Announcer(host, store, systemDesktop(), spawn)
    const sources = watchSources(host, announcer)
    addRoutes(host, announcer, () => sources.features())
    // An agent that could edit the settings could mute itself.
    return { ...sources.phases, protectedPaths: [dirname(store.file)] }
  })
}
