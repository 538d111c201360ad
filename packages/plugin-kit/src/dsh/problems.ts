import { causeOf } from '../common/errors.ts'
import type { Problem } from '../common/status.ts'

/** How long an error that has not happened again stays in the page. The console keeps it. */
const PASSING_MS = 60_000
/** Errors whose message differs each time must not flood the console or the page. */
const MAX_PASSING = 20

interface Passing {
  what: string
  text: Problem
  /** When it last happened, on `performance.now()`. */
  at: number
}

const describe = (what: string, error: unknown): Problem => ({
  en: `Error in ${what}: ${causeOf(error)}`,
  zh: `${what} 出错：${causeOf(error)}`,
  unquoted: { en: `Error in ${what}.`, zh: `${what} 出错。` },
})

/** What is wrong with one plugin now. It prints with `console`, since `ctx.logger` is silent in the web profile. */
export class Problems {
  readonly #name: string
  readonly #standing = new Map<string, Problem>()
  readonly #passing = new Map<string, Passing>()
  readonly #listeners = new Set<() => void>()

  constructor(name: string) {
    this.#name = name
  }

  list(): Problem[] {
    return [...this.#standing.values(), ...[...this.#passing.values()].map(({ text }) => text)]
  }

  onChange(listener: () => void): void {
    this.#listeners.add(listener)
  }

  report(key: string, text: Problem, error?: unknown): void {
    if (this.#standing.get(key)?.en === text.en) return
    this.#standing.set(key, text)
    this.#print(text, error)
  }

  resolve(key: string): void {
    if (this.#standing.delete(key)) this.#changed()
  }

  broke(what: string, error: unknown): void {
    this.report(`broke:${what}`, describe(what, error), error)
  }

  fail(what: string, error: unknown): void {
    const text = describe(what, error)
    const known = this.#passing.get(text.en)
    if (known) known.at = performance.now()
    else if ([...this.#passing.values()].filter((one) => one.what === what).length < MAX_PASSING) {
      const passing = { what, text, at: performance.now() }
      this.#passing.set(text.en, passing)
      this.#expire(passing)
      this.#print(text, error)
    }
  }

  /** Forgets the passing errors that `isOver` picks. */
  recovered(isOver: (error: Pick<Passing, 'what' | 'at'>) => boolean): void {
    for (const [key, passing] of this.#passing) if (isOver(passing) && this.#passing.delete(key)) this.#changed()
  }

  #expire(passing: Passing): void {
    const left = passing.at + PASSING_MS - performance.now()
    if (left > 0) setTimeout(() => this.#expire(passing), left).unref()
    else this.recovered((one) => one === passing)
  }

  #print({ en, zh }: Problem, error: unknown): void {
    const frames = error instanceof Error ? (error.stack?.match(/^\s+at .*/gm) ?? []) : []
    console.error([`[${this.#name}] ${en}`, `[${this.#name}] ${zh}`, ...frames].join('\n'))
    this.#changed()
  }

  #changed(): void {
    for (const listener of this.#listeners) listener()
  }
}
