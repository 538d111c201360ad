import { checkExceptions, checkPatterns, DANGER_USES_CEILING } from '@dsh-approvals/risk-core'
import * as z from 'zod/mini'
import type { Config } from './config.ts'
import { Section, type Remarks } from './section.ts'

const ACTIONS = ['reject', 'ask'] as const
const PATTERN_EXAMPLE = "['kubectl\\s+delete']"

/** Reads whatever the user wrote. It never throws, and what is wrong makes the result stricter, never looser. */
export function parseConfig(raw: unknown): { config: Config } & Remarks {
  const remarks: Remarks = { faults: [], notices: [] }
  const top = new Section(
    new Section({ config: raw }, '', remarks).read('config', z.looseObject({}), '{ mode: gate }'),
    '',
    remarks,
  )
  const mode = top.read('mode', z.enum(['ledger', 'gate', 'auto']), 'ledger | gate | auto')
  let modeUnknown = remarks.faults.length > 0

  const gate = top.section('gate', '{ action: reject, fullAccess: ask }')
  const grants = top.section('sessionGrants', '{ enabled: true }')
  const tools = top.section('tools', '{ scope: all }')
  const toast = top.section('toast', '{ spawn: false }')
  const config: Config = {
    mode: mode ?? 'ledger',
    allowlist: top.list('allowlist', '[write, edit]'),
    denyPatterns: patterns(top, 'denyPatterns'),
    ledgerDir: top.read('ledgerDir', z.string(), '~/audit/dsh')?.trim() ?? '',
    licenseKey: top.read('licenseKey', z.string(), 'DWH-ENT-XXXX-XXXX')?.trim() ?? '',
    gate: {
      action: gate.choice('action', ACTIONS),
      fullAccess: gate.choice('fullAccess', ACTIONS),
      exceptions: exceptions(gate),
    },
    sessionGrants: {
      enabled: grants.read('enabled', z.boolean(), 'true'),
      scope: grants.choice('scope', ['tool', 'command']),
      ttlMs: grants.number('ttlMs', 1_800_000, 60_000, 86_400_000),
      maxUses: grants.number('maxUses', 20, 1, 1000),
      dangerMaxUses: grants.number('dangerMaxUses', 5, 1, DANGER_USES_CEILING),
      alwaysAsk: patterns(grants, 'alwaysAsk'),
      allowDangerFullAccess: grants.read('allowDangerFullAccess', z.boolean(), 'false') ?? true,
    },
    tools: { scope: tools.choice('scope', ['workspace', 'all']) },
    toast: { spawn: toast.read('spawn', z.boolean(), 'false') ?? true },
    faulty: false,
  }

  // A slip in the name of a key that tightens things must not leave them loose.
  for (const [key, value] of [top, gate, grants, tools, toast].flatMap((section) => section.strays())) {
    if (value === 'gate' && mode !== 'gate') modeUnknown = true
    if (/^deny/i.test(key))
      config.denyPatterns.push(...checkPatterns([value].flat().filter((one) => typeof one === 'string')).valid)
  }

  if (modeUnknown) {
    config.mode = 'gate'
    config.gate.action = config.gate.fullAccess = 'ask'
    remarks.notices.push({
      en: 'Config: the mode is not known, so it counts as gate, asking about high-risk and full-access calls.',
      zh: '配置：无法确定模式，因此按 gate 处理，高危调用和完全访问请求都会询问。',
    })
  }
  if (remarks.faults.length > 0) {
    config.faulty = true
    config.gate.exceptions = []
    remarks.notices.push({
      en: 'Config: the allowlist, session grants and gate exceptions are off until the config is corrected.',
      zh: '配置：在更正配置之前，白名单、会话授权和拦截例外均不生效。',
    })
  }
  return { config, ...remarks }
}

function patterns(section: Section, key: string): string[] {
  const { valid, refused } = checkPatterns(section.list(key, PATTERN_EXAMPLE))
  for (const { pattern, reason } of refused) section.refuse(key, pattern, reason)
  return [...valid]
}

function exceptions(section: Section): string[] {
  const { valid, refused } = checkExceptions(section.list('exceptions', "['rm -rf node_modules']"))
  for (const { entry, reason } of refused) section.refuse('exceptions', entry, reason)
  return [...valid]
}
