import { useLayoutEffect, useState } from 'react'
import { causeOf } from '@dsh-approvals/plugin-kit/errors.ts'
import type { Details, Locator } from '../protocol.ts'
import { fetchDetails, isUnserved } from './host-calls.ts'

/** A plugin that reloads has no routes for a moment. */
const UNSERVED_RETRIES_MS = [200, 400, 800]

/** Neither field: the host has not answered yet. */
export interface Fetched {
  details?: Details
  failure?: { cause: string; unserved: boolean }
}

/** What the host knows of a request, and a function that asks again. Details once fetched are never taken away. */
export function useDetails(locator: Locator): [Fetched, () => void] {
  const [fetched, setFetched] = useState<Fetched>({})
  const [round, setRound] = useState(0)
  // Asked before the card's first paint, so that the host works while the browser does.
  useLayoutEffect(() => {
    let current = true
    let timer: ReturnType<typeof setTimeout> | undefined
    const attempt = (retries: number[]) =>
      void fetchDetails(locator).then(
        (details) => current && setFetched({ details }),
        (error: unknown) => {
          if (!current) return
          const failure = { cause: causeOf(error), unserved: isUnserved(error) }
          if (failure.unserved && retries.length > 0) timer = setTimeout(attempt, retries[0], retries.slice(1))
          else setFetched((before) => (before.details ? before : { failure }))
        },
      )
    attempt(UNSERVED_RETRIES_MS)
    return () => {
      current = false
      clearTimeout(timer)
    }
  }, [locator, round])
  return [fetched, () => setRound((before) => before + 1)]
}
