import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'

/** True as root on a system with apt, as in a container. */
export const canInstallDebian = (): boolean => process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')

export function installDebian(...packages: string[]): void {
  console.log(`Installing Debian's packages for the tests: ${packages.join(' ')}`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  for (const args of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
    execFileSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] })
  }
}
