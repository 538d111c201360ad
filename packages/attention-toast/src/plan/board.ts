// What is announced, as a pure function of events, the settings, the tabs and the time.
import type { Tab } from '../protocol.ts'
import type { Kind, Settings } from '../settings/settings.ts'
import type { Notice } from './notices.ts'
import { isInView, isSideline, isWait, isWanted } from './rules.ts'

export const SUMMARY_MS = 120_000
/** Notices of one kind that come this close together share a toast. */
export const BURST_MS = 2000
/** Moving from one DSH tab to another also takes the focus away, for less than this. */
export const LEFT_MS = 1000
/** Toasts that wait for nothing stay in the system's list. Past this many the oldest is withdrawn. */
const MAX_PASSING = 20
const MAX_NOTICES = 200

export interface Toast {
  key: string
  kind: Kind
  notices: Notice[]
  /** When its last notice came. */
  at: number
  reminder?: boolean
  /** A sample, to show where the person is or as if they were away. */
  preview?: 'here' | 'away'
}

interface Wait {
  notice: Notice
  since: number
  stage: 'new' | 'seen' | 'announced'
  reminded?: boolean
  /** When the person stopped looking at a request that they had seen. */
  leftAt?: number
}

export interface Board {
  serial: number
  toasts: Toast[]
  waits: Wait[]
  busy: string[]
  /** Completions that wait for their subagents. */
  held: Notice[]
  /** Completions that wait for the summary. */
  pool: Notice[]
  pooledAt?: number
}

export const EMPTY: Board = { serial: 0, toasts: [], waits: [], busy: [], held: [], pool: [] }

export type BoardEvent =
  /** Every approval and question that waits now. */
  | { type: 'waits'; notices: Notice[] }
  | { type: 'busy' | 'rest'; sessionId: string }
  /** There is no notice for a turn that the person stopped. */
  | { type: 'turn-end'; sessionId: string; notice?: Notice }
  | { type: 'blocked'; notice: Notice }
  | { type: 'preview'; where: 'here' | 'away'; notices: Notice[] }
  /** Clicked, dismissed or timed out. */
  | { type: 'closed'; key: string }
  /** The settings, the tabs or the time have changed. */
  | { type: 'look' }

export interface Scene {
  settings: Settings
  tabs: Tab[]
  now: number
}

export const isSticky = ({ preview, notices }: Toast): boolean => !preview && notices.some(isWait)

export function step(before: Board, event: BoardEvent, scene: Scene): Board {
  const board = { ...before, waits: before.waits.map((wait) => ({ ...wait })) }
  apply(board, event, scene)
  for (const wait of board.waits) advance(board, wait, scene)
  summarise(board, scene)
  keepNotices(board, (notice, toast) => toast.preview !== undefined || isWanted(notice, scene.settings))
  const surplus = board.toasts.filter((toast) => !isSticky(toast)).slice(0, -MAX_PASSING)
  return { ...board, toasts: board.toasts.filter((toast) => !surplus.includes(toast)) }
}

/** When `step` next has something to do without an event. */
export function dueAt({ waits, pooledAt }: Board, settings: Settings): number | undefined {
  const times = waits
    .filter(({ notice }) => isWanted(notice, settings))
    .flatMap((wait) => [remindAt(wait, settings), (wait.leftAt ?? Infinity) + LEFT_MS])
  const first = Math.min((pooledAt ?? Infinity) + SUMMARY_MS, ...times)
  return first === Infinity ? undefined : first
}

/** The board after a reload: what waits is kept, and who is busy is learnt afresh. */
export const reloaded = (board: Board): Board => ({ ...board, busy: [], toasts: board.toasts.filter(isSticky) })

