import { execFile, spawn } from 'node:child_process'

/** The program that hands an address to whatever the system opens it with. None of them is a shell. */
export function openerOf(platform: NodeJS.Platform, address: string): [string, string[]] {
  if (platform === 'win32') return ['rundll32.exe', ['url.dll,FileProtocolHandler', address]]
  return [platform === 'darwin' ? 'open' : 'xdg-open', [address]]
}

export function openAddress(address: string, token: string | undefined, onError: (error: unknown) => void): void {
  // With Electron's variable, DSH Desktop would start as Node and never raise its window.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, XDG_ACTIVATION_TOKEN: token }
  spawn(...openerOf(process.platform, address), { env, detached: true, stdio: 'ignore' })
    .on('error', onError)
    .unref()
}

/** On X11, raises the browser window whose front tab has this title, if xdotool is installed. */
export function raiseByTitle(title: string): void {
  if (process.platform !== 'linux' || !process.env['DISPLAY']) return
  // The start of the title holds the count and the session's name, which are changing at this moment.
  const product =
    title
      .split(' — ')
      .at(-1)
      ?.replace(/^\(\d+\) /, '') ?? ''
  if (!/^[\w ]{3,}$/.test(product)) return
  const pattern = `(^|— |[0-9]\\) )${product}( [-—–] |$)`
  execFile('xdotool', ['search', '--limit', '1', '--name', pattern, 'windowactivate'], { timeout: 2000 }, () => {})
}
