import { byName } from '../model/word.ts'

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
