import type { Member, Registry } from './member.ts'

/** Changes only when copies of this library can no longer share one registry. */
export const REGISTRY_VERSION = 1

const SHARED_KEY = Symbol.for('dsh-approvals.registry')
const VERSIONED_KEY = Symbol.for(`dsh-approvals.registry.v${REGISTRY_VERSION}`)

export interface Membership {
  registry: Registry
  /** The root holds a registry of another version. The member joined a separate one, where its phases still run. */
  incompatible: boolean
  leave: () => void
}

/** Adds a member to the registry that lives on `root` (in DSH, `ctx.root`), creating it if need be. */
export function joinRegistry(root: object, member: Member): Membership {
  const slots = root as Record<symbol, Registry | undefined>
  const incompatible = slots[SHARED_KEY] !== undefined && slots[SHARED_KEY].version !== REGISTRY_VERSION
  const registry = (slots[incompatible ? VERSIONED_KEY : SHARED_KEY] ??= {
    version: REGISTRY_VERSION,
    members: [],
    calls: new Set(),
    retained: new Map(),
  })
  registry.members = [...registry.members, member].sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
  return {
    registry,
    incompatible,
    leave: () => {
      registry.members = registry.members.filter((other) => other !== member)
    },
  }
}
