import { type Call, analysisOf } from '../analyse/analyse.ts'
import { type Hit, toAssessment } from '../analyse/assessment.ts'
import type { Assessment } from '../model/types.ts'
import { noticeFor, notices } from '../risks/notices.ts'
import { findMatches } from './patterns/match.ts'

function denials(call: Call, patterns: readonly string[]): Hit[] {
  try {
    return findMatches(analysisOf(call), patterns).map(({ pattern, span }) => ({
      rule: notices.denyPattern,
      span,
      message: { en: `Matches the deny pattern /${pattern}/.`, zh: `命中拒绝规则 /${pattern}/。` },
    }))
  } catch (error) {
    return [{ rule: noticeFor(error), span: undefined }]
  }
}

/** Judges what a tool call would do. Never throws: a call that cannot be assessed is high. */
export function classifyRisk(call: Call, denyPatterns: readonly string[] = []): Assessment {
  const analysis = analysisOf(call)
  const own = analysis.assessment
  const hits = denials(analysis, denyPatterns).filter(({ rule }) => !own.signals.includes(rule.id))
  if (hits.length === 0) return own
  const { signals, findings, understood } = toAssessment(hits)
  return {
    level: 'high',
    signals: [...signals, ...own.signals],
    findings: [...findings, ...own.findings],
    deletes: own.deletes,
    understood: understood && own.understood,
  }
}
