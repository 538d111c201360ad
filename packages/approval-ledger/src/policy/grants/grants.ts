import { uptime } from 'node:os'
import { grantBudget, grantLimits, grantParts, maskSecrets, type PolicyRule } from '@dsh-approvals/risk-core'
import type { CallRecord, GrantOffer } from '@dsh-approvals/risk-core/registry'
import type { Config } from '../config/config.ts'
import { FULL_ACCESS, grantRule } from '../rules.ts'
import type { Change } from '../../record/events.ts'
import { grantKeyOf } from '../../record/rows.ts'
import type { GrantStore, StoredGrant } from './store.ts'
import { readSwitch, switchStamp, writeSwitch, type SwitchState } from './switch.ts'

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

/** What the grants need from the ledger that they belong to. */
export interface GrantsHome {
  dir: string
  profile: string
  store: GrantStore
  /** Outlives a reload. `switchedOff` holds a switch-off that could not be saved. */
  memory: { switchedOff?: boolean }
  record(change: Change): void
  /** Hears of the switch's state each time that it is read. */
  onSwitch(state: SwitchState): void
}

const keyOf = ({ grantKey, only }: StoredGrant) => (only ? `${grantKey}::${only.join(' && ')}` : grantKey)

/**
 * Session grants. A grant that is once found not to hold, for whatever reason, is ended there and then, so that no
 * later config, switch or clock brings it back. Whatever throws here leaves the request to a person.
 */
export class Grants {
  readonly #config: Config
  readonly #home: GrantsHome

  constructor(config: Config, home: GrantsHome) {
    this.#config = config
    this.#home = home
  }

