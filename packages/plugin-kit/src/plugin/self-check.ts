import type { Text } from '@dsh-approvals/risk-core'
import type { Feature, Status } from '../common/status.ts'
import { trackingOf } from '../pipeline/calls.ts'
import { service } from '../dsh/types.ts'
import type { Host } from '../dsh/host.ts'
import { canOrderListeners } from '../dsh/listener-order.ts'
import { canServeRoutes, pageFeatures } from '../web/routes.ts'

interface Check extends Omit<Feature, 'state'> {
  /** Without it a gate or a record is weaker, so its absence also goes to the console. */
  vital?: boolean
  probe(host: Host): Feature['state']
}

const present = (found: unknown): Feature['state'] => (found ? 'found' : 'missing')

/** An event is missing once `witness`, which can only come after it, has fired without it. */
const fired =
  (event: string, witness?: string) =>
  (host: Host): Feature['state'] => {
    const { seen } = trackingOf(host)
    if (seen.has(event)) return 'found'
    return witness !== undefined && seen.has(witness) ? 'missing' : 'unseen'
  }

const CHECKS: Check[] = [
  {
    id: 'tools.guard',
    vital: true,
    label: { en: 'Tool guard', zh: '工具守卫' },
    impact: {
      en: 'Another plugin can overrule the gate, and nothing is allowed automatically.',
      zh: '其他插件可以推翻拦截结果，且不会自动放行任何请求。',
    },
    probe: ({ ctx }) => present(service(ctx, 'tools')?.guard),
  },
  {
    id: 'tools/pre-execute',
    vital: true,
    label: { en: 'Tool call events', zh: '工具调用事件' },
    impact: { en: 'The gate cannot ask, so it denies instead.', zh: '拦截器无法询问，因此会直接拒绝。' },
    probe: fired('tools/pre-execute', 'tools/result'),
  },
  {
    id: 'tools/post-execute',
    label: { en: 'Tool result events', zh: '工具结果事件' },
    impact: { en: 'Rejection reasons do not reach the model.', zh: '拒绝原因无法传给模型。' },
    probe: fired('tools/post-execute', 'tools/result'),
  },
  {
    id: 'approval',
    vital: true,
    label: { en: 'Approval service', zh: '审批服务' },
    impact: { en: 'Nobody can be asked, so the gate denies instead.', zh: '无法询问任何人，因此拦截器会直接拒绝。' },
    probe: ({ ctx }) => present(service(ctx, 'approval')),
  },
  {
    id: 'approval/asked',
    vital: true,
    label: { en: 'Approval events', zh: '审批事件' },
    impact: { en: 'Requests are neither recorded nor announced.', zh: '审批请求不会被记录，也不会提醒。' },
    probe: fired('approval/asked', 'approval/request'),
  },
  {
    id: 'listener-order',
    vital: true,
    label: { en: 'Listener order', zh: '监听器顺序' },
    impact: {
      en: "Nothing is allowed automatically, and another plugin's answer may be taken for a person's.",
      zh: '不会自动放行任何请求，且其他插件的回答可能被当作人工回答。',
    },
    probe: ({ ctx }) => present(canOrderListeners(ctx)),
  },
  {
    id: 'routes',
    label: { en: 'Web routes', zh: 'Web 路由' },
    impact: {
      en: 'The card, the panel and the settings pages cannot reach the host.',
      zh: '审批卡片、面板和设置页无法连接宿主。',
    },
    probe: (host) => present(canServeRoutes(host)),
  },
  {
    id: 'tools.register',
    label: { en: 'Agent tools', zh: 'Agent 工具' },
    impact: { en: 'Plugins cannot give the agent tools.', zh: '插件无法向 Agent 提供工具。' },
    probe: ({ ctx }) => present(service(ctx, 'tools')?.register),
  },
  {
    id: 'commands',
    label: { en: 'Slash commands', zh: '斜杠命令' },
    impact: { en: 'Plugins cannot add slash commands.', zh: '插件无法添加斜杠命令。' },
    probe: ({ ctx }) => present(service(ctx, 'commands')),
  },
]

/** Which host features were found, and what is wrong with this plugin now. */
export function statusOf(host: Host): Status {
  return {
    plugins: host.registry.members.map(({ name }) => name),
    features: [
      ...CHECKS.map((check) => ({ id: check.id, label: check.label, impact: check.impact, state: check.probe(host) })),
      ...pageFeatures(host),
    ],
    problems: host.problems.list(),
  }
}

/** Reports a missing vital feature at start, or after the first call shows that its event does not fire. */
export function watchFeatures(host: Host): void {
  function reportMissing(): void {
    for (const check of CHECKS) {
      if (check.vital && check.probe(host) === 'missing') host.report(`feature:${check.id}`, missing(check))
      else host.resolve(`feature:${check.id}`)
    }
  }
  host.whenLoaded('self-check', reportMissing)
  host.ctx.on('tools/result', reportMissing)
}

const missing = ({ id, impact }: Check): Text => ({
  en: `This DSH lacks ${id}. ${impact.en}`,
  zh: `此 DSH 缺少 ${id}。${impact.zh}`,
})
