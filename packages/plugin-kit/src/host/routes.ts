import type { IncomingMessage, ServerResponse } from 'node:http'
import { causeOf } from '../errors.ts'
import { service, type Context, type Dispose } from './dsh.ts'
import type { Host } from './host.ts'
import { bridge, failure, HttpError, isSameOriginLoopback } from './http.ts'

export type Operation = (request: Request) => Response | Promise<Response>
export type Operations = Partial<Record<'GET' | 'POST', Operation>>

/** Serves an exact path under `/api/`: behind DSH's login where there is one, and otherwise behind our own fence. */
export function addRoute(host: Host, path: string, operations: Operations): void {
  const respond = responder(host, operations)
  whenServed(host, path, ['connection'], (ctx) => {
    const fetchRoutes = service(ctx, 'connection')?.fetch
    if (!fetchRoutes?.register) return mountOnServer(host, ctx, { kind: 'exact', path }, respond)
    return fetchRoutes.register({ path, methods: Object.keys(operations), requestBody: 'buffered', fetch: respond })
  })
}

/** Serves a path outside `/api/`, and everything under it, behind the same guard. */
export function addPages(host: Host, path: string, operations: Operations): void {
  whenServed(host, path, ['connection', 'webServer'], (ctx) =>
    mountOnServer(host, ctx, { kind: 'prefix', path }, responder(host, operations)),
  )
}

/** The address of DSH's page on this machine, if it serves one. */
export function pageUrl(host: Host): string | undefined {
  const port = service(host.ctx, 'webServer')?.port
  return port === undefined ? undefined : `http://127.0.0.1:${port}/`
}

/** Mounts last, so that a clash with an older plugin is ours to catch and cannot stop DSH from starting. */
function whenServed(host: Host, path: string, services: string[], mount: (ctx: Context) => Dispose): void {
  host.whenLoaded(path, () =>
    host.ctx.inject(services, (ctx) => {
      try {
        ctx.effect(() => mount(ctx))
      } catch (error) {
        host.fail(path, error)
      }
    }),
  )
}

function mountOnServer(
  host: Host,
  ctx: Context,
  route: object,
  respond: (request: Request) => Promise<Response>,
): Dispose {
  const server = service(ctx, 'webServer')
  if (!server) throw new Error('this DSH has neither connection.fetch nor webServer')
  return server.register({
    ...route,
    async handler(incoming: IncomingMessage, outgoing: ServerResponse) {
      try {
        const refusal = refusalOf(ctx, incoming)
        if (refusal === undefined) return await bridge(incoming, outgoing, respond)
        outgoing.writeHead(refusal, { 'content-type': 'application/json', 'cache-control': 'no-store' })
        outgoing.end(JSON.stringify({ ok: false, error: refusal === 401 ? 'sign in to DSH first' : 'forbidden' }))
      } catch (error) {
        host.fail('serving a request', error)
        outgoing.destroy()
      }
    },
  })
}

function refusalOf(ctx: Context, incoming: IncomingMessage): number | undefined {
  const connection = service(ctx, 'connection')
  if (connection?.requestRejection) return connection.requestRejection(incoming)
  // A DSH with `connection.fetch` has a login, which our fence would bypass.
  return !connection?.fetch && isSameOriginLoopback(incoming.headers) ? undefined : 403
}

function responder(host: Host, operations: Operations): (request: Request) => Promise<Response> {
  async function run(request: Request): Promise<Response> {
    const operation = operations[request.method as keyof Operations]
    if (!operation) return failure(405, 'method not allowed')
    // A form on another site cannot send this content type.
    if (request.method === 'POST' && !/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
      return failure(415, 'content type must be application/json')
    }
    try {
      return await operation(request)
    } catch (error) {
      if (error instanceof HttpError) return failure(error.status, error.message)
      if (!request.signal.aborted) host.fail(new URL(request.url).pathname, error)
      return failure(500, causeOf(error))
    }
  }
  return async (request) => {
    const response = await run(request)
    response.headers.set('cache-control', 'no-store')
    response.headers.set('x-content-type-options', 'nosniff')
    return response
  }
}
