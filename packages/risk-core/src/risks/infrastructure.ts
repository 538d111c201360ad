import type { Command } from '../parse/command.ts'
import type { CommandRule } from './risk.ts'

const CLOUD_TOOLS = `aws az azd gcloud gsutil bq doctl linode-cli hcloud scw vultr-cli civo exo oci ibmcloud aliyun tccli
  ossutil coscli yc openstack nova cinder glance neutron swift heroku fly vercel netlify wrangler railway render
  firebase supabase neon neonctl pscale turso atlas aiven avn databricks eksctl kops rosa cf s3cmd s5cmd b2 azcopy
  amplify eb copilot sam stripe vault consul nomad argocd flux velero kn influx rpk confluent gh glab tea dokku doppler vcluster loft ko
  ceph rbd rados kaggle skopeo crane gcrane regctl oras auth0 tkn argo rancher ovhai upctl cli53 twilio fastly linode koyeb
  akamai cloudflared huggingface-cli hf wandb temporal nats pulsar-admin pvesh balena platform upsun terminus`

const DESTROYS =
  /^(?:(?:batch-|force-|admin-)?(?:delete|destroy|terminate|purge|deregister)(?:-.+)?|(?:Delete|Terminate)[A-Z].*|.+:(?:delete|destroy|remove)|rm|rb|del|remove|drop|teardown|schedule-key-deletion)$/

/** Tools that put the verb last, as in `records-delete`. */
const VERB_LAST = /^(?:linode-cli|nova|cinder|glance|neutron)$/

/** Groups of subcommands that manage the tool itself. */
const OWN_SETTINGS = /^(?:alias|config|configure|context|completion|extension|ext|plugins?|components|help|logs|auth)$/

/** After one of these verbs, a word such as `delete` is only a name. */
const OTHER_VERBS =
  /^(?:search|find|list|ls|show|view|describe|get|create|deploy|invoke|start|exec|ssh|cp|clone|checkout|comment|edit|wait)$/

function deletesInCloud(command: Command): boolean {
  const { name, operands, parsed } = command
  const path = operands
    .slice(0, 10)
    .filter((word, index) => index === 0 || !parsed.doubtful?.has(word))
    .map((word) => word.value)
  const verb = path.findIndex(
    (value) => value.length < 80 && (DESTROYS.test(value) || (VERB_LAST.test(name) && value.endsWith('-delete'))),
  )
  if (
    verb < 0 ||
    path.at(-1) === 'help' ||
    command.args.at(-1)!.value === '-h' ||
    command.hasExactly('--dryrun', '--generate-cli-skeleton')
  )
    return false
  if (name === 'aws') return verb <= (parsed.doubtful?.has(operands[0]!) ? 2 : 1)
  if (name === 'gh' && verb > 1) return /^(?:deploy-key|autolink)$/.test(path[1]!)
  return !OWN_SETTINGS.test(path[0]!) && !path.slice(0, verb).some((value) => OTHER_VERBS.test(value))
}

const DELETING_WORD =
  /^(?:--?|\/|[\w:-]*[:_-])?(?:delete|del|remove|rm|rmi|uninstall|unpublish|undeploy|purge|prune|destroy|drop|erase|wipe|autoremove|clean|cleanup|clear|gc)(?:[_-][\w-]+)?$|^--vacuum-|^-{0,2}delete[a-z]{3}/i

/** Their operands are names and text, not verbs. */
const NOT_VERBS =
  /^(?:git|rm|echo|printf|grep|rg|man|find|tldr|cat|ls|cd|mkdir|touch|cp|mv|xargs|info|alias|sed|awk|sudo|bash)$/

function saysDelete(command: Command): boolean {
  const { name, style, parsed } = command
  if (style === 'cmdlet')
    return /^(?:remove|uninstall|unregister)-(?!item$)|^clear-(?:recyclebin|content|disk|eventlog)/.test(name)
  const isVerb = (text: string) => text.length < 60 && DELETING_WORD.test(text)
  if (NOT_VERBS.test(name) || (name === 'rclone' && command.has('-n')) || command.operand(0) === 'plan') return false
  return (
    (name.includes('-') && isVerb(name)) ||
    parsed.operands.slice(0, 5).some(({ value }) => isVerb(value)) ||
    parsed.options.some(
      (option) => !/^--(?:rm|no-.*|clean|clear|cap-drop|remove-destination)$/.test(option.name) && isVerb(option.name),
    )
  )
}

