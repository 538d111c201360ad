import type { AST } from '@eslint-community/regexpp'
import { type CharState, type State, buildAutomaton } from './automaton.ts'

/** The character steps that can come next, once for each route to them, up to twice. */
function successors(from: State): CharState[] {
  const visits = new Map<State, number>()
  const found: CharState[] = []
  const visit = (state: State) => {
    const count = visits.get(state) ?? 0
    if (count === 2) return
    visits.set(state, count + 1)
    if (state.kind === 'char') found.push(state)
    else if (state.kind === 'fork') state.branches.forEach(visit)
    else if (state.kind === 'check') visit(state.next)
  }
  visit(from)
  return found
}

/** Whether a loop can read the same text by two routes, which doubles the work with each repetition. */
function isAmbiguous(loop: AST.Quantifier, alphabet: readonly number[]): boolean {
  const { chars } = buildAutomaton([{ elements: [{ ...loop, min: 0 }] } as AST.Alternative], false)
  const next = new Map(chars.map((state) => [state, successors(state.next)]))
  if ([...next.values()].some((list) => new Set(list).size < list.length)) return true
  const accepted = new Map(chars.map((state) => [state, alphabet.filter(state.accepts)]))
  const pairs: [CharState, CharState][] = chars.map((state) => [state, state])
  const seen = new Map(chars.map((state) => [state, new Set([state])]))
  for (const [left, right] of pairs) {
    for (const a of next.get(left)!) {
      for (const b of next.get(right)!) {
        // Two routes that parted have met again.
        if (a === b && left !== right) return true
        if (seen.get(a)!.has(b) || !accepted.get(a)!.some(b.accepts)) continue
        seen.get(a)!.add(b)
        pairs.push([a, b])
      }
    }
  }
  return false
}

const children = (node: AST.Node): readonly AST.Node[] =>
  'alternatives' in node
    ? node.alternatives
    : node.type === 'Alternative'
      ? node.elements
      : node.type === 'Quantifier'
        ? [node.element]
        : []

/** Whether some text makes the pattern take exponential time. */
export function isExponential(pattern: AST.Pattern): boolean {
  const own = Array.from(pattern.raw, (char) => char.charCodeAt(0))
  const alphabet = [...new Set([...Array.from({ length: 128 }, (_, code) => code), 0x4e2d, ...own])]
  const search = (node: AST.Node): boolean =>
    (node.type === 'Quantifier' && node.max === Infinity && isAmbiguous(node, alphabet)) || children(node).some(search)
  return search(pattern)
}

/** An upper bound on the routes that a backtracking engine tries from one offset of a text this long. */
export function routes(node: AST.Node, length: number): number {
  if (node.type === 'Quantifier') {
    const most = Math.min(node.max, length + node.min)
    return (most - node.min + 1) * routes(node.element, length) ** most
  }
  const counts = children(node).map((child) => routes(child, length))
  return 'alternatives' in node
    ? counts.reduce((sum, count) => sum + count, 0)
    : counts.reduce((product, count) => product * count, 1)
}
