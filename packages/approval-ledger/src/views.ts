import type { Host } from '@dsh-approvals/plugin-kit/host/host.ts'
import type { LedgerService } from '@dsh-approvals/plugin-kit/ledger-service.ts'
import { join } from 'node:path'
import type { Ledger } from './ledger.ts'
import { readObjects } from './record/lines.ts'
import { LEDGER_FILE } from './row.ts'

/** Adds the ways to read the ledger, and returns the one that other plugins get. */
export function addViews(_host: Host, ledger: Ledger): LedgerService {
  return {
    toastSpawn: ledger.config.toast.spawn,
    recent: async () => {
      const rows = readObjects(join(ledger.dir, LEDGER_FILE), -1024 * 1024).reverse()
      const text = (value: unknown) => (typeof value === 'string' ? value : null)
      return {
        counts: {
          total: rows.length,
          high: rows.filter(({ risk }) => risk === 'high').length,
          rejected: rows.filter(({ outcome }) => outcome === 'rejected').length,
        },
        rows: rows.slice(0, 5).map((row) => ({
          ts: text(row['ts']),
          tool: text(row['tool']),
          risk: text(row['risk']),
          outcome: text(row['outcome']),
          asked: text(row['command']),
        })),
      }
    },
  }
}
