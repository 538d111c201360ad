import { afterAll, beforeAll, expect, test } from 'vitest'
import { Host } from '../../src/host.ts'
import { PLUGINS } from '../../src/tarballs.ts'
import { expectJobsDone } from './jobs.ts'

// In Gray code order each set is one `add` or `remove` away from the last, and the walk ends on stock DSH.
const SETS = Array.from({ length: 16 }, (_, index) => (index + 1) % 16).map((step) =>
  PLUGINS.filter((_, bit) => (step ^ (step >> 1)) & (1 << bit)),
)

let host: Host
let installed: string[] = []
beforeAll(async () => {
  host = await Host.start()
})
afterAll(() => host?.stop())

test.each(SETS.map((set) => [set.join(' + ') || 'nothing', set] as const))(
  'with %s, each job is done and no other',
  async (_, set) => {
    await host.halt()
    for (const name of installed.filter((one) => !set.includes(one))) {
      await host.scratch.dsh('plugin', '--profile', 'web', 'remove', `@dsh-approvals/${name}`)
    }
    await host.scratch.install(...set.filter((one) => !installed.includes(one)))
    installed = set
    await host.boot()
    await expectJobsDone(host, set)
    expect(host.pageErrors.splice(0)).toEqual([])
  },
)
