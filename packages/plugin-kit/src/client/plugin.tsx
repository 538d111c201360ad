import type { Text } from '@dsh-approvals/risk-core'
import type { ComponentType } from 'react'
import { Boundary } from './boundary.tsx'
import type { ClientContext } from './dsh.ts'
import { language, setLanguage } from './language.ts'
import { countTab, relayNews } from './push-tabs.ts'

countTab()

/** The services that both DSH lines have. Asking for one that is missing stops the whole page from booting. */
export const inject = ['slots', 'locale', 'sessions']

/** Starts a plugin's client half. A throw here would replace DSH's whole page with an error. */
export function startClient(ctx: ClientContext, name: string, setup: () => void): void {
  try {
    const follow = () => setLanguage(ctx.locale.getSnapshot().active)
    follow()
    ctx.effect(() => ctx.locale.subscribe(follow))
    setup()
    relayNews(ctx)
  } catch (error) {
    console.error(`[${name}]`, error)
  }
}

/** Adds a style sheet to the page for as long as the plugin is loaded. */
export function addStyles(ctx: ClientContext, css: string): void {
  ctx.effect(() => {
    const style = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: css }))
    return () => style.remove()
  })
}

/** Adds a component to one of DSH's list slots, such as `settings.section`. */
export function addToSlot<Props extends object>(
  ctx: ClientContext,
  slot: string,
  { id, order, label }: { id: string; order: number; label?: Text },
  Content: ComponentType<Props>,
): void {
  const Guarded = (props: Props) => (
    <Boundary fallback={(cause) => <p role="alert">{`${id}: ${cause}`}</p>}>
      <Content {...props} />
    </Boundary>
  )
  const entry = { name: slot, id, order, ...(label && { label: () => label[language()] }) }
  ctx.slots.inject(slot, () => ctx.slots.register(entry, Guarded))
}
