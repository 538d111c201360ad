// Calls that do not say what they would run: those of unfamiliar tools, and those with only a reason.
import type { ArgumentPath } from '../model/analysis.ts'
import { anyOf } from '../model/tables.ts'
import type { RiskRequest } from '../model/types.ts'
import { withoutMarkers } from '../model/word.ts'
import { sourceAt, sourceOver } from '../parse/reader.ts'
import { Scope } from '../parse/scope.ts'
import type { Language } from '../programs/support/launch.ts'
import { notices } from '../risks/notices.ts'
import { callApi, isOversightAddress, managePlugins } from '../risks/oversight.ts'
import type { Risk } from '../risks/risk.ts'
import type { Hit } from './assessment.ts'
import { judgeNamedPaths } from './file-tools.ts'
import { programsIn } from './given-programs.ts'
import { judgeScan } from './judge.ts'
import type { Reading } from './reading.ts'
import { Scan } from './scan.ts'
import { argumentsOf, isDeclaredReadOnly } from './subject.ts'
import { kindOf } from './tool-kinds.ts'

const DELETING_WORDS = anyOf({
  english: /\b(?:rm|rmdir|unlink|del|delet|eras|remov|wip(?:e|ing)|purg|truncat|clean)(?:e|es|ed|ing|al|ion|up)?\b/,
  chinese: /删|清空|清理|清除|移除|抹掉|格式化/,
})

/** Where a command may start in a sentence. */
const COMMAND_START = anyOf(
  {
    afterPunctuation: /(?<=^|[:：`"'(“，。]\s?)[a-z]/,
    afterVerb: /(?<=\b(?:run|runs|running|execute|use|using|with|via|to|needs?) )[a-z]/,
    afterChinese: /(?<=[\u4e00-\u9fff] ?)[a-z]/,
    commonProgram: /\b(?:rm|git|curl|wget|dd|mkfs|chmod|cat|kubectl|terraform|docker|remove-item)\b/,
  },
  'gi',
)

/** Reads text that may or may not be a program, keeping only the dangers and deletions that it shows. */
function judgeGuess(
  text: string,
  languages: readonly Language[],
  { site, hits, scan: { budget } }: Reading,
  { offset, argument }: { offset?: number; argument?: ArgumentPath },
): void {
  const plain = withoutMarkers(text)
  const source = offset === undefined ? sourceOver(plain, { start: 0, end: 0 }) : sourceAt(plain, offset)
  for (const language of languages) {
    const scan = new Scan(site, text, budget)
    const found: Hit[] = []
    if (language === 'code') scan.code(source, new Scope(site.cwd))
    else scan.script(language, source, new Scope(site.cwd))
    judgeScan(scan, found)
    for (const { rule, span } of found) if (rule.level === 'high' || rule.deletes) hits.push({ rule, span, argument })
  }
}

/** With no arguments, the reason is all there is. A command may start at any word of a short one. */
export function judgeReason(reading: Reading): void {
  const { subject, hits } = reading
  const { text } = subject
  hits.push({ rule: notices.noArguments, span: undefined })
  const at = text.search(/danger-full-access/i)
  if (at >= 0) hits.push({ rule: notices.blindFullAccess, span: { start: at, end: at + 'danger-full-access'.length } })
  if (DELETING_WORDS.test(text)) hits.push({ rule: notices.deletingTool, span: undefined })
  let tries = 0
  for (const { index } of text.matchAll(COMMAND_START)) {
    const clause = text.slice(index, ++tries > 200 ? undefined : index + 500)
    judgeGuess(
      tries > 200 ? clause : clause.split(/[`，。]/, 1)[0]!,
      [/^\w+-\w/.test(clause) ? 'pwsh' : 'bash'],
      reading,
      { offset: index },
    )
    if (tries > 200) break
  }
}

/** An unfamiliar tool is never low, and is high when an argument plainly holds a dangerous command or address. */
export function judgeOtherTool(request: RiskRequest, reading: Reading): void {
  const { url, action } = argumentsOf(request)
  const add = (rule: Risk, argument?: ArgumentPath) => reading.hits.push({ rule, span: undefined, argument })
  const kind = kindOf(request.toolName)
  if (kind === 'harmless' || isDeclaredReadOnly(request)) return
  if (kind === 'plugins') {
    if (typeof action !== 'string' || !/^list(?:_|$)/.test(action)) add(managePlugins)
    return
  }
  add(kind ? notices.noArguments : notices.otherTool)
  if (typeof url === 'string' && isOversightAddress(url, reading.site)) add(callApi, ['url'])
  judgeNamedPaths(request, reading.site, reading.hits)
  for (const { text, languages, argument } of programsIn(request)) {
    add(notices.code, argument)
    judgeGuess(text, languages, reading, { argument })
  }
}
