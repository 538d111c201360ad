/** The host answered with an error. 404 means that the plugin is not loaded there. */
export class ApiError extends Error {
  readonly status: number
  constructor(status: number, detail: string) {
    super(`HTTP ${status}: ${detail}`)
    this.status = status
  }
}

/**
 * Calls `/api/<path>`: a GET, or a POST when there is a body. The address is relative to the document,
 * because DSH may sit under a sub-path and Desktop's page is not served over HTTP.
 */
export async function send(path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
  const response = await fetch(`api/${path}`, { ...post, signal })
  if (response.ok) return response
  const { error } = (await response.json().catch(() => ({}))) as { error?: string }
  throw new ApiError(response.status, error ?? response.statusText)
}

/** `send`, for an answer in JSON. */
export const api = async <T>(path: string, body?: object, signal?: AbortSignal): Promise<T> =>
  (await (await send(path, body, signal)).json()) as T
