import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { OWNER_FOLDER } from '@dsh-approvals/plugin-kit/host/files.ts'
import { commandKeys, grantBudget, grantLimits, maskSecrets } from '@dsh-approvals/risk-core'
import type { CallRecord, GrantOffer } from '@dsh-approvals/risk-core/registry'
import type { Config } from '../config/config.ts'
import { FULL_ACCESS } from '../policy/gate.ts'
import type { Change } from '../record/events.ts'
import { grantKeyOf } from '../record/rows.ts'
import { legacyGrants } from './legacy.ts'
import { GRANTS_FOLDER, GrantStore, type StoredGrant } from './store.ts'
import { readSwitch, writeSwitch, type SwitchState } from './switch.ts'

/** A grant that can still answer. */
export interface LiveGrant extends Pick<
  StoredGrant,
  'grantKey' | 'sessionId' | 'tool' | 'sandboxMode' | 'workspace' | 'only' | 'grantedAt'
> {
  /** Names this one grant. Under `scope: command` several can share a `grantKey`. */
  key: string
  used: number
  remaining: number
  expiresAt: number
}

type Revoker = Extract<Change, { type: 'revocation' }>['by']

const keyOf = ({ grantKey, only }: StoredGrant) => (only ? `${grantKey}::${only.join(' && ')}` : grantKey)

/** Tells a grant from a later one in the same file. */
const markOf = ({ file, grantedAt }: StoredGrant) => `${file}@${grantedAt}`

/** Session grants. Whatever throws here leaves the request to a person. */
export class Grants {
  readonly #dir: string
  readonly #config: Config
  readonly #store: GrantStore
  readonly #record: (change: Change) => void
  /** Grants that were ended but whose files could not be removed, by file and start. */
  readonly #ended: Set<string>

  constructor(dir: string, config: Config, record: (change: Change) => void, ended = new Set<string>()) {
    this.#dir = dir
    this.#config = config
    this.#store = new GrantStore(dir)
    this.#record = record
    this.#ended = ended
  }

