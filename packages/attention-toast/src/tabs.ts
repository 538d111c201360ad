import { presenceOf, type Host } from '@dsh-approvals/plugin-kit/host'
import * as z from 'zod/mini'
import type { Tab } from './plan/tab.ts'

const TabShape: z.ZodMiniType<Tab> = z.object({
  id: z.string(),
  sessionId: z.optional(z.string()),
  visible: z.boolean(),
  focused: z.boolean(),
  activeAt: z.number(),
  permitted: z.boolean(),
  language: z.enum(['en', 'zh']),
})

/** The DSH tabs that are open now, in every browser. */
export const tabsOf = (host: Host): Tab[] => presenceOf(host).flatMap((value) => TabShape.safeParse(value).data ?? [])
