// Tools for hosted services and deployed infrastructure.
import { anyOf, nameSet } from '../model/tables.ts'
import type { Command } from '../parse/command.ts'
import { SQL_RISKS } from './databases.ts'
import { evaluates } from './interpreters.ts'
import { deletesOverHttp } from './network.ts'
import { type Wrapper, after, joined, runsElsewhere, scriptAfter } from './support/launch.ts'
import { type Program, noArgument, risky } from './support/program.ts'
import { type Shape, mayFit, surelyFits } from './support/shape.ts'

const DESTROYS = anyOf(
  {
    verb: /^(?:batch-|force-|admin-)?(?:delete|destroy|terminate|purge|deregister)(?:-.+)?$/,
    camelCase: /^(?:Delete|Terminate)[A-Z]/,
    afterColon: /.:(?:delete|destroy|remove)$/,
    short: /^(?:rm|rb|del|remove|drop|teardown|schedule-key-deletion)$/,
  },
  '',
)

/** Groups of subcommands that manage the tool itself. */
const OWN_SETTINGS = nameSet(
  'alias config configure context completion extension ext plugin plugins components help logs auth',
)

/** After one of these verbs, a word such as `delete` is only a name. */
const OTHER_VERBS = nameSet(
  'search find list ls show view describe get create deploy invoke start exec ssh cp clone checkout comment edit wait',
)

/** The subcommands up to and including a deleting verb, if the command has one and does not ask for help. */
function pathToDeletion(command: Command, isVerb = (word: string) => DESTROYS.test(word)): string[] | undefined {
  const path = command.operands
    .slice(0, 10)
    .filter((word, index) => index === 0 || !command.parsed.doubtful?.has(word))
    .map((word) => word.value)
  const verb = path.findIndex((value) => value.length < 80 && isVerb(value))
  return verb < 0 || path.at(-1) === 'help' || command.args.at(-1)!.value === '-h' ? undefined : path.slice(0, verb + 1)
}

const isDeletion = (path: string[] | undefined) =>
  path !== undefined && !OWN_SETTINGS.has(path[0]!) && !path.some((word) => OTHER_VERBS.has(word))

/** A subcommand says that it deletes, or the command has one of these shapes. */
const deletesOr =
  (...shapes: string[]) =>
  (command: Command) =>
    isDeletion(pathToDeletion(command)) || mayFit(command, shapes)

const deletes = deletesOr()

/** For tools that put the verb last, as in `records-delete`. */
const deletesVerbLast = (command: Command) =>
  isDeletion(pathToDeletion(command, (word) => DESTROYS.test(word) || word.endsWith('-delete')))

function awsDeletes(command: Command): boolean {
  const serviceAndVerb = command.parsed.doubtful?.has(command.operands[0]!) ? 3 : 2
  return (pathToDeletion(command)?.length ?? Infinity) <= serviceAndVerb || mayFit(command, 's3 sync --delete')
}

function ghDeletes(command: Command): boolean {
  if (command.operand(0) === 'api' && deletesOverHttp(command)) return true
  const path = pathToDeletion(command)
  return path && path.length > 2 ? path[1] === 'deploy-key' || path[1] === 'autolink' : isDeletion(path)
}

/** After one of these, `list` or `show` is only the name of what is changed. */
const CHANGING_VERBS =
  nameSet(`create update set unset reset add deploy start restart stop ssh scp cp mv import export enable
  disable delete undelete remove resize resume suspend restore cancel attach detach submit publish install upgrade activate revoke
  move rename patch apply execute call invoke promote rollback deallocate reboot`)

/** A cloud tool's reads, less those that hand out a secret or save a file. */
const cloudReads = (shape: Shape) => (command: Command) =>
  surelyFits(command, shape) &&
  noArgument(/secret|password|credential|token|keys?\b|decrypt|login|connection-string/i)(command) &&
  !command.operands.some(({ value }) => CHANGING_VERBS.has(value.split('-', 1)[0]!) || value === 'run-command')

const listsOrShows = cloudReads(['* list|describe|show', '* * list|describe|show', '* * * list|describe|show $'])

