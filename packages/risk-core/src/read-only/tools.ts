import type { Command } from '../parse/command.ts'
import { type Shape, surelyFits } from '../programs/support/shape.ts'

const BRANCH_CHANGES =
  '!-d|-D|-m|-M|-c|-C|-f|-u|-t|--delete|--move|--copy|--force|--set-upstream-to|--unset-upstream|--edit-description|--track'
const CONFIG_CHANGES = '!-e|--edit|--unset|--unset-all|--add|--replace-all|--rename-section|--remove-section'

const GIT_READS = [
  'status|log|show|diff|diff-files|diff-index|diff-tree|blame|annotate|shortlog|describe|whatchanged|range-diff|cherry|show-branch|show-ref|version',
  'ls-files|ls-tree|rev-parse|rev-list|cat-file|for-each-ref|merge-base|name-rev|count-objects|check-ignore|check-attr|check-ref-format|verify-commit|verify-tag|verify-pack|var',
  'ls-remote !--upload-pack|-u|--exec',
  'grep !-O|--open-files-in-pager',
  'fsck !--lost-found|--lost',
  `branch $ ${BRANCH_CHANGES}`,
  `branch -l|--list|--contains|--merged|--no-merged ${BRANCH_CHANGES}`,
  'tag $ !-d|--delete',
  'tag -l|--list|-n|--contains|--points-at|--merged|-v|--verify !-d|--delete|-a|-s|-m|-F|-f',
  'remote|reflog|submodule|notes $',
  'remote show|get-url',
  'stash|reflog|notes list|show',
  'hash-object !-w',
  'help !-w|--web|-i|--info',
  'worktree|sparse-checkout list',
  'submodule status|summary',
  'lfs ls-files|status|env',
  'bisect log',
  'symbolic-ref * $ !-d|--delete',
  `config -l|--list|--get|--get-all|--get-regexp ${CONFIG_CHANGES}`,
  `config *.* $ ${CONFIG_CHANGES}`,
  'config get|list',
  'clean -n|--dry-run !--no-dry-run|--no-dry|-i',
]

function git(command: Command): boolean {
  const steered = command.parsed.options.some(
    ({ name, leading, values }) =>
      leading &&
      (/^--(?:exec-path|config-env)/.test(name) ||
        (name === '-c' && !/^(?:color\.|core\.quotepath=|core\.pager=cat$)/i.test(values[0]?.value ?? ''))),
  )
  // After `--`, `list` is a file to stash.
  if (command.parsed.dashes === 1 && command.operand(0) === 'stash') return false
  return !steered && !command.has('--ext-diff', '--output') && surelyFits(command, GIT_READS)
}

const ghApi = (command: Command) =>
  surelyFits(command, 'api !-f|-F|--field|--raw-field|--input') &&
  /^get$/i.test(command.value('-X', '--method') ?? 'get')

/** After one of these, `list` or `show` is only the name of what is changed. */
const CLOUD_CHANGES =
  /^(?:create|update|(?:un|re)?set|add|deploy|(?:re)?start|stop|ssh|scp|cp|mv|import|export|enable|disable|(?:un)?delete|remove|resize|resume|suspend|restore|cancel|attach|detach|submit|publish|install|upgrade|activate|revoke|move|rename|patch|apply|execute|call|invoke|promote|rollback|deallocate|reboot|run-command)(?:-|$)/

/** A cloud tool's reads, less those that hand out a secret or save a file. */
const cloud = (shape: Shape) => (command: Command) =>
  surelyFits(command, shape) &&
  !command.args.some(({ value }) =>
    /secret|password|credential|token|keys?\b|decrypt|login|connection-string/i.test(value),
  ) &&
  !command.operands.some(({ value }) => CLOUD_CHANGES.test(value))

/** The subcommands of developer tools that only read. */
export const TOOL_READS: Record<string, Shape> = {
  git,
  hg: 'status|st|log|diff|branches|heads|summary|annotate|root !--config|-o|--output',
  svn: 'status|st|log|diff|info|list|ls|blame|cat !--diff-cmd',
  'gh glab': (command) =>
    ghApi(command) ||
    surelyFits(command, [
      'pr|mr|issue|repo|run|release|workflow|gist|label|ci|cache|project|auth list|view|status|diff|checks !-w|--web',
      'search|status',
    ]),
  docker: [
    'ps|images|logs|inspect|info|version|top|stats|history|port|diff|search|events',
    'container|image|volume|network|context|node|service|stack|system|buildx|plugin|manifest|pod ls|list|inspect|logs|ps|history|df|info|version|top|show !--bootstrap',
    'compose ps|logs|ls|config|images|top|version !-o|--output',
  ],
  'docker-compose': 'ps|logs|ls|config|images|top|version !-o|--output',
  kubectl: (command) =>
    !command.has('--profile', '--log-file', '--log-dir') &&
    !command.operands.some(({ value }) => /(?:^|,)secrets?\b/.test(value)) &&
    surelyFits(command, [
      'get|describe|logs|top|explain|version|api-resources|api-versions|events',
      'cluster-info $',
      'config view|current-context|get-*',
      'rollout status|history',
      'auth can-i|whoami',
    ]),
  helm: ['list|ls|status|history|search|show|version|env|get', 'repo|plugin|dependency list'],
  terraform: ['show|output|version|graph|validate', 'state|workspace list|show', 'providers $'],
  aws: cloud([
    's3 ls',
    'configure list|list-profiles',
    '* describe-*|list-*|head-*|get-caller-identity|filter-log-events',
  ]),
  'gcloud az doctl': cloud(['* list|describe|show', '* * list|describe|show', '* * * list|describe|show $']),
  gsutil: 'ls|du|stat',
  'npm pnpm': [
    '$ -v',
    'ls|list|ll|view|info|show|outdated|why|explain|root|prefix|search|whoami',
    'audit $ !--fix|--ignore|--ignore-unfixable',
    'config list|ls',
    'pkg get',
    'run $',
  ],
  yarn: 'list|info|why|outdated',
  pip: ['list|show|freeze|check !--log', 'config|cache list'],
  uv: ['pip list|show|freeze|tree|check', 'python|tool list|dir'],
  'conda mamba': ['list|info|search', 'env list'],
  poetry: ['show', 'env info|list'],
  cargo: 'version|search|locate-project',
  rustup: ['show', 'toolchain|target|component list'],
  go: ['version|doc', 'env !-w|-u|--w|--u'],
  gem: 'list|search|info|which|env',
  dotnet: '$ --info|--list-sdks|--list-runtimes',
  'java javac': '$ -version',
  'node deno bun python ruby perl php rustc gcc g++ clang tsc cmake': (command) =>
    command.args.length === 1 && command.args[0]!.value === (command.name === 'python' ? '-V' : '-v'),
  brew: ['list|ls|info|search|outdated|deps|uses|desc|leaves|config', '$ --prefix|--cellar'],
  'apt dnf yum apk snap flatpak winget choco scoop': 'list|show|info|search|policy',
  dpkg: '-l|-L|-s|-S|--list|--listfiles|--status|--search|--get-selections|--print-architecture|-I|-c !-i|-r|-P|--install|--remove|--purge|--configure|--unpack',
  openssl: ['version', 'x509|req|crl -noout !-out|-keyout|-new|-newkey|-CA|-engine|-provider|-writerand'],
  ollama: 'list|ls|ps|show',
  rpm: '-q|--query !--pipe|-e|-i|-U|--eval|-E|--import',
  pacman: '-Q !-S|-R|-U|-D',
}
