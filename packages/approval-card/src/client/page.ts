import type { ChannelId } from '../protocol.ts'

/** Raise it with each release that changes the card. Plugins update separately, and the newest card renders. */
export const CARD_VERSION = 1

const DRAFT_TTL_MS = 30 * 60_000

/** A card plugin whose client half is on the page. Its host half may have been disabled since. */
export interface CardPlugin {
  name: string
  channel: ChannelId
  version: number
}

/** What a person has put into a card and not sent. */
export interface Draft {
  text: string
  /** They asked not to have an allow remembered. */
  forget: boolean
  /** The `Details.id` that it was written for. A later request may reuse the call's id. */
  owner?: string
}

export const EMPTY_DRAFT: Draft = { text: '', forget: false }

/** Plain data, so that cards from different releases can share it. */
interface Page {
  plugins: Set<CardPlugin>
  drafts: Map<string, Draft & { editedAt: number }>
  /** Each is told when a plugin joins or leaves. */
  listeners: Set<() => void>
}

const KEY = Symbol.for('dsh-approvals.card.v1')

const page = (): Page =>
  ((globalThis as Record<symbol, Page | undefined>)[KEY] ??= {
    plugins: new Set(),
    drafts: new Map(),
    listeners: new Set(),
  })

/** Adds a plugin to the page, and returns the undo. `onChange` hears of every arrival and departure meanwhile. */
export function joinPage(plugin: CardPlugin, onChange: () => void): () => void {
  const { plugins, listeners } = page()
  const announce = () => listeners.forEach((listener) => listener())
  plugins.add(plugin)
  listeners.add(onChange)
  announce()
  return () => {
    plugins.delete(plugin)
    listeners.delete(onChange)
    announce()
  }
}

/** The plugins on the page. The first one renders the card, whatever the install order. */
export const cardPlugins = (): CardPlugin[] =>
  [...page().plugins].sort((a, b) => b.version - a.version || (a.name < b.name ? -1 : 1))

export function readDraft(key: string): Draft {
  const { drafts } = page()
  for (const [other, { editedAt }] of drafts) if (Date.now() - editedAt >= DRAFT_TTL_MS) drafts.delete(other)
  return drafts.get(key) ?? EMPTY_DRAFT
}

export const writeDraft = (key: string, draft: Draft): void =>
  void page().drafts.set(key, { ...draft, editedAt: Date.now() })

export const dropDraft = (key: string): void => void page().drafts.delete(key)
