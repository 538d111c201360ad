import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { screenshot } from '../src/browser.ts'
import { Host } from '../src/host.ts'
import { configureLedger, rowFor } from '../src/ledger.ts'
import { bash, call, escalate } from '../src/model.ts'
import { asking, Desk } from './card-support.ts'

let host: Host
let desk: Desk
beforeAll(async () => {
  host = await Host.start({ plugins: ['approval-note-card', 'why-reject-me', 'approval-ledger'] })
  desk = await Desk.open(host)
})
afterEach(() => desk.reset())
afterAll(() => host?.stop())

const text = (selector: string, on = desk) => on.root.locator(selector).allTextContents()
const inView = async (on: Desk, name: string) => {
  const box = (await on.button(name).boundingBox())!
  const { width, height } = on.page.viewportSize()!
  const card = (await on.root.locator('.dac-card').boundingBox())!
  const [right, bottom] = [Math.min(width, card.x + card.width), Math.min(height, card.y + card.height)]
  return box.x >= 0 && box.y >= 0 && box.x + box.width <= right && box.y + box.height <= bottom
}

// The scratch workspace is no repository and has no package, so this would do nothing if it ran.
const RISKY = 'rm -rf dist && git push --force origin main'

test('shows the command, its directory, the access, the justification and the risk that the ledger records', async () => {
  const risky = bash(RISKY, { ...escalate('Sync the release branch'), workdir: 'app' })
  await desk.ask(risky)
  expect(await text('.dac-subject')).toEqual([RISKY])
  expect(await text('dt')).toEqual(['Directory', 'Access', 'Model says'])
  expect(await text('dd')).toEqual([
    join(host.scratch.workspace, 'app'),
    'No sandbox: it can change anything that you can',
    'Sync the release branch',
  ])
  expect(await text('mark[data-level="high"]')).toEqual(['rm -rf dist', 'git push --force origin main'])
  expect(await desk.root.getAttribute('data-approval-key')).toBe(`a:${(await host.api.asked(desk.session)).rpcId}`)
  const [level, sentences] = [await text('.dac-level'), await text('.dac-findings li')]
  await desk.answer('Reject')

  const row = await rowFor(host, risky)
  expect([level, row.risk]).toEqual([['High risk'], 'high'])
  expect(sentences.map((one) => one.replace(/^\w+ risk: /, '')).sort()).toEqual(
    row.findings.map(({ message }) => message.en).sort(),
  )
  await desk.end()
})

test('names itself and its controls for a screen reader, and is walked by Tab', async () => {
  await desk.ask(asking())
  await desk.page.getByRole('group', { name: 'Waiting for approval Medium risk' }).focus()
  const stops = []
  for (let step = 0; step < 6; step++) {
    await desk.page.keyboard.press('Tab')
    stops.push(await desk.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent))
  }
  expect(stops).toEqual([
    'Approval details',
    'What will run or change',
    'Rejection reason (optional)',
    'Reject and stop',
    'Reject',
    'Allow once',
  ])
})

test('shows the path and the diff of a new file, an overwritten file and an edit', async () => {
  const lines = Array.from({ length: 40 }, (_, index) => `line ${index + 1}\n`).join('')
  writeFileSync(join(host.scratch.workspace, 'notes.txt'), lines)
  const write = (file_path: string, content: string) => call('write', { file_path, content, ...escalate() })
  const edit = call('edit', { file_path: 'notes.txt', old_string: 'a\nb', new_string: 'a\nc', ...escalate() })
  await desk.ask(write('new.txt', 'one\ntwo\n'), write('notes.txt', lines.replace('line 20', 'changed')), edit)
  const shown = async (heading: string) => {
    await desk.ready(heading)
    const parts = [await text('.dac-subject'), await text('del'), await text('ins')].flat()
    await desk.answer('Reject')
    return parts
  }
  expect(await shown('Create this file?')).toEqual(['new.txt', '+ one\n+ two'])
  expect(await shown('Overwrite this file?')).toEqual(['notes.txt', '- line 20', '+ changed'])
  expect(await shown('Edit this file?')).toEqual(['notes.txt', '- b', '+ c'])
  await desk.end()
})

