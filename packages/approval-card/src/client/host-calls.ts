import { api, ApiError } from '@dsh-approvals/plugin-kit/client/api.ts'
import type { Details, Locator, Reply } from '../protocol.ts'
import { cardPlugins } from './page.ts'

/** The host answers from memory. Past this, the card says that it did not. */
const TIMEOUT_MS = 8000

/** No card plugin is loaded on the host. */
export const isUnserved = (error: unknown): boolean => error instanceof ApiError && error.status === 404

/** Each card plugin serves every operation, so the first that is loaded on the host will do. */
async function post<T>(operation: string, body: object): Promise<T> {
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  let failure: unknown = new ApiError(404, 'Not Found')
  for (const { name } of cardPlugins()) {
    try {
      return await api<T>(`${name}/card/${operation}`, body, signal)
    } catch (error) {
      if (!isUnserved(error)) throw error
      failure = error
    }
  }
  throw failure
}

export const fetchDetails = (locator: Locator) => post<Details>('details', locator)
export const handOver = (locator: Locator, reply: Reply) => post<unknown>('reply', { ...locator, ...reply })
export const declineGrant = (locator: Locator) => post<unknown>('decline', locator)