  state(): SwitchState {
    return readSwitch(this.#dir, this.#config)
  }

  /** Flips the settings page's switch. Off ends every grant, so that on again brings none back. */
  setEnabled(enabled: boolean): void {
    const before = this.state()
    if (before.locked) throw new Error('the config keeps session grants off')
    const live = enabled ? [] : this.list()
    writeSwitch(this.#dir, enabled)
    if (before.enabled !== enabled) this.#record({ type: 'grants-switch', enabled })
    for (const { key } of live) this.#record({ type: 'revocation', key, by: 'switch' })
    if (!enabled) this.#end(this.#store.list())
  }

  /** The live grants, newest first. */
  list(): LiveGrant[] {
    const state = this.state()
    return (state.enabled ? this.#store.list() : [])
      .filter((grant) => this.#isLive(grant, state))
      .map((grant) => {
        const { grantKey, sessionId, tool, sandboxMode, workspace, only, grantedAt, uses } = grant
        return {
          key: keyOf(grant),
          grantKey,
          sessionId,
          tool,
          sandboxMode,
          workspace,
          only,
          grantedAt,
          used: uses.length,
          ...this.#budget(grant),
        }
      })
      .sort((a, b) => b.grantedAt - a.grantedAt)
  }

  /** Ends the grant with this `key`, or all with this `grantKey`. False if none was live. */
  revoke(key: string, by: Revoker): boolean {
    return this.#revoke(
      this.#store.list().filter((grant) => keyOf(grant) === key || grant.grantKey === key),
      by,
    )
  }

  /** Ends the grants of the session, tool and sandbox mode of a call that was rejected. */
  rejected(call: CallRecord): void {
    const grantKey = grantKeyOfCall(call)
    if (grantKey) this.#revoke(this.#store.list(grantKey), 'rejection')
  }

  /** What an allow of this call would be remembered for. Nothing while grants are off. */
  offer({ request, subject }: CallRecord): GrantOffer | undefined {
    const { sandboxMode } = subject
    const state = this.state()
    if (!state.enabled || !sandboxMode || (sandboxMode === FULL_ACCESS && !state.fullAccess)) return undefined
    const offer = { toolName: request.toolName, sandboxMode, ...grantLimits(this.#config.sessionGrants, sandboxMode) }
    if (this.#config.sessionGrants.scope === 'tool') return offer
    const only = [...new Set(subject.kind === 'paths' ? subject.paths : commandKeys(request))].sort()
    return only.length > 0 && only.every((part) => maskSecrets(part) === part) ? { ...offer, only } : undefined
  }

  /** Spends one use of a grant that covers the call, if there is one. */
  use(call: CallRecord, { only: needed }: GrantOffer, useId: string): boolean {
    const grantKey = grantKeyOfCall(call)
    const state = this.state()
    const covers = ({ only }: StoredGrant) => (needed ? !!only && needed.every((part) => only.includes(part)) : !only)
    return (grantKey ? this.#store.list(grantKey) : []).some((grant) => {
      if (!covers(grant) || !this.#isLive(grant, state)) return false
      const before = this.#store.spend(grant, useId)
      return before !== undefined && this.#isLive(before, state)
    })
  }

  /** Starts or renews a grant on the terms that were offered, if grants are still on. */
  remember(call: CallRecord, { toolName: tool, sandboxMode, only, ttlMs, maxUses }: GrantOffer): void {
    const { sessionId, request } = call
    if (!sessionId || !this.state().enabled) return
    const grantKey = grantKeyOf(sessionId, tool, sandboxMode)
    this.#store.put({
      v: 1,
      grantKey,
      sessionId,
      tool,
      sandboxMode,
      workspace: request.workspace ?? null,
      only,
      grantedAt: Date.now(),
      ttlMs,
      maxUses,
    })
  }

  /** Deletes expired grants. On the first start in a folder, takes over the live ones of dsh-approval-toast. */
  tidy(): void {
    const folder = join(this.#dir, GRANTS_FOLDER)
    if (existsSync(folder)) {
      for (const grant of this.#store.list()) if (Date.now() >= grant.grantedAt + grant.ttlMs) this.#store.remove(grant)
    } else if (mkdirSync(folder, { recursive: true, mode: OWNER_FOLDER }) && this.state().enabled) {
      for (const { terms, uses } of legacyGrants(this.#dir, this.#config, Date.now())) this.#store.put(terms, uses)
    }
  }

  #budget(grant: StoredGrant) {
    return grantBudget({ ...grant, used: grant.uses.length }, this.#config.sessionGrants, Date.now())
  }

  #isLive(grant: StoredGrant, state: SwitchState): boolean {
    if (!state.enabled || (grant.sandboxMode === FULL_ACCESS && !state.fullAccess)) return false
    if ((this.#config.sessionGrants.scope === 'command') !== (grant.only !== undefined)) return false
    return !this.#ended.has(markOf(grant)) && this.#budget(grant).remaining > 0
  }

  #revoke(grants: StoredGrant[], by: Revoker): boolean {
    const live = grants.filter((grant) => this.#budget(grant).remaining > 0)
    this.#end(grants)
    for (const grant of live) this.#record({ type: 'revocation', key: keyOf(grant), by })
    return live.length > 0
  }

  /** All are marked first, so that one file that cannot be removed leaves none of them live. */
  #end(grants: StoredGrant[]): void {
    for (const grant of grants) this.#ended.add(markOf(grant))
    for (const grant of grants) {
      this.#store.remove(grant)
      this.#ended.delete(markOf(grant))
    }
  }
}

const grantKeyOfCall = ({ sessionId, request, subject }: CallRecord) =>
  sessionId && subject.sandboxMode ? grantKeyOf(sessionId, request.toolName, subject.sandboxMode) : undefined
