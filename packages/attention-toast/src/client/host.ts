import { api, nudgePush } from '@dsh-approvals/plugin-kit/client'

export const NAME = 'attention-toast'

export const read = <T>(operation: string): Promise<T> => api<T>(`${NAME}/${operation}`)

export async function post<T>(operation: string, body: object = {}): Promise<T> {
  const answer = await api<T>(`${NAME}/${operation}`, body)
  nudgePush()
  return answer
}

/** For word that the host can do without: it treats silence as a failure by itself. */
export const postQuietly = (operation: string, body: object): void => void post(operation, body).catch(() => {})
