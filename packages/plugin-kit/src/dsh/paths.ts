import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

export const expandHome = (path: string): string => (/^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : path)

/** DSH's home, found as DSH finds it. */
export function dshHome(): string {
  const chosen = process.env['DSH_HOME']
  return resolve(expandHome(chosen?.trim() ? chosen : '~/.dsh'))
}

/** What in DSH's home decides which plugins run and how, and so is not for an agent to change. */
export const protectedPathsOf = (home: string): string[] =>
  ['profiles', 'settings.yaml', 'cordis.patch.yml'].map((name) => join(home, name))
