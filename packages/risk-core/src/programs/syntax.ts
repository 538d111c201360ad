import type { Syntax } from '../parse/options.ts'
import { nameSet, names } from '../model/word.ts'

const CONTAINER_RUN = `-a -c -e -h -l -m -p -u -v -w --add-host --cap-add --cap-drop --cpus --device --dns --entrypoint --env
  --env-file --expose --gpus --group-add --hostname --index --ipc --label --link --log-driver --log-opt --memory --mount
  --name --net --network --pid --platform --publish --pull --restart --runtime --security-opt --shm-size --tmpfs --ulimit
  --user --userns --volume --volumes-from --workdir --detach-keys @1`
const COMPOSE = '-f -p --file --project-name --project-directory --profile --env-file --ansi --progress'
const KUBECTL = `-n -s -l -o -c -f -k --namespace --context --kubeconfig --cluster --user --server --token --as --selector
  --output --container --filename --request-timeout --field-selector`
const SSH = '-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w'
const UV_RUN = '-p -w --python --with --from --project --directory --package --extra --group --env-file --spec @0'

/**
 * The options that take a value, by program and subcommand. A subcommand's entry replaces its program's.
 * `@n` marks a wrapper: after n operands of its own comes the command that it runs.
 */
const VALUED: Record<string, string> = {
  'sudo, sudo-rs, doas, pkexec, run0, gsudo, please, dzdo, pfexec':
    '-u -g -C -D -p -r -t -T -U -R --user --group --chdir --prompt --host --setenv --unit @0',
  'su, runuser': '-c -s -g -G -u -w --command --session-command --shell --group --user',
  env: '-u -C -S -P -a --unset --chdir --split-string --argv0 @0',
  'command, builtin, nohup, setsid, busybox, toybox, unbuffer, chronic, noglob, nocorrect, rlwrap, catchsegv, eatmydata':
    '@0',
  'fakeroot, torsocks, torify, tsocks, winpty, firejail, dbus-run-session, valgrind, cross-env, corepack, pnpx, bunx':
    '@0',
  'proxychains, proxychains4': '-f @0',
  'microk8s, k3s, k0s, rtk, lvm, arch, setpriv, prlimit, numactl, daemonize, spawn': '@0',
  exec: '-a @0',
  time: '-f -o --format --output @0',
  timeout: '-k -s --kill-after --signal @1',
  nice: '-n --adjustment @0',
  ionice: '-c -n -p --class --classdata @0',
  stdbuf: '-i -o -e @0',
  caffeinate: '-t -w @0',
  'taskset, chrt, faketime, setarch, gosu, su-exec, setuidgid, chroot': '@1',
  'strace, ltrace': '-e -o -p -s -u -E -P @0',
  'nsenter, unshare': '-t --target @0',
  'systemd-run, systemd-inhibit': '-u -p -E -M --unit --property --why --what --who @0',
  'xvfb-run': '-n -s -f -e @0',
  sshpass: '-p -f -d -P @0',
  flock: '-w -E -c --timeout --command @1',
  dotenv: '-e -f -v -c @0',
  watch: '-n -q --interval @0',
  entr: '@0',
  xargs:
    '-a -d -E -I -J -L -n -P -R -s -S --arg-file --delimiter --max-args --max-procs --max-chars --process-slot-var @0',
  parallel:
    '-j -P -n -N -L -I -S -a -d --jobs --colsep --joblog --delay --timeout --results --sshlogin --workdir --wd --env @0',
  'ssh, autossh, mosh': `${SSH} -M @1`,
  npx: '-p -c -w --package --call --workspace --registry @0',
  uvx: UV_RUN,
  'uv run, uv tool run, pipx run': UV_RUN,
  'poetry run, pipenv run, pdm run, hatch run, rye run, pixi run, bundle exec, composer exec, asdf exec, rbenv exec':
    '@0',
  'pyenv exec, op run, doppler run, infisical run, dotenvx run, railway run, bun x, devbox run': '@0',
  'conda run, mamba run, micromamba run': '-n -p --name --prefix --cwd @0',
  'direnv exec, aws-vault exec, vagrant exec, lxc exec, incus exec, multipass exec, limactl shell': '@1',
  'heroku run': '-a -r --app --remote @0',
  'npm, pnpm, yarn, bun': '-C -F --prefix --dir --cwd --filter --workspace --registry',
  'npm exec, npm x, pnpm exec, pnpm dlx, yarn exec, yarn dlx': '-p -c --package --call --workspace @0',
  wsl: '-d -u --distribution --user --cd --unregister --terminate -t --export --import @0',
  docker: '-H -c -l --host --context --config --log-level --format --filter --tail --since',
  'docker compose, docker-compose': COMPOSE,
  'docker exec, docker run, docker container exec, docker container run': CONTAINER_RUN,
  'docker compose exec, docker compose run, docker-compose exec, docker-compose run': CONTAINER_RUN,
  'docker compose down, docker-compose down': '-t --timeout --rmi',
  kubectl: KUBECTL,
  helm: '-n -f --namespace --kube-context --kubeconfig --values --set',
  bash: '-o -O --rcfile --init-file @0',
  python: '-c -m -W -X @0',
  'node, bun, tsx, ts-node, zx': '-e -p -pe -r -C --eval --print --require --import --loader --cwd --filter',
  'perl, ruby': '-e -E -I -M -r',
  php: '-r -d -f -c',
  'lua, rscript, osascript, julia': '-e --eval',
  'expect, nu, elvish, xonsh, groovy, guile, racket, elixir': '-c -e',
  script: '-c --command @1',
  dsh: '--profile',
  git: '-C -c --git-dir --work-tree --namespace --config-env',
  'git commit, git tag, git merge, git notes, git stash, git revert': '-m -F -C -c --message --file --author --date',
  'git push': '-o --push-option --repo --receive-pack --exec',
  'git checkout, git switch': '-b -B -c -C --orphan --conflict',
  'git restore': '-s --source --pathspec-from-file',
  'git clean': '-e --exclude',
  'git branch': '-u --contains --no-contains --merged --no-merged --points-at --sort --format',
  'git log, git show, git diff, git shortlog': '-S -G -n -L --grep --author --since --until --output',
  'git grep': '-e -f -A -B -C',
  'git rebase, git difftool': '-x -s -X --exec --extcmd --onto',
  'git filter-branch': '--tree-filter --index-filter --env-filter --msg-filter --commit-filter',
  'git config': '-f --file --type --default',
  'git submodule foreach, git bisect run': '@0',
  gh: '-R -X -t -b -m -f -F -H -q --repo --method --title --body --message --field --raw-field --header --jq --json --search --input',
  aws: '--profile --region --output --query --endpoint-url',
  gcloud: '--project --account --region --zone --format --filter --configuration',
  az: '-n -g -o --name --resource-group --output --query --subscription',
  curl: `-A -b -c -C -d -D -e -E -F -H -K -m -o -Q -r -T -u -U -w -x -X -y -Y -z --data --data-binary --data-raw --data-ascii
    --data-urlencode --form --header --json --output --output-dir --request --upload-file --url --user --cert --key --cacert
    --cookie --cookie-jar --dump-header --netrc-file --config --proxy --user-agent --write-out --retry --max-time`,
  wget: '-O -o -P -a -i -e -t -T -U --output-document --directory-prefix --post-file --body-file --header --method',
  'scp, sftp': '-c -F -i -J -l -o -P -S',
  rsync:
    '-e -f --rsh --exclude --include --filter --exclude-from --include-from --files-from --password-file --rsync-path',
  'ssh-keygen': '-f -t -b -C -N -P -R -F -E -m -s -I -n -V -Y',
  'cp, mv, ln': '-t -S --target-directory --suffix',
  install: '-t -m -o -g --target-directory --mode --owner --group',
  mkdir: '-m --mode',
  touch: '-d -r -t --date --reference',
  truncate: '-s -r --size --reference',
  shred: '-n -s --iterations --size',
  tar: '-f -C -T -X -I --file --directory --exclude --files-from --use-compress-program',
  unzip: '-d -x -O -P',
  zip: '-x -i -P',
  sed: '-e -f -l --expression --file',
  awk: '-F -v -f -e -i --file --source --include',
  grep: '-e -f -m -A -B -C -d -D --regexp --file --include --exclude --exclude-dir',
  'rg, ag, ack': '-e -f -g -t -T -m -A -B -C -r --regexp --file --glob --iglob --type --replace --pre',
  fd: '-e -t -E -d --extension --type --exclude',
  'jq, yq': '-f --indent',
  sort: '-o -k -t -S -T --output --key',
  uniq: '-f -s -w',
  'head, tail': '-n -c',
  cut: '-d -f -c -b',
  date: '-d -f -r -s -v --date --set',
  tree: '-o -L -I -P',
  xxd: '-l -s -c -g -o',
  iconv: '-f -t -o --output',
  'base64, shuf, aria2c': '-o --output',
  'gzip, gunzip, xz': '-S --suffix',
  gpg: '-o -r -u --output --recipient',
  'nc, ncat': '-e -c -p -w',
  crontab: '-u',
  systemctl: '-H -M -t -p -n --host --type --property --state --when',
  'redis-cli': '-h -p -a -n -u -s --user --pass --pattern',
  openssl: '-in -out -keyout -key -inkey -signkey',
  'mapfile, readarray': '-d -n -O -s -u -C -c',
  read: '-p -d -n -N -t -u',
  printf: '-v @0',
  'pssh, parallel-ssh, pdsh, clush': '-h -H -l -p -t -o -e -O -w -x -g -f -u --hosts --host --user @0',
  screen: '-S -c -e -h -p -T -t -X @0',
  'sprite exec': '-s -o --sprite --org @0',
  'devcontainer exec': '--workspace-folder --config --container-id @0',
  'toolbox run': '-c -d -r --container --distro --release @0',
  'apptainer exec, singularity exec, pct exec': '-B --bind @1',
  make: '-C -f -j',
}

