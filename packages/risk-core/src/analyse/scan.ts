import { readCode } from '../parse/code/commands.ts'
import { Budget, MAX_WORDS } from '../model/limits.ts'
import type { Site } from '../paths/site.ts'
import { type Change, changesOf } from '../programs/changes.ts'
import { downloads, outputOf } from '../programs/output.ts'
import { unwrap } from '../programs/wrappers.ts'
import type { Span } from '../model/types.ts'
import { readBash } from '../parse/bash/commands.ts'
import { readCmd } from '../parse/cmd/commands.ts'
import { Command, type Invocation, type Shell } from '../parse/command.ts'
import { Launch } from '../programs/support/launch.ts'
import { MAX_CLUSTER } from '../parse/options.ts'
import { readPowerShell } from '../parse/powershell/commands.ts'
import type { Scope } from '../parse/scope.ts'
import { type Gap, type Reader, type Source, sourceAt } from '../parse/reader.ts'
import { updateScope } from '../programs/state.ts'
import { COMPUTED, DOWNLOADED, type Word, derivedFrom, isKnown, nameSet, withoutMarkers } from '../model/word.ts'
import { baseName } from '../paths/normalize.ts'

const PARSERS = { bash: readBash, pwsh: readPowerShell, cmd: readCmd }
const COPIES = nameSet('cp mv ln install rsync copy-item move-item')
const SAVES_INPUT = nameSet('tee tee-object set-content add-content out-file')

/** Paths up to this long cost nothing; a longer working folder is paid for by each word that may be joined to it. */
const FREE_PATH_LENGTH = 160

const isWildcard = ({ shell, name }: Command) => shell === 'bash' && /[*?]/.test(name)

/** Each letter of `-abc` is an option of its own, and each line that is piped to a cmdlet is an item. */
function wordsIn({ words, redirects, shell, stdin }: Invocation): number {
  let count = words.length + (redirects?.length ?? 0)
  for (const { value } of words) {
    if (value[0] === '-' && value[1] !== '-') count += Math.min(value.length, MAX_CLUSTER) - 1
    else if (value[0] === '/' && value[2] === '/') count += value.length / 2
  }
  return shell === 'pwsh' && stdin ? count + stdin.split('\n', MAX_WORDS).length : count
}

export interface Part {
  command: Command
  changes: Change[]
  filesRun: readonly Word[]
}

/** Collects every command that a call would run, through all of its wrappers. */
export class Scan implements Reader {
  readonly site: Site
  readonly budget: Budget
  readonly parts: Part[] = []
  readonly gaps: { kind: Gap; span: Span; command: Command | undefined }[] = []
  readonly #text: string
  #files: Map<string, string> | undefined
  #printed: Map<Command, string> | undefined

  constructor(site: Site, text: string, budget = new Budget(text.length)) {
    this.site = site
    this.#text = text
    this.budget = budget
  }

  gap(kind: Gap, span: Span, command?: Command): void {
    this.budget.count('words')
    this.gaps.push({ kind, span, command })
  }

  literal(text: string): string {
    const plain = withoutMarkers(text)
    if (plain !== text) this.gap('marker', { start: 0, end: 0 })
    return plain
  }

  find(text: string, from: number): Source | undefined {
    const offset = this.#text.slice(from, from + text.length + 256).indexOf(text)
    return offset < 0 ? undefined : sourceAt(text, from + offset)
  }

  script(shell: Shell, source: Source, scope: Scope, stdin?: string): string {
    this.budget.spend(source.text.length)
    return PARSERS[shell](this, source, scope, stdin)
  }

  code(source: Source, scope: Scope): void {
    this.budget.spend(source.text.length)
    readCode(this, source, scope)
  }

  output(command: Command): string {
    return this.#printed?.get(command) ?? outputOf(command, this)
  }

  contents(path: string): string | undefined {
    const contents = /^\/dev\/fd\/\D/.test(path)
      ? path.slice(8)
      : path.startsWith('/dev/tcp/')
        ? DOWNLOADED
        : this.#files?.get(path)
    this.budget.spend(contents?.length ?? 0)
    return contents
  }

  run(invocation: Invocation, scope: Scope): Command {
    this.budget.count('commands')
    this.budget.count('words', wordsIn(invocation))
    const command = new Command(invocation, scope, this.site)
    this.budget.spend(
      (command.stdin?.length ?? 0) / 16 +
        Math.max(0, scope.cwd.length - FREE_PATH_LENGTH) * (command.words.length + command.redirects.length),
    )
    const changes = changesOf(command)
    for (const { path } of changes) this.budget.spend(path.length / 4)
    const launch = new Launch(command, scope, this)
    command.index = this.parts.push({ command, changes, filesRun: launch.filesRun }) - 1
    const [program] = command.words
    if (program && (program.uncertain || !isKnown(baseName(program.value)) || isWildcard(command))) {
      this.gap(program.value[0] === DOWNLOADED ? 'downloaded' : 'computed', command.span, command)
    }
    // A program that is named by its path may be one that this very call wrote, or that a runner such as `uv run` fetches.
    if (
      program &&
      (/[\\/]/.test(program.value) ? this.#files || isKnown(program.value) : this.#files && command.shell === 'cmd')
    )
      launch.file(/\.ps1$/i.test(program.value) ? 'pwsh' : 'bash', program)
    unwrap(launch)
    if (launch.printed !== undefined) (this.#printed ??= new Map()).set(command, launch.printed)
    updateScope(command, scope)
    if (changes.length > 0) this.#remember(command, changes)
    return command
  }

  /** Notes what the call puts in files, in case it goes on to run one. */
  #remember(command: Command, changes: readonly Change[]): void {
    let contents: string | undefined
    if (downloads(command)) contents = DOWNLOADED
    else if (SAVES_INPUT.has(command.name)) contents = command.value('-value') ?? command.stdin ?? COMPUTED
    else if (command.redirects.some(({ writes, target }) => writes && target.value !== '/dev/null'))
      contents = this.output(command)
    else if (COPIES.has(command.name)) contents = this.#files?.get(command.resolve(command.operand(0)))
    if (contents === undefined) return
    this.#files ??= new Map()
    const unknown = derivedFrom(contents)
    for (const { kind, path } of changes) {
      if (kind !== 'write' || path.startsWith('/dev/')) continue
      const earlier = this.#files.get(path)
      this.#files.set(
        path,
        earlier === undefined ? contents : earlier.length > 4096 ? unknown : `${earlier}\n${contents}`,
      )
    }
  }
}
