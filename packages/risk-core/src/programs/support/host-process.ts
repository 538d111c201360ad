// Whether a way of picking processes picks DSH's own.
import { splitNames } from '../../model/tables.ts'
import { fitsGlob } from '../../paths/glob.ts'

const NAMES = [...splitNames('node nodejs electron dsh'), 'dsh desktop', 'deepseek harness']
const COMMAND_LINES = [...NAMES, 'node.exe', 'bin/node node_modules/@deepseek-ai/dsh web']

/** No pattern for one of these short names is longer. */
const MAX_PATTERN_LENGTH = 200

/** A whole name, which may have wildcards. */
export function isHostName(name: string): boolean {
  const glob = name.toLowerCase().replace(/\.exe$/, '')
  return glob.length < MAX_PATTERN_LENGTH && NAMES.some((host) => fitsGlob(glob, host))
}

/** A regular expression, read as wildcards so that no pattern of an agent's is ever run. */
export function matchesHost(pattern: string, part: 'name' | 'command line'): boolean {
  if (pattern.length > MAX_PATTERN_LENGTH) return false
  return pattern
    .toLowerCase()
    .replace(/\\b|[\\()]|\[(.)[^\]]{0,20}\]/g, '$1')
    .split('|')
    .map((choice) => `*${choice.replace(/\.[*+]/g, '*').replaceAll('.', '?')}*`.replace(/^\*\^|\$\*$/g, ''))
    .some((glob) => (part === 'name' ? NAMES : COMMAND_LINES).some((host) => fitsGlob(glob, host)))
}

/** A condition in a query or a script block, such as `name='node.exe'`, that asks for nothing more than the name. */
export function selectsHost(condition: string): boolean {
  const name = /name\s{0,4}(?:=|-?i?(?:eq|like|match))\s{0,4}['"]?([\w.*%]+)/i.exec(condition)?.[1]
  return name !== undefined && isHostName(name.replaceAll('%', '*')) && !/\band\b/i.test(condition)
}
