// Who may use a route of ours that DSH's `/api/` does not guard.
import type { IncomingMessage } from 'node:http'
import { service, type Context, type Services } from '../dsh/types.ts'
import { isSameOriginLoopback } from './http.ts'

/** The status to refuse a request with, or nothing for one from the owner. */
export type OwnerCheck = (request: IncomingMessage) => number | undefined

/** This DSH's way to tell its owner. There is none where it has a login that we cannot ask. */
export function ownerCheckOf(ctx: Context): OwnerCheck | undefined {
  const connection = service(ctx, 'connection')
  if (connection?.admit || connection?.requestRejection) return (request) => askLogin(connection, request)
  if (connection?.fetch) return undefined
  return ({ headers }) => (isSameOriginLoopback(headers) ? undefined : 403)
}

function askLogin(connection: Services['connection'], request: IncomingMessage): number | undefined {
  const { rejection, peer } = connection.admit?.(request) ?? {}
  if (rejection !== undefined) return rejection
  if (peer?.principal) return peer.principal.kind === 'owner' ? undefined : 403
  // Before DSH had guests its peers had no principal, and whoever was signed in was the owner.
  if (connection.requestRejection) return connection.requestRejection(request)
  throw new Error('connection.admit does not say whether a request is from the owner')
}
