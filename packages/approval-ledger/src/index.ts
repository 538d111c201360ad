import type { Context } from '@dsh-approvals/plugin-kit/host/dsh.ts'
import { safely } from '@dsh-approvals/plugin-kit/host/host.ts'
import { startPlugin } from '@dsh-approvals/plugin-kit/host/plugin.ts'
import { parseConfig } from './config/parse.ts'
import { Ledger } from './ledger.ts'
import { ledgerPhases } from './phases.ts'
import { addViews } from './surfaces/views.ts'

export { classifyRisk, DEFAULT_CONFIG, predictToastRisk } from './older-exports.ts'

export const name = 'approval-ledger'
export const inject = ['tools']

const replaces = ['dsh-approval-toast', '@deepwhale-cn/dsh-approval-ledger']
const advice = {
  en: 'Its config, a gate included, applies here only once its row in cordis.patch.yml reads "- id: approval-ledger".',
  zh: '需要把 cordis.patch.yml 中它的那一行改为“- id: approval-ledger”，原有配置（包括拦截）才会在这里生效。',
}

// There is no `Config` export on purpose: DSH would refuse to start on a config that failed it.
export function apply(ctx: Context, rawConfig?: unknown): void {
  startPlugin(ctx, { name, replaces, advice }, (host) => {
    const { config, faults, notices } = parseConfig(rawConfig)
    for (const remark of [...faults, ...notices]) host.report(remark.en, remark)

    const ledger = new Ledger(host, config)
    // Whatever fails in these, the gate below still stands.
    safely(host, 'opening the ledger', () => ledger.start())
    const service = safely(host, 'adding the panel and tools', () => addViews(host, ledger))
    return { ...ledgerPhases(host, ledger), denyPatterns: config.denyPatterns, protectedPaths: [ledger.dir], service }
  })
}
