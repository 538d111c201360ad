import type { Context } from './dsh.ts'

interface Hook {
  ctx?: Context
}

const hooksOf = (ctx: Context): Hook[] | undefined => {
  const hooks = (ctx as { events?: { _hooks?: Record<string, unknown> } }).events?._hooks?.['approval/request']
  return Array.isArray(hooks) ? hooks : undefined
}

const ownerOf = (hook: Hook) => hook.ctx?.fiber?.entry?.options.name ?? ''

export const canOrderListeners = (ctx: Context): boolean => hooksOf(ctx) !== undefined

/**
 * Moves this plugin's `approval/request` listener to just before DSH's own answerer, and so after every other
 * plugin's. Then a request that reaches it really goes to a person, another plugin's answer is never taken for a
 * person's, and we never allow what another plugin would reject. Cordis has no public way to say this; where its
 * list cannot be read, the listener stays where it was prepended.
 */
export function moveBeforeAnswerer(ctx: Context): void {
  const hooks = hooksOf(ctx) ?? []
  const ours = hooks.findIndex((hook) => hook.ctx?.fiber === ctx.fiber)
  const answerer = hooks.findIndex((hook) => ownerOf(hook).startsWith('@deepseek-ai/'))
  if (ours >= 0 && answerer >= 0) hooks.splice(answerer > ours ? answerer - 1 : answerer, 0, ...hooks.splice(ours, 1))
}
