// The parts of DSH's page that the kit touches, in the shape that both DSH lines share.
import type { ComponentType } from 'react'

export type Dispose = () => unknown

export interface ClientContext {
  effect(setup: () => Dispose): unknown
  get(service: string): unknown
  /** Runs `setup` whenever the services are all there. */
  inject(services: string[], setup: (ctx: ClientContext) => void): { dispose: Dispose }
  slots: {
    /** Runs `register` once the slot exists. */
    inject(slot: string, register: () => Dispose): unknown
    register(entry: object, component: ComponentType<never>): Dispose
  }
  locale: {
    getSnapshot(): { active: string }
    subscribe(listener: () => void): Dispose
  }
}
