import type { Text } from '@dsh-approvals/risk-core'
import { useEffect, useRef, useState } from 'react'
import { language } from '@dsh-approvals/plugin-kit/client/language.ts'
import type { ChannelId, Reply } from '../protocol.ts'
import { Answerer, type Decline, type Failure } from './answerer.ts'
import { cardPlugins, dropDraft, EMPTY_DRAFT, readDraft, writeDraft, type Draft } from './page.ts'
import type { CardRequest } from './request.ts'
import { useDetails } from './use-details.ts'
import { WORDS } from './words.ts'

/** A click or key that comes sooner than this after the card, or after an offer to remember, was not meant for it. */
const ARMING_MS = 400

/** `plain` rejects without the text, whatever the channels. */
export type Action = 'allow' | 'reject' | 'note' | 'stop' | 'plain'

/** The state of one card, and the one function that answers it. */
export function useAnswers(request: CardRequest) {
  const { sessionId, callId } = request.locator
  const draftKey = JSON.stringify([sessionId, callId ?? request.key])
  const [kept, setKept] = useState(() => readDraft(draftKey))
  const [{ details, failure: unfetched }, refetch] = useDetails(request.locator)
  const draft = details && (kept.owner ?? details.id) !== details.id ? EMPTY_DRAFT : kept
  const [answerer] = useState(() => new Answerer(request))
  const [busy, setBusy] = useState<Text>()
  const [failure, setFailure] = useState<Failure>()
  const answering = useRef(false)

  const offer = details?.grantOffer
  const stage = offer ? 'offer' : 'request'
  const [armedFor, setArmedFor] = useState<typeof stage>()
  useEffect(() => {
    const timer = setTimeout(setArmedFor, ARMING_MS, stage)
    return () => clearTimeout(timer)
  }, [stage])
  const ready = armedFor === stage && !busy

  const channels = details?.channels ?? cardPlugins().map(({ channel }) => channel)
  const text = draft.text.trim()

  /** The one channel that an action sends the text through, if any. */
  function channelFor(action: Action): ChannelId | undefined {
    if (action === 'plain' || !text) return undefined
    if (action !== 'note' && channels.includes('reason')) return 'reason'
    return action === 'reject' ? undefined : 'note'
  }

  function replyFor(action: Action): Reply {
    const channel = channelFor(action)
    return { message: channel && { channel, text, language: language() }, stop: action === 'stop' }
  }

  /** An allow is remembered only if the person has seen the offer and left it on. */
  function decline(): Decline {
    if (!details) return unfetched ? 'try' : 'must'
    return offer && draft.forget && !offer.declined ? 'must' : 'no'
  }

  async function answer(action: Action): Promise<void> {
    if (!ready || answering.current || (action === 'note' && !text)) return
    answering.current = true
    setBusy(action === 'allow' ? WORDS.allowing : WORDS.rejecting)
    setFailure(undefined)
    const locator = { ...request.locator, id: details?.id }
    const failed = await (action === 'allow'
      ? answerer.allow(locator, decline())
      : answerer.reject(locator, replyFor(action)))
    if (!failed) return dropDraft(draftKey)
    answering.current = false
    setBusy(undefined)
    setFailure(failed)
    refetch()
  }

  function edit(change: Partial<Draft>): void {
    const edited = { ...draft, ...change, owner: details?.id }
    writeDraft(draftKey, edited)
    setKept(edited)
  }

  return { details, unfetched, refetch, channels, draft, edit, hasText: text !== '', ready, busy, failure, answer }
}
