import type { Site } from '../paths/site.ts'
import type { Change } from '../programs/changes.ts'
import type { Command } from '../parse/command.ts'
import type { Shape } from '../programs/support/shape.ts'
import type { RiskRequest, Text } from '../model/types.ts'

/** A bash command, a PowerShell command after `PS> `, or a whole call. */
export type Example = string | RiskRequest

/** `en` and `zh` say in one plain sentence what would happen. */
export interface Rule extends Text {
  id: string
  level: 'medium' | 'high'
  deletes?: true
  /** What will run cannot be read from the call. */
  opaque?: true
  match: readonly Example[]
  notMatch?: readonly Example[]
}

/** A rule about what a program is asked to do. */
export interface CommandRule extends Rule {
  /** By program: keys list names with spaces between, and `*` is any program. */
  when: Record<string, Shape>
}

/** A rule about a file that is changed, whether by a command or by a file tool. */
export interface ChangeRule extends Rule {
  test(change: Change, site: Site, command: Command | undefined): boolean
}
