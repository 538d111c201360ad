import { join } from 'node:path'
import { readText } from '@dsh-approvals/plugin-kit/storage'

export type Plan = 'trial' | 'enterprise'

/** The label that dsh-approval-toast put on its reports. Only the key's shape is checked, and it unlocks nothing. */
export function planOf(dir: string, licenseKey = ''): Plan {
  const key = licenseKey || process.env['DSH_APPROVAL_LEDGER_LICENSE']?.trim() || savedKey(dir)
  return /^DWH-ENT-[A-Z\d]{4}-[A-Z\d]{4}$/.test(key) ? 'enterprise' : 'trial'
}

function savedKey(dir: string): string {
  try {
    return readText(join(dir, 'license.txt'))?.trim() ?? ''
  } catch {
    return ''
  }
}