function apply(board: Board, event: BoardEvent, scene: Scene): void {
  const others = (notices: Notice[]) =>
    notices.filter(({ sessionId }) => !('sessionId' in event) || sessionId !== event.sessionId)
  switch (event.type) {
    case 'waits': {
      const known = new Map(board.waits.map((wait) => [wait.notice.id, wait]))
      const waiting = new Set(event.notices.map(({ id }) => id))
      board.waits = event.notices.map((notice) => known.get(notice.id) ?? { notice, since: scene.now, stage: 'new' })
      return keepNotices(board, (notice, toast) => !isSticky(toast) || waiting.has(notice.id))
    }
    case 'busy':
      board.busy = [...board.busy, event.sessionId]
      board.pool = others(board.pool)
      return
    case 'turn-end':
      board.held = others(board.held)
      if (event.notice?.kind === 'completed' && scene.settings.waitForSubagents) board.held.push(event.notice)
      else if (event.notice) announce(board, event.notice, scene)
      return
    case 'rest': {
      const notice = board.held.find(({ sessionId }) => sessionId === event.sessionId)
      board.held = others(board.held)
      board.busy = board.busy.filter((id) => id !== event.sessionId)
      return notice && announce(board, notice, scene)
    }
    case 'blocked':
      return announce(board, event.notice, scene)
    case 'preview':
      keepNotices(board, (_, toast) => toast.preview === undefined)
      for (const notice of event.notices)
        add(board, { kind: notice.kind, notices: [notice], at: scene.now, preview: event.where })
      return
    case 'closed':
      return keepNotices(board, (_, { key }) => key !== event.key)
    case 'look':
  }
}

function announce(board: Board, notice: Notice, { settings, tabs, now }: Scene): void {
  if (!isWanted(notice, settings) || isInView(notice, settings, tabs)) return
  if (!isSideline(notice, settings, tabs)) return post(board, notice, now)
  board.pool = [...board.pool.filter(({ sessionId }) => sessionId !== notice.sessionId), notice]
  board.pooledAt ??= now
}

const remindAt = ({ since, reminded }: Wait, { reminderMs }: Settings) =>
  reminded || reminderMs === 0 ? Infinity : since + reminderMs

function advance(board: Board, wait: Wait, { settings, tabs, now }: Scene): void {
  const { notice, stage, leftAt } = wait
  wait.leftAt = undefined
  if (!isWanted(notice, settings)) {
    // Its toast is withdrawn, so it is news again once it is wanted.
    if (stage === 'announced') wait.stage = 'new'
  } else if (now >= remindAt(wait, settings)) {
    wait.stage = 'announced'
    wait.reminded = true
    post(board, notice, now, true)
  } else if (stage === 'new' || stage === 'seen') {
    if (isInView(notice, settings, tabs)) wait.stage = 'seen'
    else if (stage === 'seen' && now < (leftAt ?? now) + LEFT_MS) wait.leftAt = leftAt ?? now
    else {
      wait.stage = 'announced'
      post(board, notice, now)
    }
  }
}

function summarise(board: Board, { settings, now }: Scene): void {
  board.pool = board.pool.filter((notice) => isWanted(notice, settings))
  if (board.pool.length > 0 && board.busy.length > 0 && now < (board.pooledAt ?? now) + SUMMARY_MS) return
  if (board.pool.length > 0) add(board, { kind: 'sidelinedone', notices: board.pool, at: now })
  board.pool = []
  board.pooledAt = undefined
}

/** Shows a notice at once: in the toast of a burst that is under way, or else in a new one. */
function post(board: Board, notice: Notice, now: number, reminder = false): void {
  const { kind } = notice
  const outdated = (other: Notice) =>
    other.id === notice.id || (kind === 'completed' && other.kind === kind && other.sessionId === notice.sessionId)
  keepNotices(board, (other) => !outdated(other))
  const burst = board.toasts.find(
    (toast) => toast.kind === kind && toast.reminder === reminder && now - toast.at < BURST_MS,
  )
  if (!burst || kind === 'completed') return add(board, { kind, notices: [notice], at: now, reminder })
  const notices = [...burst.notices, notice].slice(isWait(notice) ? 0 : -MAX_NOTICES)
  board.toasts = board.toasts.map((toast) => (toast === burst ? { ...burst, notices, at: now } : toast))
}

function add(board: Board, toast: Omit<Toast, 'key'>): void {
  // The time keeps a key apart from those of a host that ran before, which an open page may remember.
  board.toasts = [...board.toasts, { ...toast, key: `${toast.at}-${++board.serial}` }]
}

/** A toast goes with its last notice. */
function keepNotices(board: Board, keep: (notice: Notice, toast: Toast) => boolean): void {
  board.toasts = board.toasts.flatMap((toast) => {
    const notices = toast.notices.filter((notice) => keep(notice, toast))
    return notices.length === 0 ? [] : [{ ...toast, notices }]
  })
}
