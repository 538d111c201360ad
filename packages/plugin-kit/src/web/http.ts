import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http'
import { Readable, Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { ReadableStream as NodeWebStream } from 'node:stream/web'
import type * as z from 'zod/mini'

/** Far above any note, reason or settings object. */
const MAX_BODY_BYTES = 256 * 1024

/** Thrown by an operation to answer with a status other than 500. */
export class HttpError extends Error {
  readonly status: number
  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

export const failure = (status: number, error: string): Response => Response.json({ ok: false, error }, { status })

/** The JSON body of a request, refused past the size limit. */
export async function readJson(request: Request): Promise<unknown> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length
    if (size > MAX_BODY_BYTES) throw new HttpError(413, `the body is larger than ${MAX_BODY_BYTES} bytes`)
    chunks.push(chunk)
  }
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)))
  } catch {
    throw new HttpError(400, 'invalid JSON body')
  }
}

/** The JSON body of a request, refused with the name of the first field that does not fit. */
export async function readBody<T>(request: Request, shape: z.ZodMiniType<T>): Promise<T> {
  const body = shape.safeParse(await readJson(request))
  if (!body.success) throw new HttpError(400, `invalid ${body.error.issues[0]?.path.join('.') || 'body'}`)
  return body.data
}

/** Our fence for a DSH without a login: a loopback Host against DNS rebinding, and no request from another origin. */
export function isSameOriginLoopback(headers: IncomingHttpHeaders): boolean {
  const target = URL.parse(`http://${headers.host}`)
  if (!target || !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(target.hostname)) return false
  if (headers['sec-fetch-site'] === 'cross-site') return false
  return headers.origin === undefined || URL.parse(headers.origin)?.host === target.host
}

/** Serves a Node request with a `Request -> Response` function. The request's signal aborts when the client leaves. */
export async function bridge(
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  respond: (request: Request) => Promise<Response>,
): Promise<void> {
  const gone = new AbortController()
  outgoing.once('close', () => gone.abort())
  const response = await respond(
    new Request(new URL(incoming.url ?? '/', `http://${incoming.headers.host}`), {
      method: incoming.method,
      headers: Object.entries(incoming.headers).map(([name, value]): [string, string] => [name, String(value)]),
      signal: gone.signal,
      ...(incoming.method === 'POST' && { body: Readable.toWeb(incoming) as ReadableStream, duplex: 'half' }),
    }),
  )
  outgoing.writeHead(response.status, Object.fromEntries(response.headers))
  if (!response.body) return void outgoing.end()
  // A failure destroys the response, which is all that can be said to the client after the headers.
  await pipeline(Readable.fromWeb(response.body as NodeWebStream), sinkOf(outgoing), { signal: gone.signal }).catch(
    () => outgoing.destroy(),
  )
}

const singleUse = new WeakSet<ArrayBufferLike>()

/**
 * Marks a chunk of a response whose whole buffer may be freed once it is sent. Left to the collector, the chunks of a
 * long download pile up to 64 MB first.
 */
export function freeWhenSent(chunk: Uint8Array): Uint8Array {
  singleUse.add(chunk.buffer)
  return chunk
}

const sinkOf = (outgoing: ServerResponse) =>
  new Writable({
    write(chunk: Buffer<ArrayBuffer>, _, done) {
      outgoing.write(chunk, (error) => {
        if (!error && singleUse.delete(chunk.buffer)) chunk.buffer.transfer(0)
        done(error)
      })
    },
    final: (done) => void outgoing.end(done),
  })
