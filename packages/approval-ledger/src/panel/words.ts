import type { Text } from '@dsh-approvals/risk-core'
import type { LedgerRecord } from '../query/record.ts'

/** A map, because a recorded value can be any string, `constructor` included. */
type Words = ReadonlyMap<string, Text>

const words = (entries: Record<string, [en: string, zh: string]>): Words =>
  new Map(Object.entries(entries).map(([value, [en, zh]]) => [value, { en, zh }]))

export const TITLE = { en: 'Approval Ledger', zh: '审批台账' }

export const RISKS = words({
  high: ['High', '高危'],
  medium: ['Medium', '中危'],
  low: ['Low', '低危'],
  unknown: ['Unknown', '未知'],
  unasked: ['Unasked', '未询问'],
})

export const DECISIONS = words({
  delegated: ['Asked', '已询问'],
  'auto-allow': ['Allowed automatically', '自动放行'],
  'auto-deny': ['Denied automatically', '自动拒绝'],
  unasked: ['Ran unasked', '未经询问'],
})

export const OUTCOMES = words({
  'allowed-once': ['Allowed', '已允许'],
  rejected: ['Rejected', '已拒绝'],
  cancelled: ['Cancelled', '已取消'],
  unavailable: ['No answer', '无人应答'],
  unknown: ['Unknown', '未知'],
  unasked: ['Ran unasked', '未经询问'],
  waiting: ['Waiting', '等待审批'],
  running: ['Running', '运行中'],
})

export const SOURCES = words({
  manual: ['Person', '人工'],
  'session-grant': ['Session grant', '会话授权'],
  allowlist: ['Allowlist', '白名单'],
  gate: ['Gate', '拦截器'],
  'host-policy': ['DSH policy', 'DSH 策略'],
  'other-plugin': ['Another plugin', '其他插件'],
  none: ['Nobody', '无人'],
})

export const RESULTS = words({
  succeeded: ['Succeeded', '成功'],
  failed: ['Failed', '失败'],
  'not-run': ['Not run', '未运行'],
  unknown: ['Unknown', '未知'],
})

export const MODES = words({
  ledger: ['Record only', '仅记录'],
  gate: ['Gate', '拦截模式'],
  auto: ['Allowlist', '白名单模式'],
})

export const PLANS = words({ trial: ['Trial', '试用版'], enterprise: ['Enterprise', '企业版'] })

export const REVOKERS = words({
  page: ['on this page', '在本页面'],
  agent: ['by the agent', '由 Agent'],
  command: ['with /approvals', '通过 /approvals'],
  rejection: ['by a rejection', '因拒绝'],
  switch: ['by the switch', '因关闭开关'],
})

/** A value that has no word of ours is shown as it was recorded. */
export const wordFor = (known: Words, value: string | null | undefined): Text =>
  known.get(value ?? 'unknown') ?? { en: String(value ?? '—'), zh: String(value ?? '—') }

/** One of `OUTCOMES`, as a list shows it. A dead host's open call reads as it will be recorded. */
export function standingOf({ decision, outcome, recovered }: LedgerRecord, open: boolean): string {
  const isLive = open && !recovered
  if (decision === 'unasked') return isLive ? 'running' : 'unasked'
  if (isLive && outcome === 'allowed-once') return 'running'
  return outcome ?? (isLive ? 'waiting' : 'unknown')
}
