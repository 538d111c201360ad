import type { Host } from './host.ts'
import { pageUrl } from './routes.ts'

/** Desktop runs the host as Electron's child. Its window outlives being closed, so its page is always there. */
export const isDesktop = (): boolean => process.versions['electron'] !== undefined

/** What to hand to the system to bring DSH up: Desktop's own link, or the page's address, signed in where need be. */
export function windowAddress(host: Host): string | undefined {
  if (isDesktop()) return 'dsh://open'
  const url = pageUrl(host)
  const connection = host.ctx.get('connection') as { authenticatedUrl?(base: string): string } | undefined
  return url && (connection?.authenticatedUrl?.(url) ?? url)
}
