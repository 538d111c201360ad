import { causeOf, historyService, type Feature } from '@dsh-approvals/plugin-kit/common'
import { addRoute, HttpError, readBody, statusOf, type Host } from '@dsh-approvals/plugin-kit/host'
import * as z from 'zod/mini'
import type { Announcer } from './announcer.ts'
import { samples } from './plan/samples.ts'
import type { LedgerView } from './protocol.ts'
import { parseSettings, SessionId } from './settings/parse.ts'
import { tabsOf } from './tabs.ts'

/** What the page asks of the host. None of it can answer a request. */
export function addRoutes(host: Host, announcer: Announcer, features: () => Feature[]): void {
  const { store, tabCards, clicks } = announcer

  const get = (name: string, read: () => unknown) =>
    addRoute(host, `/api/${host.name}/${name}`, { GET: async () => Response.json(await read()) })

  function post<T>(name: string, shape: z.ZodMiniType<T>, act: (body: T) => unknown): void {
    addRoute(host, `/api/${host.name}/${name}`, {
      async POST(request) {
        const result = await act(await readBody(request, shape))
        announcer.tell({ type: 'refresh' })
        return Response.json(result ?? {})
      },
    })
  }

  get('self-check', () => {
    store.get()
    const status = statusOf(host)
    return { ...status, features: [...status.features, ...features()], tabs: tabsOf(host) }
  })
  get('ledger', async (): Promise<LedgerView> => {
    const recent = await historyService(host.registry)?.recent()
    if (!recent || !store.get().private) return recent ?? null
    return { ...recent, rows: recent.rows.map((row) => ({ ...row, asked: null })) }
  })

  post('settings', z.record(z.string(), z.unknown()), (change) => {
    const { settings, slips } = parseSettings(change)
    if (slips[0]) throw new HttpError(400, slips[0].text[announcer.language()])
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

  const Report = z.object({ ticket: z.string(), event: z.enum(['shown', 'failed', 'closed', 'clicked']) })
  post('report', Report, (report) => tabCards.report(report))
  post('raise', z.object({}), () => clicks.raiseDesktop())
  post('arrived', z.object({ id: z.string(), title: z.string() }), ({ id, title }) => clicks.arrived(id, title))
}
