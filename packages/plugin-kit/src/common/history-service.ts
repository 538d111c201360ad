import type { Registry } from '@dsh-approvals/risk-core/registry'

export interface RecentRows {
  /** Over the whole ledger. */
  counts: { total: number; high: number; rejected: number }
  /** The five latest, newest first. `asked` is the masked command or paths, or an old row's reason. */
  rows: Record<'ts' | 'tool' | 'risk' | 'outcome' | 'asked', string | null>[]
}

/** The read-only service of a member that keeps the history of approvals. */
export interface HistoryService {
  /** The `toast.spawn` key, which users of the older plugin bring along in that member's config. */
  toastSpawn: boolean
  recent: () => Promise<RecentRows>
}

export const historyService = ({ members }: Registry): HistoryService | undefined =>
  members.map(({ service }) => service as HistoryService | undefined).find((service) => service?.recent)