const SLASHED = nameSet(`rd del copy move ren xcopy robocopy icacls cacls takeown attrib reg schtasks format cipher
  taskkill tasklist findstr ipconfig vssadmin bcdedit runas forfiles mklink sdelete sdelete64 wbadmin certutil bitsadmin
  msiexec regsvr32 manage-bde chkdsk net net1 setx systeminfo cmdkey mountvol psshutdown`)

export const isSlashed = (program: string): boolean => SLASHED.has(program)

interface Node extends Syntax {
  children: Map<string, Node>
}

function node(valued: ReadonlySet<string>): Node {
  const children = new Map<string, Node>()
  return { valued, wraps: undefined, children, subcommand: (name) => children.get(name) }
}

const PLAIN = node(new Set())
let root: Node | undefined

function buildTree(): Node {
  const top = node(PLAIN.valued)
  for (const [keys, spec] of Object.entries(VALUED)) {
    const valued = nameSet(spec)
    const wraps = /@(\d)$/.exec(spec)?.[1]
    for (const key of keys.split(', ')) {
      let at = top
      for (const name of names(key)) {
        if (!at.children.has(name)) at.children.set(name, node(at.valued))
        at = at.children.get(name)!
      }
      at.valued = valued
      at.wraps = wraps === undefined ? undefined : Number(wraps)
    }
  }
  return top
}

export const syntaxOf = (program: string): Syntax => (root ??= buildTree()).children.get(program) ?? PLAIN
