import { defineConfig } from 'tsup'

export default defineConfig({
  entry: ['src/index.ts', 'src/registry.ts', 'src/text/index.ts'],
  outDir: 'lib',
  format: 'esm',
  platform: 'neutral',
  target: 'es2023',
  dts: true,
  clean: true,
})
