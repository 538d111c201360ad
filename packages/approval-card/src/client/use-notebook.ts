import { useEffect, useSyncExternalStore } from 'react'
import type { PageDraft } from '../protocol.ts'
import { exchangeDrafts } from './host-calls.ts'
import { Notebook, type Ports } from './notebook.ts'

/** How often a page in view asks what other tabs and browsers have typed, while a request or unsent text is there. */
const SYNC_MS = 1000

const notebooks = new Map<string, { notebook: Notebook; users: number; stop?: () => void }>()

/** A browser may refuse storage. The host still has the draft then. */
const backupFor = (key: string): Ports['backup'] => ({
  read() {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? '[]') as PageDraft[]
    } catch {
      return []
    }
  },
  write(drafts) {
    try {
      if (drafts.length > 0) sessionStorage.setItem(key, JSON.stringify(drafts))
      else sessionStorage.removeItem(key)
    } catch {}
  },
})

function entryOf(sessionId: string) {
  const backup = backupFor(`dsh-approvals.card.drafts.${sessionId}`)
  const entry = notebooks.get(sessionId) ?? {
    notebook: new Notebook(sessionId, { exchange: exchangeDrafts, backup }),
    users: 0,
  }
  notebooks.set(sessionId, entry)
  return entry
}

function keepInStep(notebook: Notebook): () => void {
  function sync(): void {
    if (notebook.isInUse && !document.hidden) void notebook.sync()
  }
  const timer = setInterval(sync, SYNC_MS)
  document.addEventListener('visibilitychange', sync)
  void notebook.sync()
  return () => {
    clearInterval(timer)
    document.removeEventListener('visibilitychange', sync)
  }
}

/** A session's drafts, kept in step with the host. The component renders again when they change. */
export function useNotebook(sessionId: string): Notebook {
  const entry = entryOf(sessionId)
  useSyncExternalStore(entry.notebook.subscribe, entry.notebook.revision)
  useEffect(() => {
    if (entry.users++ === 0) entry.stop = keepInStep(entry.notebook)
    return () => {
      if (--entry.users === 0) entry.stop?.()
    }
  }, [entry])
  return entry.notebook
}
