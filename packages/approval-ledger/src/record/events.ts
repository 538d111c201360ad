import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { maskSecrets } from '@dsh-approvals/risk-core'
import type { Config } from '../config/config.ts'
import { appendLines, readObjects } from './lines.ts'

export const EVENTS_FILE = 'events.jsonl'

/** The latest config of a profile is looked for this far back. */
const LOOK_BACK_BYTES = 1024 * 1024

/** A change to how approvals are decided. */
export type Change =
  | { type: 'config'; changed: string[]; config: Record<string, unknown> }
  | { type: 'grants-switch'; enabled: boolean }
  | { type: 'revocation'; key: string; by: 'page' | 'agent' | 'command' | 'rejection' | 'switch' }

export interface Actor {
  user: string
  host: string
  /** The DSH profile whose host saw the change. */
  profile: string
}

/** One line of `events.jsonl`. */
export type LedgerEvent = { v: 1; id: string; ts: string } & Actor & Change

export function recordEvent(dir: string, actor: Actor, change: Change): void {
  appendLines(join(dir, EVENTS_FILE), [{ v: 1, id: randomUUID(), ts: new Date().toISOString(), ...change, ...actor }])
}

/** The events in file order: all of them, or those in the last `lastBytes`. */
export const readEvents = (dir: string, lastBytes?: number): LedgerEvent[] =>
  readObjects(join(dir, EVENTS_FILE), lastBytes ? -lastBytes : 0).filter(
    ({ type, ts }) => typeof type === 'string' && typeof ts === 'string',
  ) as unknown as LedgerEvent[]

/** Records the config in force, unless it is the one that this profile last recorded. */
export function recordConfig(dir: string, actor: Actor, { licenseKey: _secret, ...inForce }: Config): void {
  const masked = JSON.stringify(inForce, (_, value: unknown) =>
    typeof value === 'string' ? maskSecrets(value) : value,
  )
  const config = JSON.parse(masked) as Record<string, unknown>
  const last = readEvents(dir, LOOK_BACK_BYTES).findLast(
    (event) => event.type === 'config' && event.profile === actor.profile,
  )
  const before = last?.type === 'config' ? last.config : undefined
  const changed = Object.keys(config).filter((key) => JSON.stringify(config[key]) !== JSON.stringify(before?.[key]))
  if (changed.length > 0) recordEvent(dir, actor, { type: 'config', changed, config })
}
