/** The most calls that one allow of `danger-full-access` can ever cover, whatever the policy says. */
export const DANGER_USES_CEILING = 5

export interface GrantPolicy {
  ttlMs: number
  maxUses: number
  /** Takes the place of `maxUses` for `danger-full-access`. */
  dangerMaxUses: number
}

/** A remembered allow, with the limits that the person was shown. */
export interface Grant {
  sandboxMode: string
  /** Epoch milliseconds. */
  grantedAt: number
  ttlMs: number
  maxUses: number
  /** How many calls it has been spent on. */
  used: number
}

/** The limits of a new grant for a sandbox mode. */
export function grantLimits(policy: GrantPolicy, sandboxMode: string): Pick<Grant, 'ttlMs' | 'maxUses'> {
  const danger = sandboxMode === 'danger-full-access'
  return { ttlMs: policy.ttlMs, maxUses: danger ? Math.min(policy.dangerMaxUses, DANGER_USES_CEILING) : policy.maxUses }
}

/** What is left of a grant. A stricter policy shortens it, and a looser one never extends it. */
export function grantBudget(grant: Grant, policy: GrantPolicy, now: number): { remaining: number; expiresAt: number } {
  const limits = grantLimits(policy, grant.sandboxMode)
  const expiresAt = grant.grantedAt + Math.min(grant.ttlMs, limits.ttlMs)
  const unspent = Math.floor(Math.min(grant.maxUses, limits.maxUses) - grant.used)
  // Written so that NaN, like a date in the future, leaves nothing.
  const live = grant.grantedAt <= now && now < expiresAt && grant.used >= 0 && unspent > 0
  return { remaining: live ? unspent : 0, expiresAt }
}
