import type { Registry } from '@dsh-approvals/risk-core/registry'

export interface RecentRows {
  /** Over the whole ledger. */
  counts: { total: number; high: number; rejected: number }
  /** The five latest, newest first. `asked` is the masked command or paths, or an old row's reason. */
  rows: Record<'ts' | 'tool' | 'risk' | 'outcome' | 'asked', string | null>[]
}

/** The read-only service that approval-ledger offers through the registry. */
export interface LedgerService {
  /** The `toast.spawn` key, which users of dsh-approval-toast bring along in the ledger's config. */
  toastSpawn: boolean
  recent(): Promise<RecentRows>
}

export const ledgerService = (registry: Registry) =>
  registry.members.find(({ name }) => name === 'approval-ledger')?.service as LedgerService | undefined
