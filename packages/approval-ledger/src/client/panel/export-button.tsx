import { send, useText } from '@dsh-approvals/plugin-kit/client'
import type { Text } from '@dsh-approvals/risk-core'
import { useState } from 'react'
import type { ExportOrder } from '../../read/export/export.ts'
import { exportName } from '../../surfaces/http/contract.ts'
import { periodOf, toQuery, type Choices } from './choices.ts'

/** Long enough for a save dialog to be answered. */
const KEEP_MS = 5 * 60_000

interface Props {
  format: ExportOrder['format']
  label: Text
  choices: Choices
  attempt: (task: () => Promise<unknown>) => Promise<unknown>
}

/** Saves through a Blob: Desktop would hand a link to an outside browser, which is not signed in. */
export function ExportButton({ format, label, choices, attempt }: Props) {
  const t = useText()
  const [busy, setBusy] = useState(false)
  async function save(): Promise<void> {
    setBusy(true)
    await attempt(async () => {
      const response = await send(`approval-ledger/export?${toQuery(choices, { format })}`)
      const href = URL.createObjectURL(await response.blob())
      Object.assign(document.createElement('a'), { href, download: exportName(format) }).click()
      setTimeout(() => URL.revokeObjectURL(href), KEEP_MS)
    })
    setBusy(false)
  }
  return (
    <button className="al-button" disabled={busy || !!periodOf(choices).fault} onClick={() => void save()}>
      {t(busy ? { en: 'Exporting…', zh: '正在导出…' } : label)}
    </button>
  )
}
