import { createStore } from '@dsh-approvals/plugin-kit/client'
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
  const fetched = createStore<Fetched>(undefined)
  function attempt(): void {
    fetchDetails(locator).then(fetched.set, () => {
      if (performance.now() - startedAt < GIVE_UP_MS) setTimeout(attempt, RETRY_MS)
      else fetched.set('failed')
    })
  }
  attempt()
  return fetched
}

/** What the host knows of a request: nothing while it is being asked, and `failed` once that is given up. */
export function useDetails(locator: Locator): Fetched {
  // Asked while the card is first drawn, so that the host works while the browser does.
  const [fetched] = useState(() => startFetching(locator))
  return useSyncExternalStore(fetched.subscribe, fetched.get)
}
