import { existsSync, readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type { Text } from '@dsh-approvals/risk-core'
import { joinRegistry, type Member } from '@dsh-approvals/risk-core/registry'
import { causeOf } from '../common/errors.ts'
import { isMapping } from '../storage/wording.ts'
import { trackingOf } from '../pipeline/calls.ts'
import { rootContext, service, type Context, type Execution, type Fiber, type LoaderEntry } from '../dsh/types.ts'
import { attachDriver, createDriver } from '../pipeline/driver.ts'
import { createHost, listen, profileOf, safely, setUp, type Host } from '../dsh/host.ts'
import { patchFailure } from '../dsh/patch-file.ts'
import { configAsMeant, patchesOf, type Addressee, type RowConfig } from '../dsh/patch-rows.ts'
import { addRoute } from '../web/routes.ts'
import { statusOf, watchFeatures } from './self-check.ts'

export interface PluginInfo {
  /** The folder name, which is also the patch row id and the route prefix. */
  name: string
  /** The npm names of the older plugins that this one replaces. */
  replaces: string[]
  /** What else to do when removing one of them. */
  advice?: Text
  /** For a plugin that has a config: what DSH passed to `apply`, and how to know a row that was meant for it. */
  row?: { config: unknown } & Omit<Addressee, 'name'>
}

/** What a plugin adds to the registry. */
export type Contribution = Omit<Member, 'name' | 'driver'>

/** Joins the registry, attaches the listeners that run its phases, and keeps every error away from DSH. */
export function startPlugin(ctx: Context, info: PluginInfo, setup: (host: Host, row: RowConfig) => Contribution): void {
  const member: Member = { name: info.name }
  const { registry, incompatible, leave } = joinRegistry(rootContext(ctx), member)
  const host = createHost(ctx, info.name, registry)
  const driver = (member.driver = createDriver(host))
  host.onUnload(leave)
  if (incompatible) {
    host.report('registry', {
      en: 'Another dsh-approvals plugin is from an incompatible release. Each still works alone; update all of them so that they work together.',
      zh: '另一个 dsh-approvals 插件来自不兼容的版本。各插件仍可单独工作；请全部更新，以便协同工作。',
    })
  }
  const steps: [string, () => void][] = [
    ['start', () => void Object.assign(member, setup(host, readRow(host, info)))],
    ['listeners', () => attachDriver(host, driver)],
    ['self-check', () => watchFeatures(host)],
    ['status route', () => addRoute(host, `/api/${info.name}/status`, { GET: () => Response.json(statusOf(host)) })],
  ]
  for (const [what, step] of steps) setUp(host, what, step)
  host.whenLoaded('older plugins', () => reportReplaced(host, info))
  host.whenLoaded('other copies', () => reportCopies(host))
  // A call that went through from start to end shows that the errors before it have passed.
  listen(host, 'tools/result', (exec: Execution) => {
    const age = Date.now() - (trackingOf(host).records.get(exec)?.startedAt ?? 0)
    host.problems.recovered(({ at }) => at < performance.now() - age - 1)
  })
}

/** The plugin's config as it was meant. DSH does not reload a plugin for an edit that it drops, so this does. */
function readRow(host: Host, { name, row }: PluginInfo): RowConfig {
  if (!row) return { config: undefined, slips: [] }
  const { config } = loadersFiber(host.ctx) ?? row
  const applied = { config, slips: [] }
  const read = () =>
    safely(host, 'reading the patch rows', () => configAsMeant(config, patchesOf(host.ctx), { name, ...row })) ??
    applied
  const meant = read()
  listen(host, 'loader/partial-dispose', ({ options }: LoaderEntry) => {
    if (!isMapping(options.config) || !('patches' in options.config)) return
    host.resolve('patch-file')
    if (isDeepStrictEqual(read(), meant)) return
    loadersFiber(host.ctx)
      ?.restart?.()
      .catch((error: unknown) => host.broke('applying the config', error))
  })
  listen(host, 'hmr/config-update-failed', (file: string, error: unknown) => {
    const text = existsSync(file) ? readFileSync(file, 'utf8') : ''
    host.report('patch-file', patchFailure(file, text, causeOf(error)))
  })
  return meant
}

/**
 * The loader holds a wrapper around the plugin's fiber, and a live edit reaches only that. Reloaded through
 * `ctx.fiber`, the plugin is given the config that DSH started with.
 */
function loadersFiber({ fiber }: Context): Fiber | undefined {
  const held = fiber?.entry?.fiber
  return held?.uid === fiber?.uid ? held : undefined
}

function reportCopies(host: Host): void {
  const { name, registry } = host
  if (registry.members.filter((member) => member.name === name).length < 2) return
  host.report('copies', {
    en: `This plugin is loaded twice, so it does everything twice. Installing it is enough: take it out of any "insert:" row in cordis.patch.yml.`,
    zh: `本插件被加载了两次，因此每件事都会做两遍。安装即可生效：请把它从 cordis.patch.yml 的“insert:”中删去。`,
  })
}

function reportReplaced(host: Host, { replaces, advice }: PluginInfo): void {
  for (const { options, disabled } of service(host.ctx, 'loader')?.entries?.() ?? []) {
    const older = options.name
    if (disabled || older === undefined || !replaces.includes(older)) continue
    const command = `dsh plugin --profile ${profileOf(host)} remove ${older}`
    host.report(`replaced:${older}`, {
      en: `This plugin replaces ${older}, which is still installed. ${advice ? `${advice.en} ` : ''}Remove it and restart DSH: ${command}`,
      zh: `本插件已取代 ${older}，但后者仍在安装列表中。${advice?.zh ?? ''}请移除它并重启 DSH：${command}`,
    })
  }
}
