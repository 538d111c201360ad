import { useCallback, useEffect, useMemo } from 'react'
import { Boundary } from '@dsh-approvals/plugin-kit/client/boundary.tsx'
import type { ClientContext, Dispose } from '@dsh-approvals/plugin-kit/client/dsh.ts'
import { language } from '@dsh-approvals/plugin-kit/client/language.ts'
import { startClient } from '@dsh-approvals/plugin-kit/client/plugin.tsx'
import type { ChannelId } from '../protocol.ts'
import { Card } from './card.tsx'
import { declineGrant } from './host-calls.ts'
import { CARD_VERSION, cardPlugins, joinPage } from './page.ts'
import {
  argumentsIn,
  guessSubject,
  requestOf,
  selectApproval,
  type ComposerOwner,
  type Interaction,
  type RunningCall,
} from './request.ts'
import { Settings } from './settings.tsx'
import { Typing } from './typing.ts'
import { WORDS } from './words.ts'

interface ComposerProps {
  matched: Interaction
  useSession?: <T>(select: (session: { runningCalls?: readonly RunningCall[] } | undefined) => T) => T
}

/** The client half of a card plugin. Of those on the page, one shows the card and the settings section for all. */
export function startCard(ctx: ClientContext, name: string, channel: ChannelId): void {
  startClient(ctx, name, () => {
    const plugin = { name, channel, version: CARD_VERSION }
    const leads = () => cardPlugins()[0] === plugin
    const typing = new Typing()
    /** The requests that are left to DSH's own card. */
    const passed = new WeakSet<Interaction>()

    function select(owner: ComposerOwner): Interaction | null {
      const pending = selectApproval(owner)
      return pending && !passed.has(pending) ? pending : null
    }

    function Composer(props: ComposerProps) {
      const { matched } = props
      const standDown = useCallback(() => {
        passed.add(matched)
        // DSH's own card cannot say that an allow would be remembered.
        declineGrant(requestOf(matched).locator).catch(() => {})
        renewCard()
      }, [matched])
      return (
        <Boundary key={matched.key as string} fallback={() => <Effect run={standDown} />}>
          <Request {...props} typing={typing} standDown={standDown} />
        </Boundary>
      )
    }

    // DSH's own card has priority 1, and the lowest wins.
    const renewCard = holdSlot(ctx, { name: 'conversation.composer', priority: 0, select }, Composer, leads)
    const section = {
      name: 'settings.section',
      id: 'approval-card',
      order: 151,
      label: () => WORDS.settings[language()],
    }
    const renewSettings = holdSlot(ctx, section, Settings, leads)
    ctx.effect(() => typing.watch())
    ctx.effect(() =>
      joinPage(plugin, () => {
        renewCard()
        renewSettings()
      }),
    )
  })
}

function Request({ matched, useSession, ...rest }: ComposerProps & { typing: Typing; standDown: () => void }) {
  const request = useMemo(() => requestOf(matched), [matched])
  const json = useSession?.((session) => argumentsIn(session?.runningCalls, request.locator.callId))
  const guess = useMemo(() => guessSubject(request, json), [request, json])
  return <Card request={request} guess={guess} {...rest} />
}

function Effect({ run }: { run: () => void }) {
  useEffect(run, [run])
  return null
}

/** Holds a slot entry while `wanted`. The returned function registers it anew, which makes DSH choose again. */
function holdSlot(
  ctx: ClientContext,
  entry: { name: string } & Record<string, unknown>,
  component: Parameters<ClientContext['slots']['register']>[1],
  wanted: () => boolean,
): () => void {
  let slotExists = false
  let release: Dispose | undefined
  function renew(): void {
    release?.()
    release = slotExists && wanted() ? ctx.slots.register(entry, component) : undefined
  }
  const follow = (exists: boolean) => {
    slotExists = exists
    renew()
  }
  ctx.slots.inject(entry.name, () => {
    follow(true)
    return () => follow(false)
  })
  return renew
}
