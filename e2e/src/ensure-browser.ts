import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { findBrowser } from './browser.ts'
import { canInstallDebian, installDebian } from './debian.ts'

/** Finds a browser for the tests, or installs one and says so. Without one they fail; they are never skipped. */
export function setup(): void {
  if (!findBrowser()) {
    if (canInstallDebian()) installDebian('chromium', 'fonts-wqy-microhei')
    else {
      console.log("No Chrome, Chromium or Edge was found. Installing Playwright's Chromium.")
      const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'))
      execFileSync(process.execPath, [join(playwright, 'cli.js'), 'install', 'chromium'], { stdio: 'inherit' })
    }
  }
  const browser = findBrowser()
  if (!browser) throw new Error('No browser could be found or installed. Set BROWSER_BIN to Chrome, Chromium or Edge.')
  console.log(`Browser: ${browser}`)
}
