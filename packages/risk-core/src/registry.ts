export { joinRegistry, REGISTRY_VERSION, type Membership } from './registry/join.ts'
export { assess, decide, notify, screen, tell, type OnError } from './registry/phases.ts'
export type * from './registry/records.ts'
export type * from './registry/member.ts'
