import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

export const expandHome = (path: string): string => (/^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : path)

/** DSH's home, found as DSH finds it. */
export function dshHome(): string {
  const chosen = process.env['DSH_HOME']
  return resolve(expandHome(chosen?.trim() ? chosen : '~/.dsh'))
}
