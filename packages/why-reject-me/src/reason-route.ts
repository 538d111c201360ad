import { park } from '@dsh-approvals/approval-card/host/state.ts'
import { waitingFor } from '@dsh-approvals/approval-card/host/waiting.ts'
import { MAX_TEXT_LENGTH } from '@dsh-approvals/approval-card/protocol.ts'
import { addRoute, HttpError, readJson, type Host } from '@dsh-approvals/plugin-kit/host'
import * as z from 'zod/mini'

const DEFAULT_PREFIX = '[approval rejected] reason: '

const id = z.string().check(z.minLength(1))
const Body = z.object({ sessionId: id, callId: id, reason: z.string(), prefix: z.optional(z.unknown()) })

/** The endpoint of dsh-why-reject-me, for scripts that post a reason and then reject. */
export function addReasonRoute(host: Host, knownPrefixes: string[]): void {
  addRoute(host, '/api/dsh-why-reject-me/reason', {
    async POST(request) {
      const { data, error } = Body.safeParse(await readJson(request))
      if (error) {
        const [field] = error.issues[0]?.path ?? []
        throw new HttpError(400, field ? `${String(field)} is required` : 'invalid body')
      }
      const text = data.reason.trim().slice(0, MAX_TEXT_LENGTH).toWellFormed()
      const [approval, another] = waitingFor(host, data)
      if (!text || !approval || another) return Response.json({ ok: true, stored: false })
      // Any other prefix could pass the text off as DSH's own.
      const prefix = knownPrefixes.find((known) => known === data.prefix) ?? DEFAULT_PREFIX
      park(host, approval, { message: { channel: 'reason', prefix, text } })
      return Response.json({ ok: true, stored: true })
    },
  })
}
