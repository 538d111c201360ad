import type { AST } from '@eslint-community/regexpp'
import { type CharState, type State, TooLargeError, buildAutomaton } from './automaton.ts'

/** A pattern whose safety takes longer than this to show is refused. */
const MAX_PROOF_STEPS = 1_000_000

/** The character steps that can come next, once for each route to them, up to twice. */
function successors(from: State, step: () => void): CharState[] {
  const visits = new Map<State, number>()
  const found: CharState[] = []
  const visit = (state: State) => {
    step()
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
function isAmbiguous(loop: AST.Quantifier, alphabet: readonly number[], step: (count?: number) => void): boolean {
  const { chars } = buildAutomaton([{ elements: [{ ...loop, min: 0 }] } as AST.Alternative], false)
  step(chars.length * alphabet.length)
  const next = new Map(chars.map((state) => [state, successors(state.next, step)]))
  if ([...next.values()].some((list) => new Set(list).size < list.length)) return true
  const accepted = new Map(chars.map((state) => [state, alphabet.filter(state.accepts)]))
  const pairs: [CharState, CharState][] = chars.map((state) => [state, state])
  const seen = new Map(chars.map((state) => [state, new Set([state])]))
  for (const [left, right] of pairs) {
    for (const a of next.get(left)!) {
      for (const b of next.get(right)!) {
        step()
        // Two routes that parted have met again.
        if (a === b && left !== right) return true
        if (seen.get(a)!.has(b)) continue
        step(accepted.get(a)!.length)
        if (!accepted.get(a)!.some(b.accepts)) continue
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
  let steps = 0
  const step = (count = 1) => {
    if ((steps += count) > MAX_PROOF_STEPS) throw new TooLargeError()
  }
  const search = (node: AST.Node): boolean =>
    (node.type === 'Quantifier' && node.max === Infinity && isAmbiguous(node, alphabet, step)) ||
    children(node).some(search)
  return search(pattern)
}

/** Upper bounds for a backtracking engine at one offset: the ways a part can match, and the steps to try them all. */
interface Cost {
  ways: number
  steps: number
}

/** `longestRun` says how often a part could repeat in the text. */
export function costOf(node: AST.Node, length: number, longestRun: (element: AST.Node) => number): Cost {
  if (node.type === 'Backreference') {
    // Comparing with a group reads up to the group's width again.
    const isBounded = !node.ambiguous && !/[*+{]|\\[1-9k]/.test(node.resolved.raw)
    return { ways: 1, steps: 1 + (isBounded ? node.resolved.raw.length : length) }
  }
  const parts = children(node).map((child) => costOf(child, length, longestRun))
  if (node.type === 'Quantifier') {
    const { ways, steps } = parts[0]!
    const most = Math.min(node.max, node.min + longestRun(node.element))
    return { ways: (most - node.min + 1) * ways ** most, steps: (most + 1) * steps * ways ** most }
  }
  const total = { ways: 'alternatives' in node ? 0 : 1, steps: 1 }
  for (const { ways, steps } of parts) {
    total.steps += node.type === 'Alternative' ? total.ways * steps : steps
    total.ways = node.type === 'Alternative' ? total.ways * ways : total.ways + ways
  }
  // The engine never goes back into a lookaround.
  return node.type === 'Assertion' ? { ...total, ways: 1 } : total
}
