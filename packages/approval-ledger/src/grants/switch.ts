import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { causeOf } from '@dsh-approvals/plugin-kit/errors.ts'
import { readText, replaceFile } from '@dsh-approvals/plugin-kit/host/files.ts'
import * as z from 'zod/mini'
import type { Config } from '../config/config.ts'

export const SETTINGS_FILE = 'settings.json'

const Settings = z.looseObject({
  sessionGrants: z.optional(
    z.looseObject({ enabled: z.optional(z.boolean()), allowDangerFullAccess: z.optional(z.boolean()) }),
  ),
})

export interface SwitchState {
  enabled: boolean
  /** Why the settings page cannot turn grants on: `sessionGrants.enabled: false`, or a fault in the config. */
  locked?: 'config' | 'faulty-config'
  /** Whether `danger-full-access` may be remembered. */
  fullAccess: boolean
  /** Why `settings.json` cannot be read, which keeps grants off. */
  damage?: string
}

function readSettings(dir: string): z.infer<typeof Settings> {
  const text = readText(join(dir, SETTINGS_FILE))
  const parsed = Settings.safeParse(text === undefined ? {} : JSON.parse(text))
  if (!parsed.success) throw new Error('expected {"version":1,"sessionGrants":{"enabled":true}}, or false')
  return parsed.data
}

/** Whether grants are on. The file is read each time, so that the switch works at once in every host. */
export function readSwitch(dir: string, config: Config): SwitchState {
  const { enabled, allowDangerFullAccess } = config.sessionGrants
  const locked = enabled === false ? 'config' : config.faulty ? 'faulty-config' : undefined
  if (locked) return { enabled: false, locked, fullAccess: false }
  try {
    const saved = readSettings(dir).sessionGrants
    return {
      enabled: saved?.enabled ?? enabled ?? false,
      fullAccess: allowDangerFullAccess && saved?.allowDangerFullAccess !== false,
    }
  } catch (error) {
    return { enabled: false, fullAccess: false, damage: causeOf(error) }
  }
}

/** Saves the switch. A damaged file is kept beside the new one. */
export function writeSwitch(dir: string, enabled: boolean): void {
  const file = join(dir, SETTINGS_FILE)
  let saved: z.infer<typeof Settings> = {}
  try {
    saved = readSettings(dir)
  } catch {
    copyFileSync(file, `${file}.damaged-${Date.now()}`)
  }
  replaceFile(
    file,
    `${JSON.stringify({ version: 1, ...saved, sessionGrants: { ...saved.sessionGrants, enabled } }, null, 2)}\n`,
  )
}
