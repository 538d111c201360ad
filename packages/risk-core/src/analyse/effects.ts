import type { AnalysedCommand, Effect } from '../model/analysis.ts'
import { SINK } from '../paths/places.ts'
import { downloads } from '../programs/output.ts'
import { readsOf } from '../programs/reads.ts'
import { onlyReads, startsPlainly } from '../read-only/index.ts'
import type { Command } from '../parse/command.ts'
import type { Part } from './scan.ts'
import { surelyFits } from '../programs/support/shape.ts'
import { type Word, nameSet } from '../model/word.ts'

const CONNECTS = nameSet('scp dig nslookup host whois ping ping6 traceroute tracert pathping tracepath finger')

const connects = (command: Command) => downloads(command) || CONNECTS.has(command.name)

function incidental(command: Command): readonly Word[] {
  if (command.name !== 'git') return []
  if (surelyFits(command, 'add')) return command.operands.slice(1)
  return surelyFits(command, 'commit|stash|tag|merge') ? command.values('-m', '--message') : []
}

function indexesOf(some: readonly Word[], { words }: Command): number[] {
  const wanted = new Set(some)
  return wanted.size === 0 ? [] : words.flatMap((word, index) => (wanted.has(word) ? index : []))
}

export const describeCommand = (command: Command): AnalysedCommand => ({
  name: command.name,
  shell: command.shell,
  cmdlet: command.style === 'cmdlet',
  words: command.words,
  operands: command.operands,
  incidental: indexesOf(incidental(command), command),
  assignments: command.assignments,
  redirects: command.redirects,
  stdin: command.stdin,
  scripts: command.scripts,
  cwd: command.cwd,
  span: command.span,
  parent: command.parent?.index,
  upstream: command.upstream?.index,
  remote: command.remote,
  transparent: command.transparent,
  readOnly: (command.transparent || onlyReads(command)) && startsPlainly(command),
  connects: connects(command),
})

/** What a command does to files. */
export function effectsOf({ command, changes, filesRun }: Part): Effect[] {
  const effects: Effect[] = []
  const add = (kind: Effect['kind'], { value, start, end }: Word, path = command.resolve(value), more = {}) => {
    if (!SINK.test(path))
      effects.push({ kind, path, zone: command.site.zone(path), span: { start, end }, command: command.index, ...more })
  }
  for (const { kind, word, path, redirection } of changes) add(kind, word, path, redirection && { redirection })
  for (const { word, exposes } of readsOf(command)) if (exposes) add(connects(command) ? 'send' : 'read', word)
  for (const word of filesRun) add('run', word)
  return effects
}
