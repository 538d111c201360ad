import { BadArgument } from '../../read/model/problem.ts'
import { oneLine } from '../../read/text/plain.ts'
import { argumentsOf, VALUE, VALUES, type Command } from './command.ts'
import { analyseWith, proposedConfig } from './proposal.ts'

const LEVELS = { high: '高风险', medium: '中风险', low: '低风险' }

export const explain: Command = {
  options: { tool: VALUE, deny: VALUES },
  operand: "'<command>'",
  async run(run) {
    const { operand: command, audience } = run
    if (!command.trim()) throw new BadArgument('command', command, { en: 'a shell command', zh: '一条 shell 命令' })
    const toolName =
      argumentsOf(run).choice('tool', ['bash', 'pwsh']) ?? (process.platform === 'win32' ? 'pwsh' : 'bash')
    const cwd = process.cwd()
    const { assessment } = analyseWith(
      proposedConfig(run),
      run.dir,
    )({ toolName, arguments: { command }, cwd, workspace: cwd })
    const { level, findings, deletes, understood } = assessment
    const lines = [
      {
        en: `${level} (as ${toolName}, in ${cwd})`,
        zh: `${LEVELS[level]} ${level}（按 ${toolName} 解析，目录 ${cwd}）`,
      },
      ...findings.map(({ rule, level: own, message, span }) => {
        const cause = span ? `\n    ${oneLine(command.slice(span.start, span.end), 200)}` : ''
        return { en: `- ${own} ${rule}: ${message.en}${cause}`, zh: `- ${LEVELS[own]} ${rule}：${message.zh}${cause}` }
      }),
      findings.length === 0 && { en: 'No rule found anything to point at.', zh: '没有规则命中。' },
      deletes && {
        en: 'It deletes something, so it is never allowed automatically.',
        zh: '它会执行删除，因此绝不会被自动放行。',
      },
      !understood && {
        en: 'What it runs cannot be read in full, so it is never allowed automatically.',
        zh: '无法完全读懂它会运行什么，因此绝不会被自动放行。',
      },
    ]
    await run.print(
      { tool: toolName, ...assessment },
      lines.flatMap((line) => (line ? line[audience.language] : [])).join('\n'),
    )
  },
}
