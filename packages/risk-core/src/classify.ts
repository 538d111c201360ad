import { analyse } from './analyse.ts'
import { findMatches } from './patterns/match.ts'
import { noticeFor, notices } from './rules/notices.ts'
import type { Assessment, RiskRequest } from './types.ts'
import { toAssessment } from './verdict.ts'

/** Judges what a tool call would do. Never throws: a call that cannot be assessed is high. */
export function classifyRisk(request: RiskRequest | null, denyPatterns: readonly string[] = []): Assessment {
  try {
    const analysis = analyse(request)
    const denied = findMatches(request, analysis, denyPatterns).map(({ pattern, span }) => ({
      rule: notices.denyPattern,
      span,
      message: { en: `Matches the deny pattern /${pattern}/.`, zh: `命中拒绝规则 /${pattern}/。` },
    }))
    return toAssessment(denied.length > 0 ? [...denied, ...analysis.hits] : analysis.hits)
  } catch (error) {
    return toAssessment([{ rule: noticeFor(error), span: undefined }])
  }
}
