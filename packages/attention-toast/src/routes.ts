import { causeOf } from '@dsh-approvals/plugin-kit/errors.ts'
import type { Host } from '@dsh-approvals/plugin-kit/host/host.ts'
import { HttpError, readBody } from '@dsh-approvals/plugin-kit/host/http.ts'
import { addRoute } from '@dsh-approvals/plugin-kit/host/routes.ts'
import { statusOf } from '@dsh-approvals/plugin-kit/host/self-check.ts'
import { ledgerService } from '@dsh-approvals/plugin-kit/ledger-service.ts'
import type { Feature } from '@dsh-approvals/plugin-kit/status.ts'
import * as z from 'zod/mini'
import type { Announcer } from './announcer.ts'
import { samples } from './plan/samples.ts'
import type { LedgerView } from './protocol.ts'
import { parseSettings, SessionId } from './settings/parse.ts'
import { tabsOf } from './tabs.ts'

/** What the page asks of the host. None of it can answer a request. */
export function addRoutes(host: Host, announcer: Announcer, features: () => Feature[]): void {
  const { store, courier, visits } = announcer

  const get = (name: string, read: () => unknown) =>
    addRoute(host, `/api/${host.name}/${name}`, { GET: async () => Response.json(await read()) })

  function post<T>(name: string, shape: z.ZodMiniType<T>, act: (body: T) => unknown): void {
    addRoute(host, `/api/${host.name}/${name}`, {
      async POST(request) {
        const result = await act(await readBody(request, shape))
        announcer.tell({ type: 'look' })
        return Response.json(result ?? {})
      },
    })
  }

  get('self-check', () => {
    store.get()
    const status = statusOf(host)
    return { ...status, features: [...status.features, ...features()], tabs: tabsOf(host) }
  })
  get('ledger', async (): Promise<LedgerView> => (await ledgerService(host.registry)?.recent()) ?? null)

  post('settings', z.record(z.string(), z.unknown()), (change) => {
    const { settings, faults } = parseSettings(change)
    if (faults[0]) throw new HttpError(400, faults[0][announcer.language()])
    return { saved: store.set(settings) }
  })
  post('session', z.object({ list: z.enum(['marked', 'muted']), sessionId: SessionId, on: z.boolean() }), (body) => ({
    saved: store.setSession(body.list, body.sessionId, body.on),
  }))
  post('take-over', z.object({ text: z.string() }), ({ text }) => {
    try {
      store.takeOverBrowser(text)
    } catch (error) {
      host.report('settings:browser', {
        en: `The older settings in this browser (dsh-attention-toast:config) were not taken over (${causeOf(error)}).`,
        zh: `未能沿用浏览器中的旧设置 dsh-attention-toast:config（${causeOf(error)}）。`,
      })
    }
  })
  post('preview', z.object({ where: z.enum(['here', 'away']) }), ({ where }) => {
    announcer.tell({ type: 'preview', where, notices: samples(announcer.language()).slice(where === 'away' ? -1 : 0) })
  })
  post('reconnect', z.object({}), () => announcer.reconnect())

  const Report = z.object({
    key: z.string(),
    tab: z.string(),
    channel: z.enum(['page', 'browser']),
    event: z.enum(['shown', 'failed', 'closed']),
  })
  post('report', Report, (report) => courier.report(report))
  post('raise', z.object({}), () => visits.raiseDesktop())
  post('arrived', z.object({ id: z.string(), title: z.string() }), ({ id, title }) => visits.arrived(id, title))
}
