import type { AST } from '@eslint-community/regexpp'

/** A step that consumes one character that it accepts. */
export interface CharState {
  kind: 'char'
  accepts: (code: number) => boolean
  next: State
  seen: number
}

export type State =
  | CharState
  | { kind: 'fork'; branches: State[]; seen: number }
  | { kind: 'check'; assertion: AST.Assertion; next: State; seen: number }
  | { kind: 'end'; seen: number }

const MAX_STATES = 4000

export class TooLargeError extends Error {}

/** One character as a pattern that matches only it. */
export const sourceOf = ({ value }: AST.Character): string => `\\u${value.toString(16).padStart(4, '0')}`

/** The engine itself decides what one character of the pattern accepts. Its answers for ASCII are kept. */
function acceptor(source: string): (code: number) => boolean {
  const regex = new RegExp(source, 'i')
  const answers: (boolean | undefined)[] = []
  const ask = (code: number) => regex.test(String.fromCharCode(code))
  return (code) => (code < 128 ? (answers[code] ??= ask(code)) : ask(code))
}

/**
 * Builds the automaton of a pattern, reading forwards or backwards. A back-reference becomes "any text on the line",
 * so the automaton matches at least what the pattern does.
 */
export function buildAutomaton(
  alternatives: readonly AST.Alternative[],
  backwards: boolean,
): { start: State; chars: CharState[] } {
  const chars: CharState[] = []
  let size = 0
  const fork = (...branches: State[]) => ({ kind: 'fork' as const, branches, seen: -1 })

  function char(source: string, next: State): State {
    chars.push({ kind: 'char', accepts: acceptor(source), next, seen: -1 })
    return chars.at(-1)!
  }

  function loop(body: (next: State) => State, next: State): State {
    const entry = fork(next)
    entry.branches.push(body(entry))
    return entry
  }

  function repeat({ element, min, max }: AST.Quantifier, next: State): State {
    let state = max === Infinity ? loop((after) => step(element, after), next) : next
    for (let count = min; count < max && max !== Infinity; count++) state = fork(step(element, state), next)
    for (let count = 0; count < min; count++) state = step(element, state)
    return state
  }

  function step(element: AST.Element, next: State): State {
    if (++size > MAX_STATES) throw new TooLargeError()
    switch (element.type) {
      case 'Group':
      case 'CapturingGroup':
        return either(element.alternatives, next)
      case 'Quantifier':
        return repeat(element, next)
      case 'Assertion':
        return { kind: 'check', assertion: element, next, seen: -1 }
      case 'Backreference':
        return loop((after) => char('.', after), next)
      case 'Character':
        return char(sourceOf(element), next)
      default:
        return char(element.raw, next)
    }
  }

  function either(choices: readonly AST.Alternative[], next: State): State {
    return fork(
      ...choices.map(({ elements }) =>
        (backwards ? elements : elements.toReversed()).reduce((after, element) => step(element, after), next),
      ),
    )
  }

  return { start: either(alternatives, { kind: 'end', seen: -1 }), chars }
}