export const infrastructureRules: CommandRule[] = [
  {
    id: 'infra/destroy',
    level: 'high',
    deletes: true,
    en: 'Tears down deployed infrastructure.',
    zh: '销毁已部署的基础设施。',
    when: {
      terraform: [
        'destroy|destroy-all',
        'run-all|run|stack destroy',
        'apply -destroy|--destroy',
        'state rm',
        'workspace delete',
      ],
      pulumi: ['destroy|down !--preview-only', 'stack rm', 'state delete'],
      'cdk aws-cdk cdktf vagrant helmfile kitchen molecule lando': 'destroy',
      surge: 'teardown',
      ddev: 'delete',
      'lxc-destroy': '',
      'serverless sls sst': 'remove',
      'azd railway': 'down',
      'minikube kind k3d colima multipass lxc incus limactl orb': ['delete|purge', 'cluster delete'],
      kubeadm: 'reset',
      talosctl: 'reset',
      virsh: 'undefine|vol-delete|pool-delete|vol-wipe',
      vboxmanage: 'unregistervm --delete|--delete-all',
      'qm pct': 'destroy|destr*|des|dest',
      'kompose skaffold tilt': 'down|delete',
      'k3s-uninstall.sh rke2-uninstall.sh': '',
      quickemu: '--delete-vm|--delete-disk',
      'krunvm tart prlctl': 'delete',
      juju: 'destroy-*|kill-controller',
      wsl: '--unregister',
      'remove-vm': '',
    },
    match: [
      'terraform -chdir=infra destroy',
      'tofu apply -destroy',
      'npx cdk destroy --all',
      'qm des 100',
      'PS> wsl --unregister Ubuntu',
    ],
    notMatch: ['terraform plan -destroy', 'terraform apply -refresh-only'],
  },
  {
    id: 'infra/kubernetes-delete',
    level: 'high',
    deletes: true,
    en: 'Deletes resources from a cluster.',
    zh: '删除集群中的资源。',
    when: {
      kubectl: ['delete', 'replace --force', 'apply --prune'],
      helm: 'uninstall|delete|del|un',
      istioctl: 'uninstall',
    },
    match: ['kubectl -n prod delete deploy web', 'helm uninstall web'],
    notMatch: ['kubectl delete pod web --dry-run=client', 'kubectl get pod delete'],
  },
  {
    id: 'infra/cloud-delete',
    level: 'high',
    deletes: true,
    en: 'Deletes resources or data in a hosted service.',
    zh: '删除云服务中的资源或数据。',
    when: {
      [CLOUD_TOOLS]: deletesInCloud,
      aws: 's3 sync --delete !--dryrun',
      gsutil: 'rsync -d !-n',
      gcloud: 'storage rsync --delete-unmatched-destination-objects',
      gh: (command) => command.operand(0) === 'api' && /^delete$/i.test(command.value('-X', '--method') ?? ''),
      rclone: 'delete|deletefile|purge|rmdirs|cleanup !-n',
      mc: 'rm|rb',
      cli4: '--delete',
      cli53: 'rrdelete|rrpurge',
      doctl: ['a|app|apps d', '* * d'],
      azcopy: 'sync|s --delete-destination',
      pio: 'account|org|team destroy',
      'apptainer singularity ia': 'delete *',
      'hdfs hadoop': 'dfs|fs -rm|-rmr',
      'npm pnpm': ['unpublish', 'team destroy'],
      restic: 'forget',
      borg: 'delete|prune !-n',
      '*': ({ style, name }) =>
        style === 'cmdlet' &&
        /^remove-(?:az|ad[a-z]|mg|msol|s3|ec2|rds|iam|gc[es]|dbadat|sqldat|mailbox|spo)/.test(name),
    },
    match: [
      'aws s3 rm s3://bucket --recursive',
      'aws --profile prod ec2 terminate-instances --instance-ids i-1',
      'gcloud run services delete web',
      'heroku apps:destroy web',
      'pio org destroy acme',
      'PS> Remove-AzResourceGroup -Name prod',
    ],
    notMatch: [
      'aws s3 ls',
      'gh alias delete co',
      'gh issue list --search delete',
      'aws ec2 delete-volume help',
      'crane delete -h',
    ],
  },
  {
    id: 'infra/remove-volumes',
    level: 'high',
    deletes: true,
    en: 'Deletes container volumes and the data in them.',
    zh: '删除容器卷及其中的数据。',
    when: {
      docker: [
        'volume rm|remove|prune',
        'system prune --volumes',
        'system reset',
        'compose down|rm -v|--volumes',
        'rm -v|--volumes',
        'container rm -v|--volumes',
        'machine rm|reset',
      ],
      'docker-compose': 'down|rm -v|--volumes',
    },
    match: ['docker volume prune -f', 'docker compose -f prod.yml down -v', 'podman system prune --volumes'],
    notMatch: ['docker compose down', 'docker run -v data:/data app'],
  },
  {
    id: 'resource/delete',
    level: 'medium',
    deletes: true,
    en: 'Deletes or uninstalls something.',
    zh: '删除或卸载某些内容。',
    when: {
      '*': saysDelete,
      [`groupdel lvremove vgremove pvremove atrm lprm ipcrm pkgrm rmvirtualenv trash-empty nix-collect-garbage cleanmgr
        pg_archivecleanup gprclean clear-history`]: '',
      'npm pnpm yarn bun': 'r|un',
      ccache: '-C|--clear',
      htpasswd: '-D',
      paccache: '-r',
      rpm: '-e',
      dpkg: '-r|-P',
      'qm pct': 'delsnapshot',
      diskutil: 'erase*|zeroDisk|secureErase',
      wipefs: '-a|--all !-n|--no-act',
      'docker docker-compose': ['compose down', 'down'],
      crontab: '-r',
      zip: '-d',
      'foreach-object': 'delete',
      // With no file named, as at the end of a pipe.
      'rm rmdir unlink remove-item': ({ operands, style, args }) => (style === 'cmdlet' ? args : operands).length === 0,
      'pacman yay paru pacaur yaourt trizen pikaur aura': ['-R', '-S -c'],
      rclone: 'sync|move',
    },
    match: [
      'docker rm web',
      'journalctl --vacuum-time 2d',
      'poetry cache clear --all .',
      'npm uninstall left-pad',
      'PS> Remove-Service sync',
    ],
    notMatch: ['man rm', 'docker run --rm app'],
  },
]
