import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const core = (file: string) => fileURLToPath(new URL(`packages/risk-core/src/${file}`, import.meta.url))

/** Unit tests of every package: they read the library's source, as the bundles do. */
export default defineConfig({
  resolve: {
    alias: {
      '@dsh-approvals/risk-core/registry': core('registry.ts'),
      '@dsh-approvals/risk-core/text': core('text/index.ts'),
      '@dsh-approvals/risk-core': core('index.ts'),
    },
  },
  test: { include: ['tests/**/*.spec.{ts,tsx}'], testTimeout: 60_000 },
})
