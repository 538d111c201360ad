// What people have typed into cards. It is kept with the host, so that every tab and a reloaded page have it.
import { randomUUID } from 'node:crypto'
import type { DraftState, DraftsUpdate, PageDraft, SessionDrafts } from '../protocol.ts'

/** Of the drafts whose requests are over. The oldest go first, and unsent words last of all. */
const MAX_ENDED = 200

interface Draft {
  sessionId: string
  text: string
  typed: boolean
  /** It replaced a request that something was typed for. */
  inherited?: boolean
  ended: boolean
  /** What the model was given with the answer. */
  sent?: string
  dismissed?: boolean
  /** The session's next request replaces this one, under a person who was typing. */
  guardsNext?: boolean
}

/** By `ApprovalRecord.id`. Plain data, so that both card plugins share it and it outlives a reload of either. */
export type Drafts = Map<string, Draft>

const inSession = (drafts: Drafts, sessionId: string) => [...drafts].filter(([, one]) => one.sessionId === sessionId)

const isUnsent = ({ ended, dismissed, sent = '', text }: Draft) => ended && !dismissed && !sent.includes(text.trim())

/** The draft of a waiting request that a card shows. */
export function openDraft(drafts: Drafts, sessionId: string, id: string): DraftState {
  const draft: Draft = drafts.get(id) ?? { sessionId, text: '', typed: false, ended: false }
  drafts.set(id, draft)
  draft.inherited ||= inSession(drafts, sessionId).some(([, one]) => one.guardsNext)
  return { text: draft.text, guarded: draft.typed || draft.inherited }
}

/** The request has its outcome. */
export function endDraft(drafts: Drafts, id: string, sent?: string): void {
  const draft = drafts.get(id)
  if (!draft || draft.ended) return
  for (const [, earlier] of inSession(drafts, draft.sessionId)) earlier.guardsNext = false
  Object.assign(draft, { ended: true, sent, guardsNext: draft.typed })
  if (!draft.typed) drafts.delete(id)
  evict(drafts)
}

/** A request of a later turn replaces nothing, unless the person never got to send their words. */
export function endTurn(drafts: Drafts, sessionId: string): void {
  for (const [, draft] of inSession(drafts, sessionId)) draft.guardsNext &&= isUnsent(draft)
}

/** Takes a page's edits, and says what there is now. `waitingIds` are the session's waiting requests. */
export function updateDrafts(drafts: Drafts, update: DraftsUpdate, waitingIds: string[]): SessionDrafts {
  const { sessionId } = update
  for (const id of waitingIds) openDraft(drafts, sessionId, id)
  // A request can end while no card plugin is loaded.
  for (const [id] of inSession(drafts, sessionId)) if (!waitingIds.includes(id)) endDraft(drafts, id)
  for (const copy of update.drafts) if (copy.typed || copy.text) merge(drafts, sessionId, copy)
  for (const [id, draft] of inSession(drafts, sessionId)) draft.dismissed ||= update.dismissed.includes(id)
  evict(drafts)
  return {
    waiting: Object.fromEntries(waitingIds.map((id) => [id, openDraft(drafts, sessionId, id)])),
    unsent: inSession(drafts, sessionId).flatMap(([id, one]) => (isUnsent(one) ? [{ id, text: one.text }] : [])),
  }
}

function merge(drafts: Drafts, sessionId: string, { id, text, seen }: PageDraft): void {
  // Unknown: its request ended before the first letter arrived, or DSH has restarted.
  const draft = drafts.get(id) ?? { sessionId, text, typed: true, ended: true, guardsNext: true }
  drafts.set(id, draft)
  draft.typed = true
  if (text === seen || text === draft.text) return
  const overwritesAnotherTab = draft.text !== seen && !text.includes(draft.text.trim())
  if (overwritesAnotherTab) drafts.set(randomUUID(), { ...draft, ended: true })
  Object.assign(draft, { text, dismissed: false })
}

function evict(drafts: Drafts): void {
  const ended = [...drafts].filter(([, one]) => one.ended)
  ended.sort(([, a], [, b]) => Number(isUnsent(a)) - Number(isUnsent(b)))
  for (const [id] of ended.slice(0, -MAX_ENDED)) drafts.delete(id)
}
