// Packs each public package into dist/ and prints how to install the plugins.
import { hash } from 'node:crypto'
import { readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pnpm } from './pnpm.ts'
import { DIST, PLUGINS, REPO, tarballOf } from './tarballs.ts'

rmSync(DIST, { recursive: true, force: true })
await Promise.all(
  ['risk-core', ...PLUGINS].map(async (name) => {
    await pnpm(join(REPO, 'packages', name), '--config.ignore-scripts=true', 'pack', '--pack-destination', DIST)
    // pnpm keeps the old code when a tarball comes back under the same name, so the name carries the content's hash.
    const file = tarballOf(name)
    renameSync(file, file.replace(/\.tgz$/, `-${hash('sha256', readFileSync(file)).slice(0, 8)}.tgz`))
  }),
)

if (!process.argv.includes('--quiet')) {
  console.log(`\nInstall any or all of the plugins, then restart DSH / 安装任意或全部插件，然后重启 DSH:\n`)
  console.log(`dsh plugin --profile web add ${PLUGINS.map((name) => `"${tarballOf(name)}"`).join(' ')}`)
  console.log(`\nThe library alone / 仅安装库:\n\nnpm install "${tarballOf('risk-core')}"`)
}
