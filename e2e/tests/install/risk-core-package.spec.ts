import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'tsup'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { launchBrowser } from '../../src/browser.ts'
import { pnpm } from '../../src/pnpm.ts'
import { tarballOf } from '../../src/tarballs.ts'

const PROGRAM = `
import { type Assessment, CORE_VERSION, checkPatterns, classifyRisk, maskSecrets } from '@dsh-approvals/risk-core'
import * as registry from '@dsh-approvals/risk-core/registry'

const judge = (toolName: string, command: string): Assessment => classifyRisk({ toolName, arguments: { command } }, ['prod'])

// @ts-expect-error A level is one of three words; this fails to compile if the types are lost.
export const wrong: 'severe' = judge('bash', '').level

export const answer = JSON.stringify({
  bash: judge('bash', 'sh -c "git push -f"').signals,
  encoded: judge('pwsh', 'pwsh -e ${Buffer.from('Stop-Computer', 'utf16le').toString('base64')}').signals,
  denied: judge('bash', 'ls prod').signals,
  harmless: judge('bash', 'ls').level,
  refused: checkPatterns(['(a+)+$']).refused.length,
  masked: maskSecrets('TOKEN=abc ls'),
  version: typeof CORE_VERSION,
  hasRegistry: Object.keys(registry).length > 0,
})
`

const ANSWER = {
  bash: ['git/force-push'],
  encoded: expect.arrayContaining(['system/power']),
  denied: ['policy/deny-pattern'],
  harmless: 'low',
  refused: 1,
  masked: 'TOKEN=*** ls',
  version: 'number',
  hasRegistry: true,
}

const project = mkdtempSync(join(tmpdir(), 'risk-core-user-'))
const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8' })

beforeAll(async () => {
  // Neither Node's types nor the browser's: the library's own must stand alone.
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', lib: ['es2022'], types: [] }
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['main.ts'] }))
  writeFileSync(join(project, 'main.ts'), PROGRAM)
  await pnpm(project, 'add', '--prefer-offline', tarballOf('risk-core'))
})

afterAll(() => rmSync(project, { recursive: true, force: true }))

it('compiles against its types and runs in Node, installed alone', () => {
  node(createRequire(import.meta.url).resolve('typescript/bin/tsc'))
  const printed = node('--input-type=module', '--eval', "console.log((await import('./main.js')).answer)")
  expect(JSON.parse(printed)).toEqual(ANSWER)
})

it('bundles for a browser and gives the same answers there', async () => {
  const outDir = join(project, 'bundle')
  await build({
    config: false,
    silent: true,
    entry: { main: join(project, 'main.ts') },
    tsconfig: join(project, 'tsconfig.json'),
    outDir,
    format: 'iife',
    globalName: 'user',
    platform: 'browser',
    noExternal: [/./],
  })
  const browser = await launchBrowser()
  try {
    const page = await browser.newPage()
    await page.addScriptTag({ content: readFileSync(join(outDir, 'main.global.js'), 'utf8') })
    expect(JSON.parse(await page.evaluate('user.answer'))).toEqual(ANSWER)
  } finally {
    await browser.close()
  }
})
