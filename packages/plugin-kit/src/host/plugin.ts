import { CORE_VERSION, classifyRisk, describeCall, type Text } from '@dsh-approvals/risk-core'
import { joinRegistry, type Member } from '@dsh-approvals/risk-core/registry'
import { attachApprovals } from './approvals.ts'
import { rootContext, service, type Context } from './dsh.ts'
import { createHost, profileOf, safely, type Host } from './host.ts'
import { attachPipeline } from './pipeline.ts'
import { addRoute } from './routes.ts'
import { statusOf, watchFeatures } from './self-check.ts'

export interface PluginInfo {
  /** The folder name, which is also the patch row id and the route prefix. */
  name: string
  /** The npm names of the older plugins that this one replaces. */
  replaces: string[]
  /** What else to do when removing one of them. */
  advice?: Text
}

/** What a plugin adds to the registry. */
export type Contribution = Omit<Member, 'name' | 'core'>

/** Joins the registry, attaches the listeners that run its phases, and keeps every error away from DSH. */
export function startPlugin(ctx: Context, info: PluginInfo, setup: (host: Host) => Contribution): void {
  const member: Member = { name: info.name, core: { version: CORE_VERSION, classifyRisk, describeCall } }
  const { registry, incompatible, leave } = joinRegistry(rootContext(ctx), member)
  const host = createHost(ctx, info.name, registry)
  host.onUnload(leave)
  if (incompatible) {
    host.report('registry', {
      en: 'Another dsh-approvals plugin is from an incompatible release. Each still works alone; update all of them so that they work together.',
      zh: '另一个 dsh-approvals 插件来自不兼容的版本。各插件仍可单独工作；请全部更新，以便协同工作。',
    })
  }
  const steps: [string, () => void][] = [
    ['start', () => void Object.assign(member, setup(host))],
    ['tool listeners', () => attachPipeline(host)],
    ['approval listeners', () => attachApprovals(host)],
    ['self-check', () => watchFeatures(host)],
    ['status route', () => addRoute(host, `/api/${info.name}/status`, { GET: () => Response.json(statusOf(host)) })],
  ]
  for (const [what, step] of steps) safely(host, what, step)
  host.whenLoaded('older plugins', () => reportReplaced(host, info))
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
