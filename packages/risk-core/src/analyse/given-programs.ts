import { LimitError, MAX_DEPTH } from '../model/limits.ts'
import type { ArgumentPath } from '../model/analysis.ts'
import type { RiskRequest } from '../model/types.ts'
import type { Language } from '../programs/support/launch.ts'
import { kindOf } from './tool-kinds.ts'

/** Text among a tool's arguments that the tool may run. */
export interface GivenProgram {
  text: string
  /** The languages that it may be in. */
  languages: readonly Language[]
  argument: ArgumentPath
}

/** The last word of an argument's name, as in `code`, `shell_command` or `commandLine`. */
const RUNNABLE = /(?:^|[_-])(code|script|command|cmd|sql)(?:s|_?line)?$/

const quoted = (word: unknown) => `'${typeof word === 'string' ? word.replaceAll("'", `'"'"'`) : ''}'`

function* readings(kind: string, value: unknown, path: ArgumentPath): Generator<GivenProgram> {
  const items = [value].flat()
  // A list may be the words of one command, or several programs.
  if (Array.isArray(value)) yield { text: items.map(quoted).join(' '), languages: ['bash'], argument: path }
  for (const [index, text] of items.entries()) {
    if (typeof text !== 'string' || (items.length > 1 && !text.includes(' '))) continue
    const argument = [...path, index]
    if (kind === 'sql') yield { text: `sql -- ${quoted(text)}`, languages: ['bash'], argument }
    else
      yield {
        text,
        argument,
        languages: kind === 'code' || kind === 'script' ? ['code', 'bash', 'pwsh'] : ['bash', 'pwsh'],
      }
  }
}

/** The programs that a tool is handed, at any depth of its arguments, when we do not know what it does with them. */
export function* programsIn({ toolName, arguments: args }: RiskRequest): Generator<GivenProgram> {
  const isDatabase = /sql|db|database|postgres/i.test(toolName)
  function* search(value: unknown, path: ArgumentPath): Generator<GivenProgram> {
    if (typeof value !== 'object' || value === null) return
    if (path.length > MAX_DEPTH) throw new LimitError()
    if (Array.isArray(value)) for (const [index, item] of value.entries()) yield* search(item, [...path, index])
    else
      for (const [key, inner] of Object.entries(value)) {
        const name = key.replace(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase()
        const kind = isDatabase && name === 'query' ? 'sql' : RUNNABLE.exec(name)?.[1]
        if (kind) yield* readings(kind, inner, [...path, key])
        yield* search(inner, [...path, key])
      }
  }
  if (kindOf(toolName)) yield* readings('command', args, [])
  yield* search(args, [])
}
