export { joinRegistry, REGISTRY_VERSION, type Membership } from './registry/join.ts'
export {
  decide,
  inspect,
  notify,
  prepare,
  present,
  screen,
  tell,
  type OnError,
  type TimeLimit,
} from './registry/phases.ts'
export * from './registry/records.ts'
export type * from './registry/member.ts'
