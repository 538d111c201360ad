import { randomUUID } from 'node:crypto'
import type { Telling } from '@dsh-approvals/risk-core/registry'
import type { ExecutionResult, PostDecision, TextBlock, UserMessage } from './types.ts'

const block = (text: string): TextBlock => ({ type: 'text', text })

/** `kind` is `user` for words that the user typed, and otherwise the plugin's name. */
export const userMessage = (text: string, kind: string): UserMessage => ({
  id: randomUUID(),
  role: 'user',
  content: [block(text)],
  source: { kind },
})

/** Folds what the plugins want to say about a failed call into DSH's `tools/post-execute` decision. */
export function applyTellings(
  decision: PostDecision,
  result: ExecutionResult,
  tellings: (Telling & { plugin: string })[],
  nested: boolean,
): PostDecision {
  const spoken = tellings.filter(({ replace, append }) => replace !== undefined || append !== undefined)
  if (spoken.length === 0) return decision

  const replacement = spoken.find(({ replace }) => replace !== undefined)?.replace
  const original = decision.feedback ?? decision.content ?? result.content
  const content = [
    ...(replacement === undefined ? original : [block(`Error: ${replacement}`)]),
    // DSH joins blocks with nothing between them.
    ...spoken.flatMap(({ append }) => (append === undefined ? [] : [block(`\n\n${append}`)])),
  ]
  // DSH takes no content beside a value that another plugin has put in the result's place.
  const hasValue = 'value' in decision
  if (!nested && !hasValue)
    return decision.kind === 'block' ? { ...decision, feedback: content } : { ...decision, content }

  // A Code Mode program gets only an exception, and may swallow it. A context always reaches the model.
  const additionalContexts = [
    ...(decision.additionalContexts ?? []),
    ...spoken.map(({ replace, append, plugin }) => userMessage([replace, append].filter(Boolean).join('\n\n'), plugin)),
  ]
  if (replacement === undefined || hasValue) return { ...decision, additionalContexts }
  return { kind: 'block', feedback: [block(replacement)], additionalContexts }
}
