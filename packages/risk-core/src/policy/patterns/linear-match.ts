import type { AST } from '@eslint-community/regexpp'
import { LimitError } from '../../model/limits.ts'
import { type CharState, type State, buildAutomaton } from './automaton.ts'

/** The steps that are left for each way of matching. */
export interface Effort {
  native: number
  linear: number
}

const automata = new WeakMap<readonly AST.Alternative[], State>()
let generation = 0

const isWordChar = (char: string | undefined) => char !== undefined && /\w/.test(char)

/**
 * Whether a pattern matches, in time linear in the text. JavaScript's own engine backtracks, so that even `rm.*-rf`
 * takes minutes on a long enough command.
 */
export function matchesLinearly(pattern: AST.Pattern, text: string, effort: Effort): boolean {
  const lookarounds = new Map<AST.Assertion, Uint8Array>()

  function holds(assertion: AST.Assertion, at: number): boolean {
    if (assertion.kind === 'start') return at === 0
    if (assertion.kind === 'end') return at === text.length
    if (assertion.kind === 'word') return (isWordChar(text[at - 1]) !== isWordChar(text[at])) !== assertion.negate
    const { alternatives, kind, negate } = assertion as AST.LookaroundAssertion
    // A back-reference is widened to any text, which must not rule a match out.
    if (negate && /\\[1-9k]/.test(assertion.raw)) return true
    if (!lookarounds.has(assertion)) lookarounds.set(assertion, sweep(alternatives, kind === 'lookahead'))
    return (lookarounds.get(assertion)![at] === 1) !== negate
  }

  /** Marks each offset at which a match ends or, going backwards, starts. */
  function sweep(alternatives: readonly AST.Alternative[], backwards: boolean): Uint8Array {
    if (!automata.has(alternatives)) automata.set(alternatives, buildAutomaton(alternatives, backwards).start)
    const start = automata.get(alternatives)!
    const reached = new Uint8Array(text.length + 1)
    const pending: State[] = []
    const waiting: CharState[] = []
    for (let count = 0; count <= text.length; count++) {
      const at = backwards ? text.length - count : count
      const round = ++generation
      for (let state: State | undefined = start; state; state = pending.pop()) {
        if (state.seen === round) continue
        state.seen = round
        effort.linear--
        if (state.kind === 'char') waiting.push(state)
        else if (state.kind === 'fork') for (const branch of state.branches) pending.push(branch)
        else if (state.kind === 'end') reached[at] = 1
        else if (holds(state.assertion, at)) pending.push(state.next)
      }
      if (count === text.length) break
      if (effort.linear < 0) throw new LimitError()
      const code = text.charCodeAt(backwards ? at - 1 : at)
      for (let state = waiting.pop(); state; state = waiting.pop()) if (state.accepts(code)) pending.push(state.next)
    }
    return reached
  }

  return sweep(pattern.alternatives, false).includes(1)
}
