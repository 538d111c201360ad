import { join, resolve } from 'node:path'
import { expandHome } from '@dsh-approvals/plugin-kit/host/paths.ts'

/** The ledger's folder, from the `ledgerDir` setting and DSH's home. */
export const resolveLedgerDir = (setting: string, home: string): string =>
  setting ? resolve(expandHome(setting)) : join(home, 'approval-ledger')
