import { useState, useSyncExternalStore } from 'react'
import type { Details, Locator } from '../protocol.ts'
import { fetchDetails } from './host-calls.ts'

/** A plugin that reloads has no routes for a moment. */
const RETRY_MS = 300

/** No try starts later than this. It also keeps the second half of a double click off DSH's own card. */
const GIVE_UP_MS = 1200

type Fetched = Details | 'failed' | undefined

/** An outside store, because React draws its changes at once, where a change of state may wait a frame. */
function startFetching(locator: Locator) {
  const startedAt = performance.now()
  let fetched: Fetched
  let listener: (() => void) | undefined
  function finish(result: Fetched): void {
    fetched = result
    listener?.()
  }
  function attempt(): void {
    fetchDetails(locator).then(finish, () => {
      if (performance.now() - startedAt < GIVE_UP_MS) setTimeout(attempt, RETRY_MS)
      else finish('failed')
    })
  }
  attempt()
  return {
    read: () => fetched,
    subscribe: (onChange: () => void) => {
      listener = onChange
      return () => (listener = undefined)
    },
  }
}

/** What the host knows of a request: nothing while it is being asked, and `failed` once that is given up. */
export function useDetails(locator: Locator): Fetched {
  // Asked while the card is first drawn, so that the host works while the browser does.
  const [{ subscribe, read }] = useState(() => startFetching(locator))
  return useSyncExternalStore(subscribe, read)
}
