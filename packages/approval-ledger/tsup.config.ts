import type { Options } from 'tsup'
import { browserBuild, pluginBuild } from '../plugin-kit/src/build/index.ts'
import { bundledLicences } from '../plugin-kit/src/build/bundled-licences.ts'

const page = browserBuild({ page: 'src/client/standalone.tsx' })

/** The panel again, for the page that has no React from DSH. */
const standalone: Options = {
  ...page,
  format: 'iife',
  esbuildPlugins: [bundledLicences('page')],
  esbuildOptions(options, context) {
    page.esbuildOptions?.(options, context)
    options.alias = { react: 'preact/compat' }
  },
}

export default [
  ...pluginBuild('@dsh-approvals/approval-ledger', {
    worker: 'src/read/worker/worker.ts',
    cli: 'src/surfaces/cli/main.ts',
  }),
  standalone,
]
