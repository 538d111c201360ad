import { api } from '@dsh-approvals/plugin-kit/client'
import { causeOf } from '@dsh-approvals/plugin-kit/common'
import { useEffect, useRef, useState } from 'react'

/** Grants expire and periods move on with no change on the host. It also keeps the host watching its folder. */
const REFRESH_MS = 30_000

export interface Live<T> {
  /** The latest answer. It stays while the next is on its way. */
  value?: T
  error?: string
  /** The latest answer is to another address. */
  stale: boolean
}

/**
 * Follows a route, asking again when `revision` changes. One request runs at a time, however busy the host is. A
 * new address is asked after `delayMs`.
 */
export function useLive<T>(path: string, revision: unknown, delayMs = 0): Live<T> {
  const [answer, setAnswer] = useState<{ path?: string; value?: T; error?: string }>({})
  const reload = useRef<() => void>()
  useEffect(() => reload.current?.(), [revision])
  useEffect(() => {
    const left = new AbortController()
    let wanted = 0
    async function load(): Promise<void> {
      if (++wanted > 1) return
      while (wanted > 0) {
        const covered = wanted
        const next = await api<T>(`approval-ledger/${path}`, undefined, left.signal).then(
          (value) => ({ value, path, error: undefined }),
          (error: unknown) => ({ error: causeOf(error) }),
        )
        if (left.signal.aborted) return
        setAnswer((last) => ({ ...last, ...next }))
        wanted -= covered
      }
    }
    const timer = setInterval((reload.current = () => void load()), REFRESH_MS)
    const start = setTimeout(reload.current, delayMs)
    return () => {
      left.abort()
      clearTimeout(start)
      clearInterval(timer)
    }
  }, [path])
  return { value: answer.value, error: answer.error, stale: answer.path !== path }
}
