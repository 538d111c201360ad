import type { Text } from '@dsh-approvals/risk-core'

/** Something that a plugin needs from DSH, and whether this DSH has it. */
export interface Feature {
  id: string
  /** `unseen`: an event that has had no cause to fire yet. */
  state: 'found' | 'missing' | 'unseen'
  label: Text
  /** What does not work without it. */
  impact: Text
}

/** Something that is wrong. `unquoted` says it without the value or error that it quotes, which may hold a command. */
export type Problem = Text & { unquoted?: Text }

/** A plugin's self-check, as `GET /api/<plugin>/status` returns it. */
export interface Status {
  /** The plugins that are loaded now. */
  plugins: string[]
  features: Feature[]
  problems: Problem[]
}

export const FEATURE_STATES: Record<Feature['state'], Text> = {
  found: { en: 'found', zh: '已找到' },
  missing: { en: 'missing', zh: '缺失' },
  unseen: { en: 'not used yet', zh: '尚未触发' },
}
