import { useCallback } from 'react'
import { api, NarrowSettings, SelfCheck, useText } from '@dsh-approvals/plugin-kit/client'
import type { Status } from '@dsh-approvals/plugin-kit/common'
import { cardPlugins, type CardPlugin } from './page.ts'
import { CHANNELS, WORDS } from './words.ts'

/** The settings section that the card plugins share. They have nothing to set, only their health to show. */
export function Settings() {
  const t = useText()
  return (
    <div data-approval-card-settings="" style={{ display: 'grid', gap: 20, color: 'var(--dsw-alias-label-primary)' }}>
      <NarrowSettings />
      <h2 style={{ margin: 0, fontSize: 16, fontWeight: 500 }}>{t(WORDS.settings)}</h2>
      {cardPlugins().map((plugin) => (
        <Health key={plugin.name} {...plugin} />
      ))}
    </div>
  )
}

function Health({ name, channel }: CardPlugin) {
  const t = useText()
  const load = useCallback(() => api<Status>(`${name}/status`), [name])
  return (
    <div>
      <h3 style={{ margin: 0, fontSize: 14, fontWeight: 500 }}>{name}</h3>
      <p style={{ margin: '4px 0 8px', fontSize: 13, color: 'var(--dsw-alias-label-secondary)' }}>
        {t(CHANNELS[channel])}
      </p>
      <SelfCheck load={load} />
    </div>
  )
}
