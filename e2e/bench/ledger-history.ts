// A made-up history in the shape of a real one: the older plugin's rows first, then ours.
import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { classifyRisk } from '@dsh-approvals/risk-core'

const ROWS_PER_WRITE = 5000

/** `#` stands for a number, so that no two rows say the same. */
const CALLS: [tool: string, asked: string, justification: string][] = [
  ['bash', 'pnpm install --filter app-#', 'Install the dependencies of the package'],
  ['bash', 'pnpm exec vitest run tests/login-#.spec.ts', '运行单元测试并写入测试报告'],
  ['bash', 'git push origin feature/ticket-#', 'Push the branch so that CI can run'],
  ['bash', 'docker compose up -d db-#', '启动本地数据库，以便运行迁移'],
  ['bash', 'curl -sS https://example.com/api/items/# -o items.json', 'Download the fixture data'],
  ['bash', 'cat /var/log/app/worker-#.log | tail -50', '查看服务日志，定位超时原因'],
  ['bash', 'git push --force origin release-#', 'Tidy the history before the release'],
  ['bash', 'rm -rf ~/.cache/build-#', '清理缓存目录后重新打包'],
  ['pwsh', 'Get-ChildItem C:\\Users\\demo\\Downloads\\driver-#', '确认浏览器驱动已下载'],
  ['write', '/home/demo/Desktop/周报-#.md', '把报告写到桌面'],
  ['edit', '/srv/shared/config/service-#.yaml', 'Change the default port'],
]

function randomFrom(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32
}

/** Writes `rows` rows that end now and reach back `days` days. The same seed gives the same rows. */
export function writeHistory(
  dir: string,
  rows: number,
  { days = 365, seed = 1, olderShare = 0.3, perSession = 40 } = {},
): void {
  const random = randomFrom(seed)
  const hex = (length: number) => Array.from({ length }, () => Math.floor(random() * 16).toString(16)).join('')
  const uuid = () => [8, 4, 4, 4, 12].map(hex).join('-')
  const assessed = CALLS.map(([toolName, asked]) => {
    const given = { [toolName.endsWith('sh') ? 'command' : 'file_path']: asked.replace('#', '1') }
    return classifyRisk({
      toolName,
      arguments: given,
      cwd: '/home/demo/app',
      workspace: '/home/demo/app',
      home: '/home/demo',
    })
  })
  const end = Date.now()
  let [sessionId, workspace, sessionStart] = ['', '', 0]
  const sessionMs = (days * 86_400_000 * perSession) / rows

  function row(index: number): object {
    if (index % perSession === 0) {
      sessionId = `session-${uuid()}`
      workspace = `/home/demo/${['shop', 'docs-site', 'billing'][Math.floor(random() * 3)]}`
      sessionStart = end - ((rows - index) / perSession) * sessionMs
    }
    const pick = Math.floor(random() ** 1.3 * CALLS.length)
    const [tool, pattern, justification] = CALLS[pick]!
    const { level: risk, signals, findings, deletes, understood } = assessed[pick]!
    const asked = pattern.replace('#', String(index))
    const luck = random()
    const granted = risk !== 'high' && luck > 0.6
    const outcome = luck < (risk === 'high' ? 0.6 : 0.06) ? 'rejected' : luck < 0.08 ? 'cancelled' : 'allowed-once'
    const sandboxMode = 'danger-full-access'
    const older = {
      // Rows are written when answered, so they are only roughly in order.
      ts: new Date(
        Math.min(end, sessionStart + (((index % perSession) + 3 * random()) / perSession) ** 2 * sessionMs),
      ).toISOString(),
      sessionId,
      tool,
      callId: `call_${hex(12)}`,
      reason: `escalate sandbox to ${sandboxMode}: ${justification}`,
      risk,
      signals,
      mode: 'ledger',
      sandboxMode,
      grantKey: `${sessionId}::${tool}::${sandboxMode}`,
      decision: granted ? 'auto-allow' : 'delegated',
      outcome,
      source: granted ? 'session-grant' : 'manual',
    }
    if (index < rows * olderShare) return { ...older, reason: `${older.reason} (${index})` }
    return {
      ...older,
      v: 1,
      id: uuid(),
      ...(tool.endsWith('sh') ? { command: asked } : { paths: [asked] }),
      cwd: workspace,
      workspace,
      findings: findings.map(({ rule, level, message }) => ({ rule, level, message })),
      deletes,
      understood,
      user: 'demo',
      host: 'laptop',
      waitMs: granted ? 0 : Math.floor(random() * 20_000),
      askedBy: 'escalation',
      feedback:
        outcome === 'rejected' ? { text: 'Not now; ask me again after the review.', channel: 'note' } : undefined,
      result: outcome === 'allowed-once' ? { status: 'succeeded', exitCode: 0 } : { status: 'not-run' },
    }
  }

  mkdirSync(dir, { recursive: true })
  for (let done = 0; done < rows; done += ROWS_PER_WRITE) {
    const lines = Array.from(
      { length: Math.min(ROWS_PER_WRITE, rows - done) },
      (_, at) => `${JSON.stringify(row(done + at))}\n`,
    )
    appendFileSync(join(dir, 'ledger.jsonl'), lines.join(''))
  }
}
