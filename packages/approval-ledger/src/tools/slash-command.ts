import type { Caller } from '@dsh-approvals/plugin-kit/host/agent-tools.ts'
import { statusOf } from '@dsh-approvals/plugin-kit/host/self-check.ts'
import { FEATURE_STATES } from '@dsh-approvals/plugin-kit/status.ts'
import { BadArgument, Problem, textOf } from '../problem.ts'
import type { Sources } from '../sources.ts'
import { describeProblems, describeRecords, describeStats } from '../text/describe.ts'
import { languageOfSystem } from '../text/language.ts'
import { grants, query, stats, type Asker } from './answers.ts'

const RECENT = 5

const USAGE = {
  en: `/approvals                    totals, latest records, grants and self-check
/approvals query [filters]    records
/approvals stats [filters]    counts
/approvals grants             live session grants
/approvals revoke <key>       end one
/approvals check              the whole self-check
Filters: tool= risk= decision= outcome= source= session= since= until= limit= text="…". session=this is this session.`,
  zh: `/approvals                    总数、最近记录、授权和自检
/approvals query [筛选]       记录
/approvals stats [筛选]       统计
/approvals grants             生效中的会话授权
/approvals revoke <key>       撤销一项授权
/approvals check              完整自检
筛选：tool= risk= decision= outcome= source= session= since= until= limit= text="…"。session=this 表示当前会话。`,
}

/** Answers `/approvals`. Only the user reads it, so nothing is withheld. */
export async function slashCommand(sources: Sources, input: string, caller: Caller): Promise<string> {
  const asker: Asker = { by: 'command', language: sources.page.language ?? languageOfSystem(), zone: 'local' }
  const [, action = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(input.trim()) ?? []
  try {
    if (action === '') return await overview(sources, asker)
    if (action === 'query') return await query(sources, namedValues(rest, caller), asker)
    if (action === 'stats') return await stats(sources, namedValues(rest, caller), asker)
    if (action === 'grants') return grants(sources, namedValues(rest, caller), asker)
    if (action === 'revoke') return grants(sources, { action, key: rest }, asker)
    if (action === 'check') return selfCheck(sources, asker, true)
    if (action === 'help') return USAGE[asker.language]
    if (action.includes('=')) return await query(sources, namedValues(input, caller), asker)
    throw new Problem({
      en: `There is no /approvals ${action}.\n${USAGE.en}`,
      zh: `没有 /approvals ${action} 这个用法。\n${USAGE.zh}`,
    })
  } catch (error) {
    throw new Error(textOf(error)[asker.language], { cause: error })
  }
}

/** Reads `risk=high text="two words"`, also as a Chinese keyboard types it. */
function namedValues(text: string, { sessionId }: Caller): Record<string, string | undefined> {
  const pairs = [...text.matchAll(/(?:--)?(\w+)[=＝](?:"([^"]*)"|'([^']*)'|“([^”]*)”|(\S*))|\S+/g)].map(
    ([whole, name, ...forms]) => {
      if (!name)
        throw new BadArgument(whole.slice(0, 80), undefined, {
          en: 'name=value, such as text="npm install"',
          zh: '名称=值，例如 text="npm install"',
        })
      const value = forms.find((form) => form !== undefined)
      return [name, name === 'session' && value === 'this' ? sessionId : value] as const
    },
  )
  return Object.fromEntries(pairs)
}

/** A ledger that cannot be read is when the self-check is wanted most. */
async function overview(sources: Sources, asker: Asker): Promise<string> {
  const ledger = await sources.reader.report({ filter: {}, limit: RECENT, order: 'file' }).then(
    (report) => [
      describeStats(report, asker),
      describeRecords(report, asker),
      ...describeProblems(report.health.problems, asker),
    ],
    (error: unknown) => describeProblems([textOf(error)], asker),
  )
  const more = {
    en: 'More: /approvals help, or Settings → Approval Ledger',
    zh: '更多：/approvals help，或 设置 → 审批台账',
  }
  return [...ledger, grants(sources, {}, asker), selfCheck(sources, asker, false), more[asker.language]].join('\n\n')
}

function selfCheck({ host }: Sources, asker: Asker, whole: boolean): string {
  const { language } = asker
  const { features, problems } = statusOf(host)
  const missing = features.filter(({ state }) => state === 'missing')
  const heading =
    missing.length > 0
      ? { en: `Self-check: ${missing.length} missing`, zh: `自检：缺失 ${missing.length} 项` }
      : { en: 'Self-check: nothing is missing', zh: '自检：没有缺失项' }
  const lines = (whole ? features : missing).map(
    ({ id, label, state, impact }) =>
      `- ${label[language]} (${id}): ${FEATURE_STATES[state][language]}${state === 'missing' ? ` · ${impact[language]}` : ''}`,
  )
  return [heading[language], ...lines, ...describeProblems(problems, asker)].join('\n')
}
