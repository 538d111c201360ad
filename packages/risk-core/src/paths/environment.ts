import { anyOf, byName } from '../model/tables.ts'

/** Stands for `$DSH_WEB_URL`. */
export const DSH_URL = 'http://dsh.localhost'

/** What environment variables usually hold. The library never sees the real environment. */
export const usualValue = byName({
  'HOME USERPROFILE HOMEPATH ZDOTDIR': '~',
  HOMEDRIVE: '',
  DSH_HOME: '~/.dsh',
  DSH_WEB_URL: DSH_URL,
  XDG_CONFIG_HOME: '~/.config',
  XDG_DATA_HOME: '~/.local/share',
  XDG_CACHE_HOME: '~/.cache',
  CARGO_HOME: '~/.cargo',
  RUSTUP_HOME: '~/.rustup',
  GOPATH: '~/go',
  NVM_DIR: '~/.nvm',
  GNUPGHOME: '~/.gnupg',
  KUBECONFIG: '~/.kube/config',
  HISTFILE: '~/.bash_history',
  APPDATA: '~/appdata/roaming',
  LOCALAPPDATA: '~/appdata/local',
  ONEDRIVE: '~/onedrive',
  'SYSTEMROOT WINDIR': 'c:/windows',
  SYSTEMDRIVE: 'c:',
  'PROGRAMFILES PROGRAMW6432 PROGRAMFILES(X86)': 'c:/program files',
  'PROGRAMDATA ALLUSERSPROFILE': 'c:/programdata',
  PUBLIC: 'c:/users/public',
  COMSPEC: 'cmd',
  'SHELL BASH': '/bin/bash',
})

const STEERING = anyOf({
  searchPaths: /PATH|PATHEXT|CDPATH|PSMODULEPATH|HOME/,
  shellBehaviour: /ENV|SHELL|SHELLOPTS|PS\d|PROMPT_COMMAND/,
  archiverOptions: /GZIP|BZIP2?|XZ_OPT|UNZIP/,
  loaders: /(?:BASH|LD|DYLD|GCONV|PYTHON|NODE|NPM|PERL|RUBY)\w*|AWK\w+/,
  toolSettings: /(?:GIT|GH|LESS|MAN|RIPGREP|SSH|XDG|KUBE|DOCKER|TAR)\w*/,
  helpersAndSettings: /\w*(?:PAGER|EDITOR|VISUAL|BROWSER|OPTIONS|OPTS|CONFIG)/,
})

/** `NAME=…` for a variable that chooses what other programs run or load. */
export const STEERING_VARIABLE = new RegExp(`^(?:${STEERING.source})\\+?=`)
