// The approvals and questions that wait, and the one toast that stands for all of those that are out of sight.
import type { Settings } from '../settings/settings.ts'
import type { Notice } from './notices.ts'
import { isInView, isWanted } from './rules.ts'
import { isAtDsh } from './tab.ts'
import { BURST_MS, type Scene, type Toast } from './toast.ts'

/** Moving from one DSH tab to another also takes the focus away, for less than this. */
export const LEFT_MS = 1000
/** How long a click on the toast may take to bring up DSH. What is still out of sight by then is announced again. */
export const OPENING_MS = 5000

interface Wait {
  notice: Notice
  since: number
  /** `seen`: on its card, or on a toast that was clicked. `dismissed`: the person closed its toast. */
  stage: 'new' | 'seen' | 'announced' | 'dismissed'
  reminded?: boolean
  /** When a request that was seen, and is out of sight now, will be announced. */
  announceAt?: number
}

export interface Requests {
  /** Oldest first. */
  waits: Wait[]
  /** The toast of the waits that are `announced`. */
  alert?: Omit<Toast, 'notices'>
  /** At the last step, the person was looking at DSH. */
  atDsh: boolean
}

export const NO_REQUESTS: Requests = { waits: [], atDsh: false }

/** Takes `notices` as all that waits now. */
export function withWaiting(requests: Requests, notices: Notice[], now: number): Requests {
  const waits = new Map(requests.waits.map((wait) => [wait.notice.id, wait]))
  for (const notice of notices) waits.set(notice.id, { since: now, stage: 'new', ...waits.get(notice.id), notice })
  const waiting = new Set(notices.map(({ id }) => id))
  return { ...requests, waits: [...waits.values()].filter(({ notice }) => waiting.has(notice.id)) }
}

/** Neither a click nor a dismissal answers anything, so each only puts the toast off. */
export function withAlertClosed(requests: Requests, clicked: boolean, now: number): Requests {
  const change: Partial<Wait> = clicked ? { stage: 'seen', announceAt: now + OPENING_MS } : { stage: 'dismissed' }
  const waits = requests.waits.map((wait) => (wait.stage === 'announced' ? { ...wait, ...change } : wait))
  return { ...requests, waits, alert: undefined }
}

export function advanceRequests(before: Requests, scene: Scene): Requests {
  const atDsh = isAtDsh(scene.tabs)
  const waits = before.waits.map((wait) => advance(wait, scene, before.atDsh && !atDsh))
  const steps = waits.map((to, index) => ({ from: before.waits[index], to }))
  const reminder = steps.some(({ from, to }) => to.reminded && !from?.reminded)
  const joined = steps.filter(({ from, to }) => to.stage === 'announced' && from?.stage !== 'announced')
  const silent = !reminder && joined.every(({ from }) => from?.stage === 'seen')

  const alert = waits.some(({ stage }) => stage === 'announced') ? before.alert : undefined
  const inBurst = alert && scene.now - alert.at < BURST_MS && alert.reminder === reminder && (silent || !alert.silent)
  if (inBurst || (joined.length === 0 && !reminder)) return { waits, alert, atDsh }
  return {
    // The toast tells the whole truth, so it also counts what was dismissed.
    waits: waits.map((wait) => (wait.stage === 'dismissed' ? { ...wait, stage: 'announced' } : wait)),
    alert: { key: scene.newKey(), at: scene.now, sticky: true, reminder, silent },
    atDsh,
  }
}

function advance({ announceAt, ...wait }: Wait, { settings, tabs, now }: Scene, justLeft: boolean): Wait {
  // It is news again once it is wanted.
  if (!isWanted(wait.notice, settings)) return { ...wait, stage: 'new' }
  if (now >= remindAt(wait, settings)) return { ...wait, stage: 'announced', reminded: true }
  if (wait.stage === 'announced' || (wait.stage === 'dismissed' && !justLeft)) return wait
  if (isInView(wait.notice, settings, tabs)) return { ...wait, stage: 'seen' }
  const at = wait.stage === 'new' ? now : (announceAt ?? now + LEFT_MS)
  return now < at ? { ...wait, stage: 'seen', announceAt: at } : { ...wait, stage: 'announced' }
}

const remindAt = ({ since, reminded }: Wait, { reminderMs }: Settings) =>
  reminded || reminderMs === 0 ? Infinity : since + reminderMs

const wanted = ({ waits }: Requests, settings: Settings) => waits.filter(({ notice }) => isWanted(notice, settings))

export const requestsDueAt = (requests: Requests, settings: Settings): number =>
  wanted(requests, settings).reduce(
    (first, wait) => Math.min(first, remindAt(wait, settings), wait.announceAt ?? Infinity),
    Infinity,
  )

/** The toast, which names the newest request first. */
export function alertOf({ alert, waits }: Requests): Toast | undefined {
  const notices = waits.flatMap(({ stage, notice }) => (stage === 'announced' ? [notice] : []))
  return alert && { ...alert, notices: notices.toReversed() }
}

/** The rows of the page's list, oldest first. Only an answer or a setting takes one away. */
export const rowsOf = (requests: Requests, settings: Settings): Toast[] =>
  wanted(requests, settings).map(({ notice, since, reminded }) => ({
    key: notice.id,
    notices: [notice],
    at: since,
    sticky: true,
    reminder: reminded,
  }))
