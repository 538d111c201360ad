import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { PLUGINS, tarballOf } from './tarballs.ts'

/** The program and first arguments that start DSH: the pinned one, or `DSH_BIN`. */
export function dshCommand(): [string, ...string[]] {
  const other = process.env['DSH_BIN']
  if (other) return /\.[cm]?js$/.test(other) ? [process.execPath, resolve(other)] : [resolve(other)]
  const require = createRequire(import.meta.url)
  const manifest = require.resolve('@deepseek-ai/dsh/package.json')
  return [process.execPath, join(dirname(manifest), (require(manifest) as { bin: { dsh: string } }).bin.dsh)]
}

/** A throwaway DSH home, with a workspace and a user's home folder beside it. */
export class Scratch {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-approvals-')))
  /** `$DSH_HOME`. */
  readonly home = join(this.root, 'home')
  readonly workspace = join(this.root, 'workspace')
  /** `~`. */
  readonly userHome = join(this.root, 'user')
  readonly profile = join(this.home, 'profiles', 'web')

  constructor() {
    for (const folder of [this.profile, this.workspace, this.userHome]) mkdirSync(folder, { recursive: true })
    // Marks 0.1.0-rc.8's first-run notice as read.
    writeFileSync(join(this.home, 'settings.yaml'), "ui-onboarding:\n  welcomeNoticeVersion: '2026-08-13.1'\n")
    process.once('exit', this.remove)
  }

  /** Runs the `dsh` command line on this home. pnpm needs the caller's environment. */
  async dsh(...args: string[]): Promise<string> {
    const [program, ...first] = dshCommand()
    const env = { ...process.env, DSH_HOME: this.home, DSH_TELEMETRY_DISABLED: '1' }
    const { stdout } = await promisify(execFile)(program, [...first, ...args], { cwd: this.root, env }).catch(
      (error: Error & { stdout?: string }) => {
        throw new Error(`${error.message}\n${error.stdout}`)
      },
    )
    return stdout
  }

  /** Installs our plugins by name, or any other spec, one at a time: a single `add` sorts them by name. */
  async install(...plugins: string[]): Promise<void> {
    for (const plugin of plugins) {
      await this.dsh('plugin', '--profile', 'web', 'add', PLUGINS.includes(plugin) ? tarballOf(plugin) : plugin)
    }
  }

  /** Replaces the profile's patch, with rows or with its text. A running host applies it live. */
  patch(rows: object[] | string): void {
    writeFileSync(join(this.profile, 'cordis.patch.yml'), typeof rows === 'string' ? rows : JSON.stringify(rows))
  }

  readonly remove = (): void => {
    process.off('exit', this.remove)
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 })
  }
}