  state(): SwitchState {
    const saved = readSwitch(this.#home.dir, this.#config)
    this.#home.onSwitch(saved)
    return this.#home.memory.switchedOff ? { ...saved, enabled: false } : saved
  }

  /** Flips the settings page's switch. Off holds at once, even if it cannot be saved. */
  setEnabled(enabled: boolean): void {
    const { dir, memory } = this.#home
    const before = this.state()
    if (before.locked) throw new Error('the config keeps session grants off')
    if (enabled && before.enabled) return
    if (!enabled) {
      const live = this.#live()
      memory.switchedOff = true
      if (before.enabled) this.#home.record({ type: 'grants-switch', enabled })
      this.#end(live, 'switch')
    }
    writeSwitch(dir, enabled)
    memory.switchedOff = false
    if (enabled) this.#home.record({ type: 'grants-switch', enabled })
  }

  /** The live grants, newest first. */
  list(): LiveGrant[] {
    return this.#live()
      .map((grant) => {
        const { grantKey, sessionId, tool, sandboxMode, workspace, only, grantedAt, uses } = grant
        const terms = { grantKey, sessionId, tool, sandboxMode, workspace, only, grantedAt }
        return { key: keyOf(grant), ...terms, used: uses.length, ...this.#budget(grant) }
      })
      .sort((a, b) => b.grantedAt - a.grantedAt)
  }

  /** Ends the grant with this `key`, or all with this `grantKey`. False if none was live. */
  revoke(key: string, by: Revoker): boolean {
    this.#live()
    const named = this.#home.store.list().filter((grant) => keyOf(grant) === key || grant.grantKey === key)
    this.#end(named, by)
    return named.length > 0
  }

  /** Ends the grants of the session, tool and sandbox mode of a call that was rejected. */
  rejected(call: CallRecord): void {
    const grantKey = grantKeyOfCall(call)
    if (grantKey) this.revoke(grantKey, 'rejection')
  }

  /** What an allow of this call would be remembered for. Nothing while grants are off. */
  offer({ request, subject, analysis }: CallRecord): GrantOffer | undefined {
    const { sandboxMode } = subject
    const state = this.state()
    if (!state.enabled || !sandboxMode || (sandboxMode === FULL_ACCESS && !state.fullAccess)) return undefined
    const offer = { toolName: request.toolName, sandboxMode, ...grantLimits(this.#config.sessionGrants, sandboxMode) }
    if (this.#config.sessionGrants.scope === 'tool') return offer
    const only = grantParts(analysis)
    return only?.every((part) => maskSecrets(part) === part) ? { ...offer, only } : undefined
  }

  /** The live grants of a call's session, as rules that are named by their key. */
  rulesFor({ sessionId }: CallRecord): PolicyRule[] {
    return this.#live().flatMap((grant) => (grant.sessionId === sessionId ? [grantRule(keyOf(grant), grant)] : []))
  }

  /** Spends one use of a grant. False if it has ended meanwhile, or another host got the last. */
  spend(key: string, useId: string): boolean {
    const grant = this.#home.store.list().find((one) => keyOf(one) === key)
    const before = grant && this.#home.store.spend(grant, useId)
    if (!before) return false
    const { remaining } = this.#budget(before)
    if (remaining <= 1) this.#end([before])
    return remaining > 0
  }

  /** Starts or renews a grant on the terms that were offered, if grants are still on. */
  remember(call: CallRecord, { toolName: tool, sandboxMode, only, ttlMs, maxUses }: GrantOffer): void {
    const { sessionId, request } = call
    const { dir, profile, store } = this.#home
    if (!sessionId || !this.state().enabled) return
    store.put({
      v: 1,
      grantKey: grantKeyOf(sessionId, tool, sandboxMode),
      sessionId,
      tool,
      sandboxMode,
      workspace: request.workspace ?? null,
      only,
      grantedAt: Date.now(),
      ttlMs,
      maxUses,
      profile,
      uptimeMs: uptime() * 1000,
      switchStamp: switchStamp(dir),
    })
  }

  /** Ends the grants that no longer hold. Call it when the config comes into force, and when it goes. */
  tidy(): void {
    this.#live()
  }

  /** The grants that hold. The rest are ended, but for those that only another profile's config allows. */
  #live(): StoredGrant[] {
    const { dir, profile, store } = this.#home
    const state = this.state()
    const stored = store.list()
    if (stored.length === 0) return []
    const stamp = switchStamp(dir)
    return stored.filter((grant) => {
      const by =
        (grant.switchStamp ?? stamp) !== stamp ? 'switch' : this.#isAllowed(grant, state) ? undefined : 'config'
      const isSpent = this.#budget(grant).remaining === 0
      if (!by && !isSpent) return true
      const isOurs = (grant.profile ?? profile) === profile
      if (isOurs || by === 'switch' || Date.now() >= grant.grantedAt + grant.ttlMs)
        this.#end([grant], isSpent ? undefined : by)
      return false
    })
  }

  #isAllowed({ sandboxMode, only }: StoredGrant, { enabled, fullAccess }: SwitchState): boolean {
    const inScope = (this.#config.sessionGrants.scope === 'command') === (only !== undefined)
    return enabled && inScope && (fullAccess || sandboxMode !== FULL_ACCESS)
  }

  #budget(grant: StoredGrant) {
    const now = Date.now()
    // Uptime cannot be set back, and after a reboot it only understates the time that has passed.
    const byUptime = grant.grantedAt + Math.floor(uptime() * 1000 - (grant.uptimeMs ?? Infinity))
    const used = grant.uses.length
    return grantBudget(
      { ...grant, used },
      this.#config.sessionGrants,
      now < grant.grantedAt ? now : Math.max(now, byUptime),
    )
  }

  /** Without `by`, they simply ran out, which is no event. */
  #end(grants: StoredGrant[], by?: Revoker): void {
    this.#home.store.end(grants)
    if (by) for (const grant of grants) this.#home.record({ type: 'revocation', key: keyOf(grant), by })
  }
}

const grantKeyOfCall = ({ sessionId, request, subject }: CallRecord) =>
  sessionId && subject.sandboxMode ? grantKeyOf(sessionId, request.toolName, subject.sandboxMode) : undefined
