import type { Registry } from '@dsh-approvals/risk-core/registry'
import type { Problem } from '../common/status.ts'
import { service, type Context } from './types.ts'
import { dshHome } from './paths.ts'
import { Problems } from './problems.ts'

/** One loaded plugin's handle on DSH. */
export interface Host {
  readonly name: string
  /** `$DSH_HOME`. */
  readonly home: string
  readonly registry: Registry
  /** For the kit's own modules. A plugin goes through them, and so never sees which DSH line it runs on. */
  readonly ctx: Context
  /** What is wrong now. The self-check shows it. */
  readonly problems: Problems
  /** Prints a problem, and keeps it until `resolve`. It is printed again only if its text changes. */
  report(key: string, problem: Problem): void
  resolve(key: string): void
  /** Reports an error that the plugin carried on after. It leaves the page once things work again. */
  fail(what: string, error: unknown): void
  /** Reports an error that leaves a part of the plugin out of action until it is loaded again. */
  broke(what: string, error: unknown): void
  /** Runs `undo` when the plugin unloads. A reload waits for its promise, and no phase of the plugin runs meanwhile. */
  onUnload(undo: () => unknown): void
  /** Runs `task` once every plugin has loaded, unless this one has unloaded by then. A throw is reported. */
  whenLoaded(what: string, task: () => void): void
  /** State that outlives a reload of the plugin. */
  retain<T>(key: string, create: () => T): T
}

export function createHost(ctx: Context, name: string, registry: Registry): Host {
  const problems = new Problems(name)
  let unloaded = false
  const host: Host = {
    name,
    home: dshHome(),
    registry,
    ctx,
    problems,
    report: (key, problem) => problems.report(key, problem),
    resolve: (key) => problems.resolve(key),
    fail: (what, error) => problems.fail(what, error),
    broke: (what, error) => problems.broke(what, error),
    onUnload: (undo) =>
      void ctx.effect(() => async () => {
        try {
          await undo()
        } catch (error) {
          host.fail('unload', error)
        }
      }),
    whenLoaded(what, task) {
      // Another plugin that failed to load is no reason to go without.
      const loaded = Promise.resolve()
        .then(() => service(ctx, 'loader')?.await?.())
        .catch(() => {})
      loaded.then(() => (unloaded ? undefined : task())).catch((error: unknown) => host.broke(what, error))
    },
    retain<T>(key: string, create: () => T) {
      if (!registry.retained.has(key)) registry.retained.set(key, create())
      return registry.retained.get(key) as T
    },
  }
  host.onUnload(() => (unloaded = true))
  return host
}

/** The name of the DSH profile that loaded the plugin. */
export const profileOf = (host: Host): string => /\/profiles\/([^/]+)/.exec(host.ctx.baseUrl ?? '')?.[1] ?? 'web'

/** Runs something whose failure must be reported and must stop nothing else. */
export function safely<T>(host: Pick<Host, 'fail'>, what: string, task: () => T): T | undefined {
  try {
    return task()
  } catch (error) {
    host.fail(what, error)
    return undefined
  }
}

/** Sets up a part of the plugin. If that fails the part is reported as out of action, and the rest goes on. */
export const setUp = <T>(host: Pick<Host, 'broke'>, what: string, task: () => T): T | undefined =>
  safely({ fail: (_, error) => host.broke(what, error) }, what, task)

/** Listens to one of DSH's events. A listener that throws would fail whatever DSH was doing. */
export function listen<Args extends unknown[]>(
  host: Host,
  event: string,
  listener: (...args: Args) => void,
  options?: { prepend: boolean },
): void {
  host.ctx.on(event, (...args: unknown[]) => safely(host, event, () => listener(...(args as Args))), options)
}
