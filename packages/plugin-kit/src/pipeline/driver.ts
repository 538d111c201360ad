// Every plugin listens to DSH, since any of them may be the only one. Whichever hears an event first hands it to the
// newest plugin's driver, so that one copy of this code runs the phases for all.
import { CORE_VERSION } from '@dsh-approvals/risk-core'
import type { Registry } from '@dsh-approvals/risk-core/registry'
import { approvalSteps } from './approval-steps.ts'
import { callSteps } from './call-steps.ts'
import { trackingOf, type Driver } from './calls.ts'
import { service, type Next, type Session, type SessionEvent } from '../dsh/types.ts'
import { listen, safely, type Host } from '../dsh/host.ts'
import { moveBeforeAnswerer } from '../dsh/listener-order.ts'

const FIRST = { prepend: true }

export const createDriver = (host: Host): Driver => ({
  version: CORE_VERSION,
  fail: (what, error) => host.fail(what, error),
  ...callSteps(host),
  ...approvalSteps(host),
})

function newestDriver({ members }: Registry): Driver | undefined {
  const drivers = members.flatMap(({ driver }) => (driver ? [driver as Driver] : []))
  return drivers.sort((a, b) => b.version - a.version)[0]
}

/** Attaches this plugin's listeners. Its own driver serves a listener that is still running after all have unloaded. */
export function attachDriver(host: Host, own: Driver): void {
  const { ctx, registry } = host
  const { seen } = trackingOf(host)
  const driver = () => newestDriver(registry) ?? own
  const claims = host.retain('plugin-kit/claims', () => new Map<string, WeakSet<object>>())

  /** Listens to a waterfall, and runs `step` unless another plugin's listener has taken this event. */
  function around<Args extends [object, ...unknown[], Next<unknown>]>(event: string, step: (...args: Args) => unknown) {
    const claimed = claims.get(event) ?? new WeakSet()
    claims.set(event, claimed)
    const listener = (...args: Args) => {
      seen.add(event)
      if (claimed.has(args[0])) return (args.at(-1) as Next<unknown>)()
      claimed.add(args[0])
      return step(...args)
    }
    ctx.on(event, listener as (...args: unknown[]) => unknown, FIRST)
  }

  const unguard = service(ctx, 'tools')?.guard?.((exec) => driver().guard(exec))
  if (unguard) host.onUnload(unguard)
  around('tools/pre-execute', (...args: Parameters<Driver['preExecute']>) => driver().preExecute(...args))
  around('tools/execute', (...args: Parameters<Driver['execute']>) => driver().execute(...args))
  around('tools/post-execute', (...args: Parameters<Driver['postExecute']>) => driver().postExecute(...args))
  around('approval/request', (...args: Parameters<Driver['request']>) => driver().request(...args))

  const onResult = (...args: Parameters<Driver['result']>) => {
    seen.add('tools/result')
    driver().result(...args)
  }
  const onLog = (session: Session, { type, data }: SessionEvent) => {
    if (type !== 'approval/asked' && type !== 'approval/decided') return
    seen.add(type)
    if (type === 'approval/asked') driver().asked(session, data, moveBeforeAnswerer(ctx))
    else driver().decided(session, data)
  }
  listen(host, 'tools/result', onResult, FIRST)
  listen(host, 'session/event', onLog, FIRST)
  silenceUnelected(host)
  safely(host, 'catching up', () => driver().catchUp())
}

/**
 * A plugin from before drivers were elected runs the phases, its own way, for each event that it finds unclaimed in
 * `handled`. While there is a driver, it finds them all claimed.
 */
function silenceUnelected(host: Host): void {
  const { registry } = host
  class Claimed extends WeakSet {
    override has(event: object): boolean {
      return newestDriver(registry) !== undefined || super.has(event)
    }
  }
  Object.assign(trackingOf(host).handled, { pre: new Claimed(), post: new Claimed(), request: new Claimed() })
}
