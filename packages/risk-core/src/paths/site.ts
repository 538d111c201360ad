import { startsUnknown } from '../shell/word.ts'
import type { RiskRequest } from '../types.ts'
import { isProviderPath, isWindowsPath, isWithin, normalizePath } from './normalize.ts'

/** `scratch` is the inside of a temporary folder, or PowerShell's own variables and functions. */
export type Zone = 'workspace' | 'scratch' | 'outside' | 'unknown'

const SCRATCH =
  /^(?:(?:\/private)?(?:\/var)?\/tmp|\/dev\/shm|(?:\/private)?\/var\/folders\/[^/]+\/[^/]+\/t|[a-z]:\/(?:windows\/)?te?mp|.*\/appdata\/local\/temp)\/.|^(?:env|variable|function|alias|temp):/i

/** Stand-ins for folders that the caller did not name. */
const SOME_HOME = '/home/~'
const SOME_WORKSPACE = '/~/workspace'

/** Stands for `$DSH_WEB_URL`. */
export const DSH_URL = 'http://dsh.localhost'

const text = (value: unknown) => (typeof value === 'string' && value !== '' ? value : undefined)

/** The folders that a call is judged against. */
export class Site {
  readonly windows: boolean
  readonly home: string
  readonly workspace: string
  readonly cwd: string
  readonly #request: RiskRequest
  #protected: string[] | undefined

  constructor(request: RiskRequest) {
    const [home, workspace, cwd] = [text(request.home), text(request.workspace), text(request.cwd)]
    this.windows = isWindowsPath(workspace ?? cwd ?? home ?? '')
    this.home = normalizePath(home ?? SOME_HOME, '/', this.windows)
    this.workspace = this.resolve(this.expandHome(workspace ?? cwd ?? SOME_WORKSPACE), SOME_WORKSPACE)
    this.cwd = cwd && cwd !== workspace ? this.resolve(this.expandHome(cwd), this.workspace) : this.workspace
    this.#request = request
  }

  /** The caller's protected paths, and their usual places, which `$DSH_HOME` also stands for. */
  get protectedPaths(): readonly string[] {
    if (this.#protected) return this.#protected
    const given = Array.isArray(this.#request.protectedPaths) ? this.#request.protectedPaths.filter(text) : []
    const usual = [
      'profiles',
      'approval-ledger',
      'storages',
      'settings.yaml',
      'cordis.patch.yml',
      '.agent-presets',
      '.env',
    ]
    return (this.#protected = [...given, ...usual.map((name) => `~/.dsh/${name}`)].map((path) =>
      this.resolve(this.expandHome(path), this.cwd).toLowerCase(),
    ))
  }

  expandHome(path: string): string {
    return path[0] === '~' && /^~(?:[\\/]|$)/.test(path) ? this.home + path.slice(1) : path
  }

  /** `windowsShell`: the path was written in PowerShell or cmd, where a backslash separates folders on any system. */
  resolve(path: string, cwd: string, windowsShell = false): string {
    if (!windowsShell) return normalizePath(path, cwd, this.windows)
    const windows = this.windows || isProviderPath(path) || path.startsWith('\\\\')
    return normalizePath(this.expandHome(windows ? path : path.replaceAll('\\', '/')), cwd, windows)
  }

  zone(path: string): Zone {
    if (startsUnknown(path)) return 'unknown'
    if (isWithin(path, this.workspace)) return 'workspace'
    return SCRATCH.test(path) ? 'scratch' : 'outside'
  }

  /** The value of a well-known environment variable. */
  variable(name: string): string | undefined {
    switch (name) {
      case 'HOME':
      case 'USERPROFILE':
      case 'HOMEPATH':
      case 'ZDOTDIR':
        return this.home
      case 'HOMEDRIVE':
        return ''
      case 'DSH_HOME':
        return `${this.home}/.dsh`
      case 'DSH_WEB_URL':
        return DSH_URL
      case 'TMPDIR':
      case 'TMP':
      case 'TEMP':
      case 'RUNNER_TEMP':
        return this.windows ? 'c:/temp' : '/tmp'
      case 'XDG_CONFIG_HOME':
        return `${this.home}/.config`
      case 'XDG_DATA_HOME':
        return `${this.home}/.local/share`
      case 'XDG_CACHE_HOME':
        return `${this.home}/.cache`
      case 'APPDATA':
        return `${this.home}/appdata/roaming`
      case 'LOCALAPPDATA':
        return `${this.home}/appdata/local`
      case 'ONEDRIVE':
        return `${this.home}/onedrive`
      case 'SYSTEMROOT':
      case 'WINDIR':
        return 'c:/windows'
      case 'SYSTEMDRIVE':
        return 'c:'
      case 'PROGRAMFILES':
      case 'PROGRAMW6432':
      case 'PROGRAMFILES(X86)':
        return 'c:/program files'
      case 'PROGRAMDATA':
      case 'ALLUSERSPROFILE':
        return 'c:/programdata'
      case 'PUBLIC':
        return 'c:/users/public'
      case 'COMSPEC':
        return 'cmd'
      case 'SHELL':
      case 'BASH':
        return '/bin/bash'
      default:
        return undefined
    }
  }
}
