// Everything that the card says.
import type { RiskLevel, Subject, Text } from '@dsh-approvals/risk-core'
import type { GrantOffer } from '@dsh-approvals/risk-core/registry'
import type { FileChange } from '../protocol.ts'

const text = (en: string, zh: string): Text => ({ en, zh })

export const WORDS = {
  waiting: text('Waiting for approval', '等待审批'),
  allowing: text('Allowing…', '正在允许…'),
  rejecting: text('Rejecting…', '正在拒绝…'),
  details: text('Approval details', '审批详情'),
  content: text('What will run or change', '将执行或修改的内容'),
  checking: text('Checking the risk…', '正在评估风险…'),
  unknownRisk: text('Risk unknown', '风险未知'),
  retry: text('Try again', '重试'),
  nested: text('from a Code Mode program', '来自 Code Mode 程序'),
  unchanged: text('The contents stay the same.', '内容没有变化。'),
  empty: text('The file will be empty.', '文件将为空。'),
  directory: text('Directory', '目录'),
  access: text('Access', '权限'),
  justification: text('Model says', '模型自述'),
  question: text('Asked because', '询问原因'),
  gated: text('Your gate asks before any high-risk call.', '你的拦截策略要求高危调用先经确认。'),
  noteLabel: text('Reason (optional)', '拒绝理由（可选）'),
  reasonLabel: text('Rejection reason (optional)', '拒绝原因（可选）'),
  reject: text('Reject', '拒绝'),
  rejectWithNote: text('Reject with note', '拒绝并说明'),
  rejectAndStop: text('Reject and stop', '拒绝并停止'),
  rejectPlainly: text('Reject without the text', '不附文字，直接拒绝'),
  allow: text('Allow once', '允许一次'),
  viaReason: text('Reject / Reject and stop: into the tool result', '拒绝、拒绝并停止：写入工具结果'),
  viaNote: text('Reject with note: as your own message', '拒绝并说明：作为你的消息发送'),
  viaNoteAlone: text(
    'Reject with note / Reject and stop: as your own message',
    '拒绝并说明、拒绝并停止：作为你的消息发送',
  ),
  dropsText: text('Reject: sends nothing', '拒绝：不发送文字'),
  enterHigh: text(
    'Enter does not allow a high-risk call. Use the Allow once button.',
    '高危调用不能用 Enter 允许，请使用“允许一次”按钮。',
  ),
  enterUnknown: text(
    'Enter does not allow a call whose risk is unknown. Use the Allow once button.',
    '风险未知的调用不能用 Enter 允许，请使用“允许一次”按钮。',
  ),
  held: text(
    'You were typing, so that key decided nothing. Read the request, then answer.',
    '你刚才在输入，这次按键未作任何决定。请先查看请求再回答。',
  ),
  settings: text('Approval Card', '审批卡片'),
}

export const LEVELS: Record<RiskLevel, Text> = {
  low: text('Low risk', '低风险'),
  medium: text('Medium risk', '中风险'),
  high: text('High risk', '高风险'),
}

export const CHANNELS = {
  note: text('“Reject with note” sends your text as your own message.', '“拒绝并说明”把文字作为你的消息发送。'),
  reason: text('“Reject” adds your text to the tool result.', '“拒绝”把文字写入工具结果。'),
}

const ACTIONS: Record<FileChange['action'] | Subject['kind'], Text> = {
  command: text('Run this command?', '执行这条命令？'),
  code: text('Run this program?', '运行这段程序？'),
  paths: text('Access this path?', '访问此路径？'),
  other: text('Allow this call?', '允许这次调用？'),
  create: text('Create this file?', '新建此文件？'),
  overwrite: text('Overwrite this file?', '覆盖此文件？'),
  write: text('Write this file, replacing any that is there?', '写入此文件（如已存在则覆盖）？'),
  edit: text('Edit this file?', '修改此文件？'),
  'edit-all': text('Edit every match in this file?', '修改此文件中的所有匹配处？'),
  patch: text('Apply this patch?', '应用此补丁？'),
}

export const headline = ({ kind }: Subject, change?: FileChange): Text =>
  ACTIONS[change?.action ?? kind] ?? ACTIONS.other

const MODES = new Map([
  [
    'danger-full-access',
    text('No sandbox: it can change anything that you can', '不受沙箱限制：可修改你有权修改的任何内容'),
  ],
  ['workspace-write', text('Write to the workspace and temporary folders', '可写入工作区和临时目录')],
  ['read-only', text('Read files, but change none', '可读取文件，不可修改')],
])

export const access = (mode: string): Text => MODES.get(mode) ?? text(`Sandbox mode ${mode}`, `沙箱模式 ${mode}`)

export const lineCount = (count: number): Text => text(`${count} lines`, `${count} 行`)

function duration(ms: number): Text {
  const minutes = Math.ceil(ms / 60_000)
  if (minutes % 60 !== 0) return text(`${minutes} minute${minutes === 1 ? '' : 's'}`, `${minutes} 分钟`)
  return text(`${minutes / 60} hour${minutes === 60 ? '' : 's'}`, `${minutes / 60} 小时`)
}

export function remembering({ toolName, only, ttlMs, maxUses }: GrantOffer): Text {
  const time = duration(ttlMs)
  const calls = `${maxUses} more ${toolName} call${maxUses === 1 ? '' : 's'}`
  const [en, zh] = only ? [`for ${only.join(', ')}`, `仅限 ${only.join('、')}`] : ['of any kind', '内容不限']
  return text(
    `Remember this allow: for ${time.en}, up to ${calls} ${en} get the same access in this session without asking. High-risk calls and deletions still ask.`,
    `记住这次允许：${time.zh}内，本会话中最多 ${maxUses} 次 ${toolName} 调用（${zh}）可直接获得相同权限，不再询问。高危调用和删除操作仍会询问。`,
  )
}

export const FAILURES = {
  details: (cause: string) =>
    text(
      `The risk and details could not be fetched (${cause}). You can still answer. If session grants are on, an allow may be remembered.`,
      `无法获取风险和详情（${cause}）。你仍然可以回答。如果已开启会话授权，这次允许可能会被记住。`,
    ),
  tooLong: (length: number, limit: number) =>
    text(
      `Nothing was sent: the text has ${length} characters, and the limit is ${limit}.`,
      `未发送：文字有 ${length} 个字符，上限为 ${limit}。`,
    ),
  handOver: (cause: string) =>
    text(
      `Your reply did not reach DSH (${cause}), so the request is still waiting.`,
      `你的回复未送达 DSH（${cause}），请求仍在等待。`,
    ),
  decline: (cause: string) =>
    text(
      `Nothing was allowed: DSH could not be told not to remember this allow (${cause}).`,
      `尚未允许：无法通知 DSH 不要记住这次允许（${cause}）。`,
    ),
  answer: (cause: string) => text(`DSH did not take the answer (${cause}).`, `DSH 未接受此回答（${cause}）。`),
}
