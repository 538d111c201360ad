import { homedir } from 'node:os'
import { analyse, classifyRisk, type Analysis, type RiskRequest } from '@dsh-approvals/risk-core'
import { service, type Session } from '../dsh/types.ts'
import type { Host } from '../dsh/host.ts'
import { protectedPathsOf } from '../dsh/paths.ts'
import { placeOf, widensSandbox } from '../dsh/sandbox.ts'

/** Where a session's calls run, and what DSH and every member want protected from them. */
export function surroundingsOf({ ctx, home, registry }: Host, session: Session | undefined): Partial<RiskRequest> {
  const { members } = registry
  // From DSH 0.2.2 the files given with `--patch` apply live too.
  const overlays = service(ctx, 'profileContext')?.overlayPaths ?? []
  return {
    ...placeOf(ctx, session),
    home: homedir(),
    protectedPaths: [...protectedPathsOf(home), ...overlays, ...members.flatMap((one) => one.protectedPaths ?? [])],
    protectedRoutes: members.flatMap(({ name, protectedRoutes = [] }) => [`/api/${name}`, ...protectedRoutes]),
    readOnlyTools: members.flatMap((one) => one.readOnlyTools ?? []),
  }
}

/** The one analysis of a call, with every member's deny patterns in its assessment. */
export function analyseCall({ ctx, registry }: Host, session: Session | undefined, request: RiskRequest): Analysis {
  const analysis = analyse(request)
  const { subject } = analysis
  const widens = subject.sandboxMode === undefined || widensSandbox(ctx, session, subject.sandboxMode)
  return {
    ...analysis,
    subject: widens ? subject : { ...subject, sandboxMode: undefined, justification: undefined },
    assessment: classifyRisk(
      analysis,
      registry.members.flatMap((one) => one.denyPatterns ?? []),
    ),
  }
}
