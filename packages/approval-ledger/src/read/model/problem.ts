import { causeOf } from '@dsh-approvals/plugin-kit/common'
import type { Text } from '@dsh-approvals/risk-core'

/** An error that a user reads, so it comes in both languages. */
export class Problem extends Error {
  readonly text: Text
  constructor(text: Text) {
    super(text.en)
    this.text = text
  }
}

/** The caller asked for something that makes no sense, as opposed to something that failed. */
export class BadArgument extends Problem {
  constructor(name: string, given: unknown, expected: Text) {
    const shown = given === undefined ? undefined : JSON.stringify(given).slice(0, 80)
    super({
      en: `Bad argument "${name}": expected ${expected.en}${shown ? `, got ${shown}` : ''}.`,
      zh: `参数“${name}”有误：应为 ${expected.zh}${shown ? `，实际为 ${shown}` : ''}。`,
    })
  }
}

export const textOf = (error: unknown): Text =>
  error instanceof Problem ? error.text : { en: causeOf(error), zh: causeOf(error) }
