import { editsInPlace, tarMode } from '../programs/changes.ts'
import type { Command } from '../parse/command.ts'
import type { Shape } from '../programs/support/shape.ts'
import { isComputed, startsUnknown } from '../model/word.ts'

/** Whatever their arguments, these only read. Files that they are told to write are found separately. */
export const ALWAYS_READS = `: [ [[ test true false echo pwd cd pushd popd dirs exit return break continue shift wait sleep
  ls dir vdir ll la exa eza lsd cat tac nl head tail wc cut paste join comm cmp diff diff3 colordiff tr rev fold fmt pr
  unexpand column colrm col look od hexdump hd strings grep stat du df basename dirname realpath readlink namei
  md5sum md5 sha1sum sha224sum sha256sum sha384sum sha512sum shasum b2sum cksum sum base32 basenc seq yes expr factor numfmt
  tsort which whereis type whatis apropos whoami id groups logname users who w last finger pinky uname nproc uptime
  free vmstat iostat mpstat ps pstree pgrep pidof pmap top htop netstat lsblk lscpu lsusb lspci lsmod lsmem lsattr
  lsns lslocks lsipc findmnt getfacl getconf getent locale printenv tty cal ncal sw_vers lsb_release vm_stat times
  zcat bzcat xzcat lzcat zstdcat zipinfo zdiff zcmp zless zmore more jq bc readelf size otool
  mdfind mdls dig nslookup host whois ping ping6 traceroute tracert pathping tracepath tokei dpkg-query modinfo clear tput help
  where tasklist findstr systeminfo ver vol pwdx cygpath wslpath uuidgen hostid rgrep pcregrep diffstat lsscsi ipcs mountpoint pathchk getopt
  chcp pdfinfo pdffonts system_profiler ioreg dumpe2fs lslogins lsfd driverquery getmac`

/** Inside brackets, the delimiter is an ordinary character. */
const SED_BRACKETS = String.raw`\[(?:\^\]|\^(?!\])|\]|(?![\^\]]))(?:\[:\w+:\]|(?!\[[:.=])[^\]\n])*\]`
const SED_TEXT = String.raw`(?:(?!\1)[^\\\n]|\\[^])*\1`
const SED_ADDRESS = String.raw`(?:\d+(?:~\d+)?|\$|[+~]\d+|/(?:[^/\\\n[]|\\.|${SED_BRACKETS})*/I?)`
const SED_STEP = new RegExp(
  String.raw`[\s;]*(?:${SED_ADDRESS}(?:\s*,\s*${SED_ADDRESS})?)?\s*!?\s*(?:` +
    String.raw`[sy]([^\\\n\w])(?:(?<=y.)${SED_TEXT}|(?<=s.)(?:(?!\1)[^\\\n[]|\\[^]|${SED_BRACKETS})*\1)${SED_TEXT}[gpiImM\d]*(?=[\s;}]|$)` +
    String.raw`|[{}pPdDnNgGhHxlz=F]|[qQ] ?\d*|[:btT] *\w*|[aic][ \\].*|#.*|$)`,
  'y',
)

/** True when every step of a sed script is known to neither write a file nor run a command. */
function sedOnlyPrints(script: string): boolean {
  if (script.length > 10_000 || isComputed(script)) return false
  SED_STEP.lastIndex = 0
  while (SED_STEP.lastIndex < script.length) if (!SED_STEP.test(script)) return false
  return true
}

function sed(command: Command): boolean {
  const given = command.values('-e', '--expression')
  const scripts = given.length > 0 ? given : command.operands.slice(0, 1)
  return !editsInPlace(command) && !command.has('-f', '--file') && scripts.every(({ value }) => sedOnlyPrints(value))
}

function awk(command: Command): boolean {
  if (command.parsed.options.some(({ name, word }) => !/^-[Fv]/.test(name) && !/^-[Fv]/.test(word.value))) return false
  const program = command.operand(0)
  if (program.length > 10_000 || /system|@\w|\/inet/.test(program) || isComputed(program) || startsUnknown(program))
    return false
  // Strings, and patterns where one can start, may hold any character.
  const code = program.replace(/"(?:[^"\\\n]|\\.)*"|(?<=(?:^|[~(,!{};&|\n]) *)\/(?:[^/\\\n]|\\.)+\//g, '""')
  return !/(?<!\|)\|(?!\|)|\bprintf?\b(?:[^;}\n]|(?<=[,\\&|?:\n] *)\n)*>|#.*\n[^]*>/.test(code)
}

/** Variables that choose what other programs run or load. */
export const STEERING_VARIABLE =
  /^(?:PATH|PATHEXT|GZIP|BZIP2?|XZ_OPT|UNZIP|AWK\w+|ENV|HOME|SHELL|SHELLOPTS|CDPATH|PS\d|PROMPT_COMMAND|PSMODULEPATH|(?:BASH|LD|DYLD|GIT|LESS|MAN|PYTHON|NODE|NPM|PERL|RUBY|RIPGREP|SSH|XDG|KUBE|DOCKER|GCONV|TAR|GH)\w*|\w*(?:PAGER|EDITOR|VISUAL|BROWSER|OPTIONS|OPTS|CONFIG))\+?=/

