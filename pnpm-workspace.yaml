packages:
  - packages/*
  - e2e

catalog:
  '@types/node': 22.20.8
  '@types/react': 18.3.33
  fast-check: 5.0.1
  publint: 0.3.25
  react: 18.3.1
  tsup: 9.0.0
  # TypeScript 7 breaks tsup's declaration build.
  typescript: 6.0.3
  vitest: 5.1.2
  zod: 4.6.7

# DSH 0.1.0-rc.8 exits at start on the newer Cordis packages that its own ranges select.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3

allowBuilds:
  '@deepseek-ai/dsh-subprocess-local': true
  '@google/genai': false
  esbuild: false
  koffi: true
  node-pty: true
  protobufjs: false

# A git install of one package runs `pnpm install` in its folder, and must not install DSH for the tests.
# At the root everything is still installed, because the root depends on e2e and e2e on every package.
recursiveInstall: false

shellEmulator: true
updateNotifier: false
verifyDepsBeforeRun: false