const forgeReads = (command: Command) =>
  (surelyFits(command, 'api !-f|-F|--field|--raw-field|--input') &&
    /^get$/i.test(command.value('-X', '--method') ?? 'get')) ||
  surelyFits(command, [
    'pr|mr|issue|repo|run|release|workflow|gist|label|ci|cache|project|auth list|view|status|diff|checks !-w|--web',
    'search|status',
  ])

const runsOverSsh: Wrapper = (launch, command) => {
  if (!command.operands.some(({ value }) => value === 'ssh')) return
  scriptAfter(/^(?:-[cC]|--command)$/, 'remote')(launch, command)
  launch.remote().script('bash', joined(after(command, '--')))
}

const DRY_RUN = { dryRun: '--dry-run' }

export const cloudTools: Program[] = [
  {
    names: 'aws',
    aliases: 'awslocal',
    options: '--profile --region --output --query --endpoint-url',
    readOnly: cloudReads([
      's3 ls',
      'configure list|list-profiles',
      '* describe-*|list-*|head-*|get-caller-identity|filter-log-events',
    ]),
    dryRun: '--dry-run|--dryrun|--generate-cli-skeleton',
    downloads: '* cp s3://*',
    risks: {
      ...SQL_RISKS,
      'infra/cloud-delete': awsDeletes,
      'credentials/export': ['configure export-credentials', 'configure get *secret_access_key|*session_token'],
    },
    examples: {
      'aws s3 ls': 'low',
      'aws s3 rm s3://a --dryrun': 'medium',
      'aws s3 sync a s3://b --delete': 'infra/cloud-delete',
    },
  },
  {
    names: 'gcloud',
    options: '--project --account --region --zone --format --filter --configuration',
    shortHelp: true,
    readOnly: listsOrShows,
    ...DRY_RUN,
    runs: runsOverSsh,
    risks: {
      'infra/cloud-delete': deletesOr('storage rsync --delete-unmatched-destination-objects'),
      'credentials/export': '... print-access-token|print-identity-token|print-refresh-token',
    },
    examples: { 'gcloud projects list': 'low', 'gcloud compute ssh vm -- reboot': 'system/power' },
  },
  {
    names: 'az',
    options: '-n -g -o --name --resource-group --output --query --subscription',
    shortHelp: true,
    readOnly: listsOrShows,
    dryRun: '--dry-run|--dryrun',
    risks: {
      'data/delete': deletesOverHttp,
      'infra/cloud-delete': deletes,
      'credentials/export': 'account get-access-token',
    },
    examples: { 'az vm list': 'low', 'az group delete -n a': 'infra/cloud-delete' },
  },
  {
    names: 'gh',
    options:
      '-R -X -t -b -m -f -F -H -q --repo --method --title --body --message --field --raw-field --header --jq --json --search --input',
    shortHelp: true,
    readOnly: forgeReads,
    downloads: 'api',
    reads: () => undefined,
    risks: {
      'git/delete': 'pr merge|close -d|--delete-branch',
      'data/delete': deletesOverHttp,
      'infra/cloud-delete': ghDeletes,
      'credentials/export': ['auth token', 'auth status -t|--show-token'],
    },
    examples: { 'gh pr view 1': 'low', 'gh api -X DELETE repos/a/b': 'infra/cloud-delete' },
  },
  {
    names: 'heroku',
    options: { run: '-a -r --app --remote @0' },
    runs: runsElsewhere,
    risks: { ...SQL_RISKS, 'data/reset-database': 'pg:reset', 'infra/cloud-delete': deletes },
    examples: { 'heroku run -a web rails db:drop': 'data/reset-database' },
  },
  ...risky('infra/cloud-delete', [
    [
      `hcloud scw vultr-cli civo exo oci ibmcloud aliyun tccli ossutil coscli yc openstack vercel netlify render firebase neon
        neonctl aiven avn databricks kops rosa cf amplify eb copilot sam stripe vault nomad kn rpk confluent tea dokku vcluster loft ko
        ceph rbd rados kaggle skopeo crane gcrane regctl oras auth0 tkn rancher ovhai upctl twilio fastly linode koyeb akamai
        cloudflared huggingface-cli hf wandb temporal nats pulsar-admin pvesh platform upsun terminus`,
      deletes,
      'hcloud server delete a',
    ],
    ['eksctl s3cmd s5cmd b2 argocd argo flux velero', deletes, 'eksctl delete cluster a', DRY_RUN],
    ['linode-cli nova cinder glance neutron', deletesVerbLast, 'linode-cli domains records-delete 1 2'],
    ['bq wrangler pscale turso influx', deletes, 'bq rm a', { risks: SQL_RISKS }],
    [
      'supabase',
      deletes,
      'supabase projects delete a',
      { risks: { ...SQL_RISKS, 'data/reset-database': ['db reset', 'stop --no-backup'] } },
    ],
    ['atlas', deletes, 'atlas clusters delete a', { risks: { 'data/reset-database': 'schema clean' }, ...DRY_RUN }],
    ['consul', deletes, 'consul kv delete a', { risks: { 'data/drop-database': '... del|delete -recurse' } }],
    ['glab', deletes, 'glab repo delete a', { readOnly: forgeReads, risks: { 'data/delete': deletesOverHttp } }],
    // OpenStack's client and the language share this name.
    ['swift', deletes, 'swift delete a', { runs: evaluates('-e') }],
    ['fly', deletes, 'fly apps destroy a', { aliases: 'flyctl', runs: runsOverSsh }],
    ['azd railway', deletes, 'azd env delete a', { options: { run: '@0' }, risks: { 'infra/destroy': 'down' } }],
    ['doppler', deletes, 'doppler secrets delete a', { options: { run: '@0' } }],
    ['balena', deletes, 'balena device rm a', { risks: { 'disk/format': 'local flash' } }],
    ['doctl', deletesOr('a|app|apps d', '* * d'), 'doctl apps d a', { readOnly: listsOrShows }],
    ['gsutil', deletesOr('rsync -d !-n'), 'gsutil rsync -d a gs://b', { readOnly: 'ls|du|stat' }],
    ['azcopy', deletesOr('sync|s --delete-destination'), 'azcopy rm a', DRY_RUN],
    ['cli53', deletesOr('rrdelete|rrpurge'), 'cli53 rrpurge a'],
    [
      'rclone',
      'delete|deletefile|purge|rmdirs|cleanup',
      'rclone purge a:b',
      { dryRun: '-n|--dry-run', risks: { 'resource/delete': 'sync|move' } },
    ],
    ['mc', 'rm|rb', 'mc rb a/b', DRY_RUN],
    ['cli4', '--delete', 'cli4 --delete /zones/a'],
    ['pio', 'account|org|team destroy', 'pio org destroy a'],
    ['ia', 'delete *', 'ia delete a', DRY_RUN],
    ['hdfs hadoop', 'dfs|fs -rm|-rmr', 'hdfs dfs -rm /a'],
  ]),
  {
    names: 'terraform',
    aliases: 'tofu terragrunt tf',
    shortHelp: true,
    readOnly: ['show|output|version|graph|validate', 'state|workspace list|show', 'providers $'],
    risks: {
      'infra/destroy': [
        'destroy|destroy-all',
        'run-all|run|stack destroy',
        'apply -destroy|--destroy',
        'state rm',
        'workspace delete',
      ],
    },
    examples: {
      'terraform output': 'low',
      'terraform plan -destroy': 'medium',
      'terraform state rm a': 'infra/destroy',
    },
  },
  ...risky('infra/destroy', [
    ['pulumi', ['destroy|down !--preview-only', 'stack rm', 'state delete'], 'pulumi down'],
    ['cdk aws-cdk cdktf helmfile kitchen molecule lando', 'destroy', 'cdk destroy'],
    ['vagrant', 'destroy', 'vagrant destroy', { options: { exec: '@1' }, runs: runsOverSsh }],
    ['serverless sls sst', 'remove', 'serverless remove'],
    ['surge', 'teardown', 'surge teardown a.example'],
    ['ddev', 'delete', 'ddev delete'],
    ['juju', 'destroy-*|kill-controller', 'juju destroy-model a'],
  ]),
]
