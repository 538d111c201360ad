import { service } from './types.ts'
import { safely, type Host } from './host.ts'

/** Desktop runs the host as Electron's child. Its window outlives being closed, so its page is always there. */
export const isDesktop = (): boolean => process.versions['electron'] !== undefined

/** What to hand to the system to bring DSH up: Desktop's own link, or the page's address, signed in where need be. */
export function windowAddress(host: Host): string | undefined {
  if (isDesktop()) return 'dsh://open'
  const address = pageAddress(host)
  // The browser may still have its cookie, so the bare address is worth opening.
  return address && (safely(host, 'signing in to DSH', () => signedIn(host, address)) ?? address)
}

/** The address that DSH gives out. On 0.2 it may have TLS, another host or a proxy's path. */
function pageAddress({ ctx }: Host): string | undefined {
  const app = service(ctx, 'webApp')
  const server = service(ctx, 'webServer')
  if (server?.port === undefined) return undefined
  return new URL(app?.getAdvertisedUrl?.() ?? server.getOrigin?.() ?? `http://127.0.0.1:${server.port}`).href
}

function signedIn({ ctx }: Host, address: string): string | undefined {
  const connection = service(ctx, 'connection')
  if (connection?.authenticatedUrl) return connection.authenticatedUrl(address)
  // During DSH 0.2.2 the login became a plugin, which adds a signed address to this list.
  const entries: { url: string; open?: boolean }[] = []
  ctx.emit(service(ctx, 'webServer'), 'webserver/entry-url', address, entries)
  return entries.find(({ open }) => open)?.url
}
