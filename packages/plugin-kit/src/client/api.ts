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
export async function api<T>(path: string, body?: object, signal?: AbortSignal): Promise<T> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
  const response = await fetch(`api/${path}`, { ...post, signal })
  if (response.ok) return (await response.json()) as T
  const { error } = (await response.json().catch(() => ({}))) as { error?: string }
  throw new ApiError(response.status, error ?? response.statusText)
}