test('spells out invisible and direction-changing characters, and keeps markup as text', async () => {
  await desk.ask(bash('echo "<img src=x>\u202Etxt.exe\u200B"\r', escalate('safe\u2066 <b>really</b>')))
  expect(await text('.dac-subject')).toEqual(['echo "<img src=x>U+202Etxt.exeU+200B"CR'])
  expect(await text('q')).toEqual(['safeU+2066 <b>really</b>'])
  expect(await desk.root.locator('img, b').count()).toBe(0)
  await screenshot(desk.root, 'card-hidden-characters')
})

test('scrolls a long command to its dangerous line, and keeps the buttons in view in any window', async () => {
  const command = `${`echo ${'harmless '.repeat(12)}\n`.repeat(300)}rm -rf dist${'\necho done'.repeat(100)}`
  await desk.ask(bash(command, escalate('a long story '.repeat(40))))
  expect(await text('.dac-subject')).toEqual([command])
  const [box, mark] = await Promise.all(['.dac-content', 'mark'].map((one) => desk.root.locator(one).boundingBox()))
  await screenshot(desk.root, 'card-long')
  expect([mark.y > box.y, mark.y + mark.height < box.y + box.height]).toEqual([true, true])

  await desk.field.fill('a long reason\n'.repeat(30))
  for (const [width, height] of [
    [360, 640],
    [740, 360],
    [1280, 800],
  ]) {
    await desk.page.setViewportSize({ width, height })
    for (const name of await desk.buttons()) await expect.poll(() => inView(desk, name)).toBe(true)
    await screenshot(desk.page, `card-long-${width}`)
  }
})

test.each([
  ['en', 'light'],
  ['en', 'dark'],
  ['zh', 'light'],
  ['zh', 'dark'],
] as const)('speaks %s in the %s theme, down to phone width', async (language, colorScheme) => {
  const pick = <T>(en: T, zh: T) => (language === 'en' ? en : zh)
  await configureLedger(host, { sessionGrants: { enabled: true } })
  const own = await Desk.open(host, { locale: pick('en-US', 'zh-CN'), colorScheme, deviceScaleFactor: 1.5 })
  const edit = {
    file_path: 'deploy/config.yml',
    old_string: 'server:\n  port: 8080\n  debug: true',
    new_string: 'server:\n  port: 443\n  tls: required\n  debug: true',
    ...escalate(pick('Serve over HTTPS', '改用 HTTPS 提供服务')),
  }
  await own.ask(
    bash(RISKY, escalate(pick('Just syncing the release branch', '只是同步一下发布分支'))),
    call('edit', edit),
  )
  const buttons = pick(
    ['Reject and stop', 'Reject', 'Reject with note', 'Allow once'],
    ['拒绝并停止', '拒绝', '拒绝并说明', '允许一次'],
  )
  expect(await own.buttons()).toEqual(buttons)
  expect(await text('.dac-level', own)).toEqual([pick('High risk', '高风险')])
  const background = await own.root.locator('.dac-card').evaluate((card) => getComputedStyle(card).backgroundColor)
  expect(background === 'rgb(255, 255, 255)').toBe(colorScheme === 'light')

  await own.field.fill(pick('Push to a new branch and open a pull request.', '推到新分支，再提一个合并请求。'))
  await screenshot(own.page, `card-page-${language}-${colorScheme}`)
  await screenshot(own.root.locator('.dac-card'), `card-command-${language}-${colorScheme}`)
  await own.page.setViewportSize({ width: 375, height: 720 })
  for (const name of buttons) await expect.poll(() => inView(own, name)).toBe(true)
  await screenshot(own.page, `card-phone-${language}-${colorScheme}`)
  await own.page.setViewportSize({ width: 1280, height: 800 })

  await own.answer(buttons[colorScheme === 'light' ? 1 : 2])
  await own.ready('deploy/config.yml')
  await own.page.setViewportSize({ width: 640, height: 320 })
  for (const name of buttons) await expect.poll(() => inView(own, name)).toBe(true)
  await own.page.setViewportSize({ width: 1280, height: 800 })
  await own.page.mouse.move(0, 0)
  await screenshot(own.root.locator('.dac-card'), `card-edit-${language}-${colorScheme}`)
  await own.answer(buttons[1])
  await own.end()
  const prefixes = pick(
    ['[Approval request rejected] Reason: Push', '[rejection note] Push'],
    ['【审批请求已拒绝】原因：推', '[拒绝说明] 推'],
  )
  expect(prefixes.map((prefix) => own.heard(prefix).length)).toEqual(colorScheme === 'light' ? [1, 0] : [0, 1])
  await own.close()
  expect(host.pageErrors).toEqual([])
})
