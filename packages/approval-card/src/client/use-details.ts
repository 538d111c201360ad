import { useLayoutEffect, useState } from 'react'
import type { Details, Locator } from '../protocol.ts'
import { fetchDetails } from './host-calls.ts'

/** A plugin that reloads has no routes for a moment. */
const RETRY_MS = 300

/** No try starts later than this. It also keeps the second half of a double click off DSH's own card. */
const GIVE_UP_MS = 1200

/** What the host knows of a request: nothing while it is being asked, and `failed` once that is given up. */
export function useDetails(locator: Locator): Details | 'failed' | undefined {
  const [details, setDetails] = useState<Details | 'failed'>()
  // Asked before the card's first paint, so that the host works while the browser does.
  useLayoutEffect(() => {
    const startedAt = performance.now()
    let current = true
    let timer: ReturnType<typeof setTimeout> | undefined
    function attempt(): void {
      fetchDetails(locator).then(
        (fetched) => current && setDetails(fetched),
        () => {
          if (!current) return
          if (performance.now() - startedAt < GIVE_UP_MS) timer = setTimeout(attempt, RETRY_MS)
          else setDetails('failed')
        },
      )
    }
    attempt()
    return () => {
      current = false
      clearTimeout(timer)
    }
  }, [locator])
  return details
}
