import type { Host } from '@dsh-approvals/plugin-kit/host'
import type { Plan } from '../../read/export/plan.ts'
import type { FolderWatcher } from './folder-watcher.ts'
import type { Ledger } from '../../ledger.ts'
import type { RemoteReader } from '../../read/worker/remote-reader.ts'

/** What the tools, the slash command and the routes read from. */
export interface Sources {
  host: Host
  ledger: Ledger
  reader: RemoteReader
  watcher: FolderWatcher
  plan: Plan
  /** The folder of the built plugin. */
  files: URL
}
