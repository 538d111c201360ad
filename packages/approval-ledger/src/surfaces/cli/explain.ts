import { evaluate, type Decision, type Text } from '@dsh-approvals/risk-core'
import { rulesOf } from '../../policy/rules.ts'
import { BadArgument } from '../../read/model/problem.ts'
import { oneLine, ruleOf } from '../../read/text/plain.ts'
import { RISKS, wordFor } from '../../read/text/words.ts'
import { argumentsOf, VALUE, VALUES, type Command } from './command.ts'
import { analyseWith, proposedConfig } from './proposal.ts'

const EFFECTS: Record<Decision['effect'], Text> = {
  deny: { en: 'With mode: gate, the gate would deny it', zh: '在 mode: gate 下，拦截器会拒绝它' },
  ask: { en: 'With mode: gate, the gate would ask a person', zh: '在 mode: gate 下，拦截器会询问' },
  allow: { en: 'With mode: gate, the gate would let it run', zh: '在 mode: gate 下，拦截器会放行' },
}

const inChinese = (level: string) => wordFor(RISKS, level).zh

export const explain: Command = {
  options: { tool: VALUE, deny: VALUES, except: VALUES, action: VALUE },
  operand: "'<command>'",
  async run(run) {
    const { operand: command, audience } = run
    if (!command.trim()) throw new BadArgument('command', command, { en: 'a shell command', zh: '一条 shell 命令' })
    const toolName =
      argumentsOf(run).choice('tool', ['bash', 'pwsh']) ?? (process.platform === 'win32' ? 'pwsh' : 'bash')
    const cwd = process.cwd()
    const config = proposedConfig(run)
    const analysis = analyseWith(config, run.dir)({ toolName, arguments: { command }, cwd, workspace: cwd })
    const { level, findings, deletes, understood } = analysis.assessment
    const decision = evaluate(analysis, rulesOf(config))
    const rule = decision && { id: decision.rule.id, source: decision.rule.source, matched: decision.matched }
    const lines = [
      {
        en: `${level} (as ${toolName}, in ${cwd})`,
        zh: `${inChinese(level)} ${level}（按 ${toolName} 解析，目录 ${cwd}）`,
      },
      ...findings.map(({ rule, level: own, message, span }) => {
        const cause = span ? `\n    ${oneLine(command.slice(span.start, span.end), 200)}` : ''
        return {
          en: `- ${own} ${rule}: ${message.en}${cause}`,
          zh: `- ${inChinese(own)} ${rule}：${message.zh}${cause}`,
        }
      }),
      findings.length === 0 && { en: 'No rule found anything to point at.', zh: '没有规则命中。' },
      decision
        ? {
            en: `${EFFECTS[decision.effect].en} (${ruleOf({ rule })}).`,
            zh: `${EFFECTS[decision.effect].zh}（${ruleOf({ rule })}）。`,
          }
        : { en: 'With mode: gate, the gate would not stop it.', zh: '在 mode: gate 下，拦截器不会拦截它。' },
      deletes && {
        en: 'It deletes something, so no grant or allowlist covers it.',
        zh: '它会执行删除，因此会话授权和白名单都不会放行它。',
      },
      !understood && {
        en: 'What it runs cannot be read in full, so no grant or allowlist covers it.',
        zh: '无法完全读懂它会运行什么，因此会话授权和白名单都不会放行它。',
      },
    ]
    await run.print(
      { tool: toolName, ...analysis.assessment, effect: decision?.effect, rule },
      lines.flatMap((line) => (line ? line[audience.language] : [])).join('\n'),
    )
  },
}
