import type { Text } from '@dsh-approvals/risk-core'
import { causeOf } from '@dsh-approvals/plugin-kit/errors.ts'
import { MAX_TEXT_LENGTH, type Locator, type Reply } from '../protocol.ts'
import { declineGrant, handOver } from './host-calls.ts'
import type { CardRequest, Decision } from './request.ts'
import { FAILURES } from './words.ts'

/** `must`: no allow without it. `try`: the card has warned that the allow may be remembered. */
export type Decline = 'must' | 'try' | 'no'

/** Why a request is still unanswered. */
export interface Failure {
  message: Text
  /** It is the person's text that did not get through, so a rejection without it may. */
  undelivered?: boolean
}

/** How long an answer waits for a step that it can do without. */
const COURTESY_MS = 1500

const attempt = (step: Promise<unknown>): Promise<string | undefined> => step.then(() => undefined, causeOf)

async function courtesy(step: Promise<unknown>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined
  await Promise.race([attempt(step), new Promise((resolve) => (timer = setTimeout(resolve, COURTESY_MS)))])
  clearTimeout(timer)
}

/** Answers one request. What must go with an answer reaches the host first, or the request stays unanswered. */
export class Answerer {
  readonly #request: CardRequest
  /** The host may hold a reply from an attempt that failed. */
  #handedOver = false

  constructor(request: CardRequest) {
    this.#request = request
  }

  async allow(locator: Locator, decline: Decline): Promise<Failure | undefined> {
    if (decline === 'try') await courtesy(declineGrant(locator))
    const cause = decline === 'must' ? await attempt(declineGrant(locator)) : undefined
    return cause === undefined ? this.#answer('allowed-once') : { message: FAILURES.decline(cause) }
  }

  async reject(locator: Locator, reply: Reply): Promise<Failure | undefined> {
    if (!reply.message && !reply.stop) {
      if (this.#handedOver) await courtesy(handOver(locator, {}))
      return this.#answer('rejected')
    }
    const length = reply.message?.text.length ?? 0
    if (length > MAX_TEXT_LENGTH) return { message: FAILURES.tooLong(length, MAX_TEXT_LENGTH), undelivered: true }

    this.#handedOver = true
    const cause = await attempt(handOver(locator, reply))
    const failure =
      cause === undefined ? await this.#answer('rejected') : { message: FAILURES.handOver(cause), undelivered: true }
    // Left with the host, the reply would go with a rejection made elsewhere.
    if (failure) await courtesy(handOver(locator, {}))
    return failure
  }

  async #answer(decision: Decision): Promise<Failure | undefined> {
    const cause = await attempt(this.#request.answer(decision))
    return cause === undefined ? undefined : { message: FAILURES.answer(cause) }
  }
}
