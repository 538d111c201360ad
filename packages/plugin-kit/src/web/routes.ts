import type { IncomingMessage, ServerResponse } from 'node:http'
import { causeOf } from '../common/errors.ts'
import type { Feature } from '../common/status.ts'
import { ownerCheckOf } from './admission.ts'
import { service, type Context, type Dispose } from '../dsh/types.ts'
import type { Host } from '../dsh/host.ts'
import { bridge, failure, HttpError } from './http.ts'

export type Operation = (request: Request) => Response | Promise<Response>
export type Operations = Partial<Record<'GET' | 'POST', Operation>>

const REFUSALS: Record<number, string> = { 401: 'sign in to DSH first', 503: "DSH's login could not be checked" }

/** Serves an exact path under `/api/`: behind DSH's login where there is one, and otherwise behind our own fence. */
export function addRoute(host: Host, path: string, operations: Operations): void {
  const respond = responder(host, operations)
  whenServed(host, path, ['connection'], (ctx) => {
    const fetchRoutes = service(ctx, 'connection')?.fetch
    if (!fetchRoutes?.register) return mountOnServer(host, ctx, { kind: 'exact', path }, respond)
    return fetchRoutes.register({ path, methods: Object.keys(operations), requestBody: 'buffered', fetch: respond })
  })
}

/** The paths that each plugin serves pages at, and whether they are mounted now. */
const pages = new WeakMap<Host, Map<string, boolean>>()

/** Serves a path outside `/api/`, and everything under it, to the owner alone. */
export function addPages(host: Host, path: string, operations: Operations): void {
  const mounted = pages.get(host) ?? new Map<string, boolean>()
  pages.set(host, mounted.set(path, false))
  whenServed(host, path, ['connection', 'webServer'], (ctx) => {
    const unmount = mountOnServer(host, ctx, { kind: 'prefix', path }, responder(host, operations))
    mounted.set(path, true)
    return () => {
      mounted.set(path, false)
      return unmount()
    }
  })
}

/** The self-check of a plugin's pages: each is found only if it is mounted and its owner can be let in. */
export const pageFeatures = (host: Host): Feature[] =>
  Array.from(pages.get(host) ?? [], ([path, mounted]) => ({
    id: path,
    state: mounted && ownerCheckOf(host.ctx) ? 'found' : 'missing',
    label: { en: 'Standalone page', zh: '独立页面' },
    impact: { en: `${path} cannot be opened. Use Settings instead.`, zh: `无法打开 ${path}，请改用设置页。` },
  }))

/** Whether `addRoute` has anywhere to serve the owner from. */
export const canServeRoutes = ({ ctx }: Host): boolean => {
  const connection = service(ctx, 'connection')
  return Boolean(connection?.fetch?.register ?? (connection && service(ctx, 'webServer') && ownerCheckOf(ctx)))
}

/** Mounts last, so that a clash with an older plugin is ours to catch and cannot stop DSH from starting. */
function whenServed(host: Host, path: string, services: string[], mount: (ctx: Context) => Dispose): void {
  host.whenLoaded(path, () =>
    host.ctx.inject(services, (ctx) => {
      try {
        ctx.effect(() => mount(ctx))
      } catch (error) {
        host.broke(path, error)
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
        const check = ownerCheckOf(ctx)
        const refusal = check ? check(incoming) : 503
        if (refusal === undefined) return await bridge(incoming, outgoing, respond)
        outgoing.writeHead(refusal, { 'content-type': 'application/json', 'cache-control': 'no-store' })
        outgoing.end(JSON.stringify({ ok: false, error: REFUSALS[refusal] ?? 'forbidden' }))
      } catch (error) {
        host.fail('serving a request', error)
        outgoing.destroy()
      }
    },
  })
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
