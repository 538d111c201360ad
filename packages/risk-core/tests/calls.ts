import { type RiskRequest, classifyRisk } from '../src/index.ts'

export const UNIX = { home: '/home/dev', workspace: '/home/dev/app', cwd: '/home/dev/app' }
export const WINDOWS = { home: 'C:\\Users\\小明', workspace: 'C:\\Users\\小明\\项目', cwd: 'C:\\Users\\小明\\项目' }

export const bash = (command: string, more: object = {}): RiskRequest => ({
  toolName: 'bash',
  arguments: { command, ...more },
  ...UNIX,
})
export const pwsh = (command: string): RiskRequest => ({ toolName: 'pwsh', arguments: { command }, ...WINDOWS })
export const tool = (toolName: string, args: unknown): RiskRequest => ({ toolName, arguments: args, ...UNIX })

export const levelOf = (request: RiskRequest) => classifyRisk(request).level

/** One command to a line, with `⏎` for a line end inside one. They are only classified, never run. */
export const lines = (text: TemplateStringsArray) =>
  text.raw[0]!.replaceAll('\\`', '`')
    .replaceAll('\\${', '${')
    .trim()
    .split('\n')
    .map((line) => line.trim().replaceAll('⏎', '\n'))
