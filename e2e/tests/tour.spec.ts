import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { launchBrowser, screenshot } from '../src/browser.ts'
import { REPO } from '../src/tarballs.ts'
import { until } from '../src/until.ts'

test('a new user answers the tour at each risk level and finds it in the ledger, and Ctrl-C leaves nothing', async () => {
  // Without the developer's desktop, which the tour would otherwise notify.
  const { DBUS_SESSION_BUS_ADDRESS: _bus, XDG_RUNTIME_DIR: _runtime, DISPLAY: _display, ...env } = process.env
  const tour = spawn(process.execPath, [join(REPO, 'e2e', 'src', 'tour', 'main.ts')], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(() => void tour.kill())
  let printed = ''
  tour.stdout.setEncoding('utf8').on('data', (text) => (printed += text))
  const [, url, file] = await until('the address', () => /DSH: +(\S+)[^]*File: +(.+)\n/.exec(printed), 170_000)

  const browser = await launchBrowser()
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1280, height: 800 } })
  await page.goto(url)
  await page.getByText('Approval tour').first().click()
  const card = (risk: string) => page.locator(`[data-approval-key][data-risk="${risk}"]`)
  await card('low').getByRole('button', { name: 'Allow once' }).click()
  await card('medium').getByRole('textbox').fill('Call it NOTES.md,\n\nand keep it short.')
  await card('medium').getByRole('button', { name: 'Reject with note' }).click()
  await card('high').getByRole('textbox').fill('That is more than listing files.')
  await screenshot(page, 'tour')
  await card('high').getByRole('button', { name: 'Reject', exact: true }).click()
  await page.getByText('That was the tour').waitFor()
  expect(await page.getByText(/^I read in (a tool result|your message)/).count()).toBe(2)
  expect(await page.locator('code', { hasText: 'NOTES.md' }).textContent()).toContain('and keep it short.')

  expect(
    readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { risk: 'low', command: 'ls -la', outcome: 'allowed-once', result: { status: 'succeeded' } },
    { risk: 'medium', tool: 'write', outcome: 'rejected', feedback: { channel: 'note' } },
    { risk: 'high', command: 'ls build && rm -rf build', outcome: 'rejected', result: { status: 'not-run' } },
  ])

  await page.locator('[data-composer-seat] textarea').fill('Again')
  await page.keyboard.press('Enter')
  for (const risk of ['low', 'medium', 'high'])
    await card(risk).getByRole('button', { name: 'Reject', exact: true }).click()
  await page.getByText('That was the tour').nth(1).waitFor()
  expect(await page.getByText(/^I read in (a tool result|your message)/).count()).toBe(2)

  await page.goto(`${url}/approval-ledger`)
  await page.getByText('ls build && rm -rf build').first().waitFor()

  tour.kill('SIGINT')
  expect(await once(tour, 'exit')).toEqual([0, null])
  await expect(fetch(url)).rejects.toThrow()
  expect(existsSync(join(file, '..', '..', '..'))).toBe(false)
})