const setsPlainVariables = (command: Command) =>
  (command.name === 'read' || !command.has('-n', '-f', '-i')) &&
  !command.operands.some(
    ({ value }) => STEERING_VARIABLE.test(value.includes('=') ? value : `${value}=`) || /^\w+\[/.test(value),
  )

/** These only read when their arguments have the given shape. */
export const POSIX_READS: Record<string, Shape> = {
  fd: (command) => !command.args.some(({ value }) => /^(?:-[a-zA-Z]*[xX].|--exec[\w-]*=)/.test(value)),
  // A mistyped `-exec` makes find fail, but was not meant to only read.
  find: (command) => !command.args.some(({ value }) => /^[–—](?:exec|delete)|^(?:exec|.+-exec)$/.test(value)),
  'uniq xxd iconv base64 shuf tee': '',
  'export local declare typeset readonly unset read': setsPlainVariables,
  printf: '!-v',
  set: (command) => command.shell === 'bash' || command.args.length === 0,
  shopt: '',
  arch: (command) => command.args.length === 0,
  jobs: '!-x',
  expand: (command) => command.shell === 'bash',
  'apt-cache': 'search|show*|policy|depends|rdepends|madison|pkgnames|stats',
  'nvidia-smi': (command) => command.args.every(({ value }) => /^(?:-[Lq]|--(?:query-gpu|format)=.*)$/.test(value)),
  tmux: 'ls|list-* $',
  screen: '$ -ls|-list !-wipe|-X',
  alias: (command) => !command.args.some(({ value }) => value.includes('=')),
  command: '-v|-V',
  history: '!-c|-d|-w|-a|-r|-n|-s',
  'umask ulimit': '$',
  sort: (command) =>
    !command.has('--compress-program') && !command.args.some(({ value }) => /^\/o(?:utput)?$/i.test(value)),
  'nm objdump': '!--plugin',
  'locate plocate': '!-u|-U',
  lsof: '!-D',
  lshw: '!-dump',
  blkid: '!-g|--garbage-collect|-w',
  sensors: '!-s|--set',
  'fdisk sfdisk': (command) => command.parsed.options.length === 1 && command.hasExactly('-l', '--list'),
  'zpool zfs': 'list|status|get|iostat|history !-c',
  scutil: '$ --dns|--proxy|--nwi',
  ldd: '$ --version',
  tree: '!-R',
  file: '!-C|--compile',
  'rg ag ack': '!--pre|--pager|--hostname-bin|--output',
  'less bat batcat': (command) =>
    !command.has('-o', '-O', '--log-file', '--LOG-FILE', '--pager') &&
    !command.operands.some(({ value }) => /^\+.*[!|]|^cache$/.test(value)),
  man: '!-P|--pager|-H|--html|-C',
  yq: '!-i|--inplace|--in-place|-s|--split-exp',
  xmllint: '!--output|-o|--shell',
  date: (command) =>
    !command.parsed.options.some(({ name, word }) => /^(?:-s|--se?t?)$/.test(name) && !word.value.startsWith('-I')) &&
    (command.has('-j') || command.operands.every(({ value }) => value[0] === '+')),
  hostname: '$ !-F|--file|-b',
  'arp route': '$ !-d|-s|-f|-F',
  ifconfig: (command) => command.args.length < 2,
  ip: ['a|addr|address|r|route|l|link|n|neigh|rule $', '* show|list|get'],
  ss: '!-K|--kill|-D',
  ipconfig: ['$ !/release|/renew|/flushdns|/registerdns|/release6|/renew6|/setclassid'],
  mount: '$ !-a|--all|-o|--source|--target|-L|-U',
  dmesg: '!-c|-C|-D|-E|-n|--clear|--read-clear|--console-off|--console-on|--console-level',
  sysctl: (command) =>
    !command.has('-w', '-p', '-f', '--load', '--system') && !command.args.some(({ value }) => value.includes('=')),
  journalctl: (command) =>
    !command.parsed.options.some(({ name }) => /^--(?:vac|rot|flu|sync|rel|smart|setup|update|cursor-file)/.test(name)),
  systemctl: ['$', 'status|show|cat|list-*|is-*|get-default'],
  service: ['* status $', '--status-all'],
  'timedatectl hostnamectl localectl loginctl': ['$', 'status|show|show-*|list-*'],
  launchctl: 'list|print',
  defaults: 'read|read-type|domains|find',
  diskutil: 'list|info',
  crontab: '$ -l !-r|-e',
  reg: 'query',
  tar: (command) => {
    const { letters } = tarMode(command)
    return (
      letters.includes('t') &&
      !/[xcruAIF]/.test(letters) &&
      !command.has(
        '-I',
        '-F',
        '--use-compress-program',
        '--to-command',
        '--checkpoint-action',
        '--delete',
        '--rsh-command',
        '--index-file',
        '--volno-file',
        '--info-script',
      )
    )
  },
  unzip: '-l|-p|-t|-v|-Z !-d|-T',
  'gzip gunzip bzip2 bunzip2 xz unxz zstd': '-c|--stdout|-l|--list|-t|--test !-o|--rm',
  '7z unrar': 'l|t',
  awk,
  sed,
}
