import type { Context } from './types.ts'

interface Hook {
  ctx?: Context
}

const hooksOf = (ctx: Context): Hook[] | undefined => {
  const hooks = (ctx as { events?: { _hooks?: Record<string, unknown> } }).events?._hooks?.['approval/request']
  return Array.isArray(hooks) && !Object.isFrozen(hooks) ? hooks : undefined
}

const ownerOf = (hook: Hook) => hook.ctx?.fiber?.entry?.options.name ?? ''

export const canOrderListeners = (ctx: Context): boolean => hooksOf(ctx) !== undefined

/**
 * Moves this plugin's `approval/request` listener to just before DSH's own answerer, or last if there is none, and so
 * after every other plugin's. Then a request that reaches it really goes to a person, another plugin's answer is never
 * taken for a person's, and we never allow what another plugin would reject. Cordis has no public way to say this.
 * False where its list cannot be read: the listener then stays where it was prepended.
 */
export function moveBeforeAnswerer(ctx: Context): boolean {
  const hooks = hooksOf(ctx)
  // A listener that is added for one request stands before the lasting one.
  const ours = hooks?.findLast((hook) => hook.ctx?.fiber === ctx.fiber)
  if (!hooks || !ours) return false
  const others = hooks.filter((hook) => hook !== ours)
  const answerer = others.findIndex((hook) => ownerOf(hook).startsWith('@deepseek-ai/'))
  // If not even our own listener shows its owner, the answerer may be there unrecognised.
  if (answerer < 0 && ownerOf(ours) === '') return false
  hooks.splice(0, hooks.length, ...others.toSpliced(answerer < 0 ? others.length : answerer, 0, ours))
  return true
}
