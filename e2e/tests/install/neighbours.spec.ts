import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Host } from '../../src/host.ts'
import { rowsFor } from '../../src/ledger.ts'
import { bash, escalate } from '../../src/model.ts'
import { pnpm } from '../../src/pnpm.ts'
import type { Scratch } from '../../src/scratch.ts'
import { REPO, tarballOf } from '../../src/tarballs.ts'
import { turn } from '../support.ts'

/** Packs and installs somebody else's plugin, made of one file. */
async function installPlugin(scratch: Scratch, name: string, source: string, dependencies = {}) {
  const folder = join(scratch.root, name)
  const dsh = { bundle: { patch: './cordis.patch.yml' } }
  mkdirSync(folder)
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ name, version: '1.0.0', type: 'module', main: 'index.js', dependencies, dsh }),
  )
  writeFileSync(join(folder, 'cordis.patch.yml'), JSON.stringify([{ insert: [{ id: name, name }] }]))
  writeFileSync(join(folder, 'index.js'), source)
  await pnpm(folder, 'pack')
  await scratch.install(join(folder, `${name}-1.0.0.tgz`))
}

test("the plugin in risk-core's README joins the registry and stops a call", async () => {
  const examples = ['README.md', 'README.zh.md'].map((file) => {
    const readme = readFileSync(join(REPO, 'packages', 'risk-core', file), 'utf8')
    return /```js\n(import [^`]*joinRegistry[^]*?)```/.exec(readme)![1]
  })
  expect(examples[1]).toBe(examples[0])
  const host = await Host.start({
    plugins: ['approval-ledger'],
    async prepare(scratch) {
      await scratch.install(tarballOf('risk-core'))
      await installPlugin(scratch, 'no-deleting', examples[0])
    },
  })
  onTestFinished(() => host.stop())

  const [deletion, listing] = [bash('rm -f nothing.txt'), bash('echo listed')]
  await turn(host, await host.newSession(), [deletion, listing])
  expect(host.model.resultOf(deletion)).toContain('no deleting')
  expect(host.model.resultOf(listing)).toContain('listed')
  expect(rowsFor(host, deletion)).toMatchObject([{ decision: 'auto-deny', plugin: 'no-deleting' }])
})

// A stand-in: it has the old plugin's name and row id, and takes the same tools and paths.
const OLD_PLUGIN = `
export const inject = ['tools']
export function apply(ctx) {
  for (const kind of ['query', 'stats', 'grants']) {
    const output = { schema: { type: 'string' }, render: () => [] }
    ctx.tools.register({ name: 'approval_ledger_' + kind, description: 'old', parameters: { type: 'object', properties: {} }, output, execute: async () => '' })
  }
  ctx.inject(['webServer'], (scope) => scope.effect(() => scope.webServer.register({ kind: 'prefix', path: '/approval-ledger', handler: (_, response) => response.end() })))
}`

test('beside dsh-approval-toast DSH starts and both successors say what to remove, and its leftover config row is named', async () => {
  const plugins = ['approval-ledger', 'attention-toast']
  const patch = [{ id: 'dsh-approval-toast', config: { mode: 'ledger' } }]
  const host = await Host.start({
    plugins,
    patch,
    prepare: (scratch) => installPlugin(scratch, 'dsh-approval-toast', OLD_PLUGIN),
  })
  onTestFinished(() => host.stop())

  for (const name of plugins) {
    await expect
      .poll(() => host.process.log)
      .toMatch(new RegExp(`\\[${name}\\] .*dsh plugin --profile web remove dsh-approval-toast`))
  }
  expect(host.process.log).toContain('- id: approval-ledger')
  const asked = bash('true', escalate())
  await turn(host, await host.newSession(), [asked], 'allowed-once')
  expect(rowsFor(host, asked)).toHaveLength(1)

  await host.scratch.dsh('plugin', '--profile', 'web', 'remove', 'dsh-approval-toast')
  await host.restart()
  await expect.poll(() => host.livePlugins()).toEqual(plugins)
  expect(host.process.log).not.toContain('still installed')
  expect(host.process.log).toContain('- id: approval-ledger')
})
