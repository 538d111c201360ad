import type { ApprovalRecord } from '@dsh-approvals/risk-core/registry'
import * as z from 'zod/mini'
import type { Host } from '@dsh-approvals/plugin-kit/host/host.ts'
import { HttpError, readBody } from '@dsh-approvals/plugin-kit/host/http.ts'
import type { Contribution } from '@dsh-approvals/plugin-kit/host/plugin.ts'
import { addRoute } from '@dsh-approvals/plugin-kit/host/routes.ts'
import { MAX_TEXT_LENGTH, type Locator } from '../protocol.ts'
import { deliveryPhases } from './delivery.ts'
import { detailsOf } from './details.ts'
import { savedFolder } from './saved-messages.ts'
import { park, stateOf, type Channel } from './state.ts'
import { waitingFor } from './waiting.ts'

const optionalText = z.optional(z.string())

const Body = z.object({
  sessionId: z.string(),
  callId: optionalText,
  approvalId: optionalText,
  reasonHead: optionalText,
  id: optionalText,
  message: z.optional(
    z.object({ channel: z.enum(['note', 'reason']), text: z.string(), language: z.enum(['en', 'zh']) }),
  ),
  stop: z.optional(z.boolean()),
})
type Body = z.infer<typeof Body>

/** The host half of the approval card, with one plugin's channel. None of its routes can answer a request. */
export function addCard(host: Host, channel: Channel): Contribution {
  const { channels } = stateOf(host)
  const own = { ...channel }
  channels.add(own)
  host.onUnload(() => channels.delete(own))

  function theRequest(locator: Locator): ApprovalRecord {
    const [approval, another] = waitingFor(host, locator)
    if (!approval) throw new HttpError(409, 'no such request is waiting')
    if (another) throw new HttpError(409, 'several waiting requests share this call id')
    return approval
  }

  function messageOf({ channel: id, text: typed, language }: NonNullable<Body['message']>) {
    const text = typed.trim().toWellFormed()
    const live = [...channels].find((one) => one.id === id)
    if (text.length > MAX_TEXT_LENGTH) throw new HttpError(400, `the text is longer than ${MAX_TEXT_LENGTH} characters`)
    if (!live) throw new HttpError(409, `the plugin that sends a ${id} is not loaded`)
    return text ? { channel: id, prefix: live.prefix[language], text } : undefined
  }

  const operations: Record<string, (body: Body) => unknown> = {
    details: (body) => detailsOf(host, theRequest(body)),
    reply: (body) =>
      park(host, theRequest(body), { message: body.message && messageOf(body.message), stop: body.stop }),
    decline(body) {
      for (const { grantOffer } of waitingFor(host, body)) if (grantOffer) grantOffer.declined = true
    },
  }
  for (const [name, operation] of Object.entries(operations)) {
    addRoute(host, `/api/${host.name}/card/${name}`, {
      POST: async (request) => Response.json((await operation(await readBody(request, Body))) ?? { ok: true }),
    })
  }
  // What is saved there reaches the model as the user's own words.
  return { ...deliveryPhases(host), protectedPaths: [savedFolder(host)] }
}
