import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { checkCommand } from 'cc-safety-net/api'

/**
 * cc-safety-net with its default preset. It reads its settings from the home folder, needs a real working folder, and is
 * stricter in a repository. Its API detects the shell by itself.
 */
export function alternativeIn(home: string): (command: string) => boolean {
  const cwd = join(home, 'project')
  mkdirSync(join(cwd, '.git'), { recursive: true })
  process.env.HOME = process.env.USERPROFILE = home
  return (command) => checkCommand({ command: command.replaceAll('/home/dev', home), cwd }).kind === 'deny'
}
