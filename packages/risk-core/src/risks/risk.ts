import type { Change } from '../model/analysis.ts'
import type { RiskRequest, Text } from '../model/types.ts'
import type { Site } from '../paths/site.ts'

/** A bash command, a PowerShell command after `PS> `, or a whole call. */
export type Example = string | RiskRequest

/** `en` and `zh` say in one plain sentence what would happen. */
export interface Risk extends Text {
  id: string
  level: 'medium' | 'high'
  deletes?: true
  /** What will run cannot be read from the call. */
  opaque?: true
  match: readonly Example[]
  notMatch?: readonly Example[]
}

/** A risk in changing a file, whether a command or a file tool changes it. */
export interface PathRisk extends Risk {
  test(change: Change, site: Site): boolean
}
