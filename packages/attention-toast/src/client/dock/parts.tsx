// What a toast and a row of the list have in common.
import { useText } from '@dsh-approvals/plugin-kit/client'
import type { CSSProperties } from 'react'
import type { Card } from '../../plan/card.ts'
import { RISKS } from '../../plan/words.ts'
import { paletteOf, type Kind, type Settings } from '../../settings/settings.ts'

/** On macOS, DSH Desktop drags its window by whatever covers the header, unless that is marked. */
export const NO_DRAG = { 'data-window-drag-exclude': '' }

/** The attributes of a box in the colours of its kind. */
export function boxOf(settings: Settings, kind: Kind) {
  const { bg, fg, accent } = paletteOf(settings, kind)
  const style = { '--dat-bg': bg, '--dat-fg': fg, '--dat-accent': accent } as CSSProperties
  return { ...NO_DRAG, 'data-kind': kind, ...(settings.customColors && { 'data-custom': true, style }) }
}

export function Risk({ card: { risk } }: { card: Card }) {
  const t = useText()
  if (!risk) return null
  return (
    <span className="dat-risk" data-risk={risk}>
      {t(RISKS[risk])}
    </span>
  )
}

/** The call and the lines under it. `brief` keeps only the first of these, on one line. */
export function Details({ card: { tool, command, lines }, brief }: { card: Card; brief?: boolean }) {
  const t = useText()
  const oneLine = brief || (lines.length > 1 && !tool) ? '' : undefined
  return (
    <>
      {tool && (
        <span className="dat-call">
          <code data-one-line={oneLine}>
            <span>{tool}</span> {command && <samp>{command}</samp>}
          </code>
        </span>
      )}
      {(brief ? lines.slice(0, tool ? 0 : 1) : lines).map((line, index) => (
        <span key={index} className="dat-line" data-one-line={oneLine}>
          {t(line)}
        </span>
      ))}
    </>
  )
}
