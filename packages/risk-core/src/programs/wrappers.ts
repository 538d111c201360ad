import { isFamiliar } from '../read-only/index.ts'
import type { Command } from '../parse/command.ts'
import type { Launch, Wrapper } from './support/launch.ts'
import { COMPUTED, type Word, byName, joinWords, withValue } from '../model/word.ts'
import { searchOf } from './find.ts'
import { interpreter } from './interpreters.ts'

const joined = (words: readonly Word[]) => (words.length > 0 ? joinWords(words) : undefined)

const afterDashes = ({ args }: Command) => {
  const at = args.findIndex(({ value }) => value === '--')
  return at < 0 ? [] : args.slice(at + 1)
}

/** Puts each item where the placeholder stands: as separate words when it stands alone. */
function substitute(
  launch: Launch,
  words: readonly Word[],
  placeholder: string | RegExp,
  items: readonly string[],
): Word[] {
  return words.flatMap((word) => {
    const pieces = word.value.split(placeholder)
    if (pieces.length === 1) return word
    const used = /\s/.test(word.value) ? items.slice(0, 1) : items
    for (const item of used) launch.reader.budget.spend(word.value.length + item.length * pieces.length)
    return used.map((item) => withValue(word, pieces.join(item)))
  })
}

const BRACES = /\{(?:[./#]{0,2}|\d)\}/

function feed(
  launch: Launch,
  words: readonly Word[],
  placeholder: string | RegExp | undefined,
  items: string[],
): Word[] {
  const last = words.at(-1)!
  return placeholder
    ? substitute(launch, words, placeholder, items)
    : [...words, ...items.map((item) => withValue(last, item))]
}

const xargs: Wrapper = (launch, command) => {
  const { inner } = command.parsed
  launch.transparent()
  if (inner.length === 0) return
  const placeholder = command.value('-I', '-J', '--replace') ?? (command.has('-i', '--replace') ? '{}' : undefined)
  const input = command.has('-a', '--arg-file') ? COMPUTED : (command.stdin ?? COMPUTED)
  launch.exec(
    feed(launch, inner, placeholder, launch.reader.budget.split(input.trim(), placeholder ? '\n' : /[ \t\r\n]+/)),
    COMPUTED,
  )
}

const parallel: Wrapper = (launch, command) => {
  const { inner } = command.parsed
  const at = inner.findIndex(({ value }) => value.startsWith(':::'))
  const template = at < 0 ? inner : inner.slice(0, at)
  const listed = inner.slice(at + 1).filter(({ value }) => !value.startsWith(':::'))
  if (template.length === 0)
    return at < 0 ? launch.input('bash') : listed.forEach((word) => launch.script('bash', word))
  const items = at < 0 ? launch.reader.budget.split(command.stdin ?? COMPUTED, '\n') : listed.map((word) => word.value)
  const words = feed(launch, template, template.some(({ value }) => BRACES.test(value)) ? BRACES : undefined, items)
  return /\s/.test(template[0]!.value) ? launch.script('bash', joinWords(words)) : launch.exec(words, COMPUTED)
}

const find: Wrapper = (launch, command) => {
  const { actions, found } = searchOf(command)
  const items = found.map((word) => word.value)
  for (const action of actions) launch.exec(substitute(launch, action, BRACES, items))
  launch.printed = undefined
}

const env: Wrapper = (launch, command) => {
  const { inner } = command.parsed
  const split = command.values('-S', '--split-string')
  launch.transparent().within(command.value('-C', '--chdir'))
  return split.length > 0
    ? launch.script('bash', joinWords([...split, ...inner]))
    : launch.exec(inner[0]?.value === '-' ? inner.slice(1) : inner)
}

const ssh: Wrapper = (launch, command) => {
  const { inner } = command.parsed
  for (const option of command.values('-o')) {
    const local = /^(?:proxy|local|remote)command[= ](.*)/is.exec(option.value)?.[1]
    if (local) launch.script('bash', withValue(option, local))
  }
  return inner.length > 0 ? launch.remote().script('bash', joinWords(inner)) : launch.remote().input('bash')
}

const container: Wrapper = (launch, command) => {
  const words = [...command.values('--entrypoint'), ...command.parsed.inner]
  if (words.length > 0) launch.remote().exec(words)
}

const kubectl: Wrapper = (launch, command) => {
  if (!/^(?:exec|run|debug|rsh)$/.test(command.operand(0))) return
  const dashed = afterDashes(command)
  const first = command.operands[2]
  launch.remote().exec(dashed.length > 0 || !first ? dashed : command.args.slice(command.args.indexOf(first)))
}

/** Settings whose value git runs as a shell command. */
const GIT_RUNS =
  /^(?:core\.(?:pager|editor|sshcommand|fsmonitor)|sequence\.editor|diff\.external|credential\.helper|alias\.[\w-]+)=(.*)/is

const git: Wrapper = (launch, command) => {
  for (const setting of command.values('-c')) {
    const script = GIT_RUNS.exec(setting.value)?.[1]
    if (script)
      launch.script(
        'bash',
        withValue(
          setting,
          /^alias/i.test(setting.value) && script[0] !== '!' ? `git ${script}` : script.replace(/^!/, ''),
        ),
      )
  }
  if (/^(?:rebase|difftool|filter-branch)$/.test(command.operand(0))) {
    for (const word of command.values('-x', '--exec', '--extcmd', '--tree-filter', '--index-filter'))
      launch.script('bash', word)
  }
  launch.script('bash', joined(command.parsed.inner))
}

/** `pnpm prisma …` and `yarn rimraf …` run a dependency's program as `npx` does. */
const packageManager: Wrapper = (launch, command) => {
  const first = command.operands[command.operand(0) === 'run' ? 1 : 0]
  for (const word of command.values('-c', '--call')) launch.script('bash', word)
  if (command.parsed.inner.length > 0) return launch.exec(command.parsed.inner)
  const runsBinary =
    /^(?:prisma|rimraf|drizzle-kit|supabase|sequelize|knex|typeorm|wrangler|cdk|sst|serverless|vercel|firebase|dsh|shx)$/
  if (first && runsBinary.test(first.value)) return launch.exec(command.args.slice(command.args.indexOf(first)))
  return interpreter(command.name)?.(launch, command)
}

const scriptOption =
  (...names: string[]): Wrapper =>
  (launch, command) => {
    for (const word of command.values(...names)) launch.script('bash', word)
    const { inner } = command.parsed
    return inner[0]?.value === '-c' ? launch.script('bash', inner[1]) : launch.exec(inner)
  }

/** For a program whose options are not tabled: the word after one of these is a script. */
const scriptAfter =
  (options: RegExp, where: 'here' | 'remote'): Wrapper =>
  (launch, { args }) => {
    args.forEach((word, index) => {
      const [name = '', attached] = word.value.split(/=(.*)/s, 2)
      if (!options.test(name)) return
      if (where === 'remote') launch.remote()
      launch.script('bash', attached === undefined ? args[index + 1] : withValue(word, attached))
    })
  }

/** For a program with its own way to start a shell command: the pattern's group finds it in an argument. */
const escapes =
  (pattern: RegExp): Wrapper =>
  (launch, { args }) => {
    for (const word of args) {
      const script = pattern.exec(word.value)?.[1]
      if (script) launch.script('bash', withValue(word, script))
    }
  }

const tmux: Wrapper = (launch, command) => {
  if (
    !/^(?:new|new-session|new-window|neww|split-window|splitw|send-keys|send|run-shell|run)$/.test(command.operand(0))
  )
    return
  for (const word of command.operands.slice(1)) if (word.value.includes(' ')) launch.script('bash', word)
}

const wrapper = byName<Wrapper>({
  'timeout nice ionice stdbuf busybox toybox noglob nocorrect exec caffeinate unbuffer chronic winpty': (
    launch,
    { parsed },
  ) => parsed.inner.length > 0 && launch.transparent().exec(parsed.inner),
  time: (launch, command) => launch.transparent().exec(command.parsed.inner),
  'command builtin': (launch, command) =>
    command.has('-v', '-V') || launch.transparent().exec(command.parsed.inner).keepState(),
  eval: (launch, { args }) => launch.transparent().script('bash', joined(args)).keepState(),
  watch: (launch, command) => {
    const { inner } = command.parsed
    launch.transparent()
    return command.has('-x', '--exec') || inner.slice(1).some(({ value }) => value === '-c')
      ? launch.exec(inner)
      : launch.script('bash', joined(inner))
  },
  trap: (launch, command) => command.operands.length > 1 && launch.script('bash', command.operands[0]),
  'at batch': (launch) => launch.input('bash'),
  'su runuser script flock npx sg': scriptOption('-c', '--command', '--call', '--session-command'),
  'nix-shell nodemon hyperfine': scriptAfter(/^--(?:run|command|exec|prepare|cleanup)$/, 'here'),
  'vagrant gcloud fly': (launch, command) => {
    if (!command.operands.some(({ value }) => value === 'ssh')) return
    scriptAfter(/^(?:-[cC]|--command)$/, 'remote')(launch, command)
    launch.remote().script('bash', joined(afterDashes(command)))
  },
  ansible: scriptAfter(/^(?:-a|--args)$/, 'remote'),
  'pssh parallel-ssh pdsh clush': (launch, command) => launch.remote().script('bash', joined(command.parsed.inner)),
  nix: (launch, { args }) => {
    const at = args.findIndex(({ value }) => value === '-c' || value === '--command')
    return at >= 0 && launch.exec(args.slice(at + 1))
  },
  'sqlite3 duckdb psql mysql': escapes(/^(?:\.shell|\.system|\\!) (.*)/s),
  'vi vim nvim ex': escapes(/^[+:]?(?:silent )?!(.*)/s),
  tar: escapes(/^--(?:checkpoint-action=exec|to-command)=(.*)/s),
  'mise watchexec distrobox minikube': (launch, command) => launch.exec(afterDashes(command)),
  rsync: (launch, command) =>
    command.values('-e', '--rsh', '--rsync-path').forEach((word) => launch.script('bash', word)),
  'concurrently cross-env-shell': (launch, command) => command.operands.forEach((word) => launch.script('bash', word)),
  shx: (launch, { args }) => launch.exec(args),
  'sudo doas': (launch, command) => {
    const { inner } = command.parsed
    return inner.length === 0 && command.has('-s', '-i') ? launch.input('bash') : launch.exec(inner)
  },
  wsl: (launch, command) =>
    launch
      .script(
        'bash',
        command.has('-e', '--exec') || command.parsed.inner.length > 1 ? undefined : command.parsed.inner[0],
      )
      .exec(command.parsed.inner),
  adb: (launch, command) =>
    command.operand(0) === 'shell' &&
    launch.remote().script('bash', joined(command.args.slice(command.args.indexOf(command.operands[0]!) + 1))),
  'docker docker-compose lxc incus multipass limactl heroku sprite devcontainer toolbox apptainer singularity pct':
    container,
  'ssh autossh mosh': ssh,
  'npm pnpm yarn bun': packageManager,
  'find fd': find,
  // printf's syntax entry only stops its options at the format.
  printf: () => undefined,
  env,
  git,
  kubectl,
  parallel,
  tmux,
  xargs,
})

/** Words that start a command wherever they stand, when the next word has this form. */
const SURE_STARTS = new Map([
  ['rm', /^-(?:rf|fr)$/i],
  ['git', /^(?:reset|clean|push|checkout|restore|stash|branch)$/],
  ['sudo', /^[a-z]+$/],
  ['sh', /^-l?c$/],
  ['bash', /^-l?c$/],
])

/** No table lists every wrapper, so an unfamiliar program is taken to run a command that plainly follows it. */
function guess(launch: Launch, { args, name }: Command): void {
  const at = args.findIndex(({ value }, index) => SURE_STARTS.get(value)?.test(args[index + 1]?.value ?? ''))
  // As a package to install, `sudo` is a name like any other.
  if (args[at]?.value === 'sudo' && !args.slice(0, at).some(({ value }) => value === 'exec' || value === '--')) return
  if (at >= 0 && !isFamiliar(name) && !TAKES_TEXT.test(name)) launch.exec(args.slice(at))
}

const TAKES_TEXT = /^(?:write-\w+|get-help|tldr|say|logger|notify-send|cowsay|figlet)$/

/** Variables whose value other programs run as a command. */
const RUN_BY_OTHERS = /^(?:GIT_(?:SSH_COMMAND|EDITOR|SEQUENCE_EDITOR|PAGER|EXTERNAL_DIFF)|PAGER|EDITOR|VISUAL)=(.* .*)/s

/** Starts whatever the command would start. */
export function unwrap(launch: Launch): void {
  const { command } = launch
  for (const word of command.assignments) {
    const script = RUN_BY_OTHERS.exec(word.value)?.[1]
    if (script) launch.script('bash', withValue(word, script))
  }
  const known = wrapper(command.name) ?? interpreter(command.name)
  if (known) known(launch, command)
  else if (command.parsed.inner.length > 0) launch.exec(command.parsed.inner)
  else if (command.args.length > 2) guess(launch, command)
}
