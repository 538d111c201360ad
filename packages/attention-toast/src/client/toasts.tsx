import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import { useEffect, useRef, useState, type CSSProperties } from 'react'
import type { Card } from '../protocol.ts'
import { DEFAULTS, paletteOf, type Settings } from '../settings/settings.ts'
import { RISKS } from '../words.ts'
import { chime } from './chime.ts'
import { Icon } from './icons.tsx'
import { Picker } from './picker.tsx'
import type { Actions } from './tab.ts'
import { changeView, useView } from './view.ts'

/** The toasts inside the page. What waits comes first, and what does not fit queues: nothing is pushed out. */
export function Toasts({ actions }: { actions: Actions }) {
  const t = useText()
  const { state, cards, remark, picker, visible } = useView()
  const settings = state?.settings ?? DEFAULTS
  const ordered = cards.toReversed().toSorted((a, b) => +b.sticky - +a.sticky)
  const onShow = [...(remark ? [remark] : []), ...ordered.slice(0, settings.maxVisible)]
  const queued = ordered.length - settings.maxVisible
  const stack = useRef<HTMLDivElement>(null)
  const confirmed = useRef(new Set<string>())

  useEffect(() => {
    // The browser's top layer is the only place above DSH's own dialogs.
    stack.current?.showPopover?.()
    changeView({ mounted: true })
    return () => changeView({ mounted: false })
  }, [])

  useEffect(() => {
    const fresh = cards.filter(({ key }) => !confirmed.current.has(key))
    confirmed.current = new Set(cards.map(({ key }) => key))
    for (const card of fresh) actions.shown(card)
    if (fresh.length > 0 && settings.sound) chime()
  }, [actions, cards, settings.sound])

  return (
    <>
      <div
        ref={stack}
        {...{ popover: 'manual' }}
        className="dat dat-stack"
        style={{ width: settings.width }}
        aria-live="polite"
      >
        {onShow.map((card) => (
          <Toast key={card.key} card={card} settings={settings} seen={visible} actions={actions} />
        ))}
        {queued > 0 && <div className="dat-queued">{t({ en: `${queued} more`, zh: `还有 ${queued} 条` })}</div>}
      </div>
      {picker && <Picker places={picker} actions={actions} />}
    </>
  )
}

function Toast({ card, settings, seen, actions }: { card: Card; settings: Settings; seen: boolean; actions: Actions }) {
  const t = useText()
  const [hovered, setHovered] = useState(false)
  const [focused, setFocused] = useState(false)
  const running = seen && !card.sticky && !hovered && !focused
  const latest = useRef(card)
  latest.current = card

  useEffect(() => {
    if (!running) return undefined
    const timer = setTimeout(() => actions.dismiss(latest.current), settings.durationMs)
    return () => clearTimeout(timer)
  }, [actions, running, settings.durationMs])

  const { bg, fg, accent } = paletteOf(settings, card.kind)
  const colors = { '--dat-bg': bg, '--dat-fg': fg, '--dat-accent': accent } as CSSProperties
  function open(): void {
    actions.dismiss(card)
    actions.follow(card.places)
  }
  return (
    <div
      className="dat-toast"
      data-attention-toast={card.kind}
      data-custom={settings.customColors || undefined}
      style={settings.customColors ? colors : undefined}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <button type="button" className="dat-open" onClick={open}>
        <span className="dat-heading">
          <Icon name={card.kind} />
          {t(card.heading)}
          {card.risk && (
            <span className="dat-risk" data-risk={card.risk}>
              {t(RISKS[card.risk])}
            </span>
          )}
        </span>
        {card.title && <span className="dat-title">{card.title}</span>}
        {card.tool && (
          <span className="dat-call">
            <code>
              <span>{card.tool}</span> {card.command && <samp>{card.command}</samp>}
            </code>
          </span>
        )}
        {card.lines.map((line, index) => (
          <span key={index} className="dat-line" data-listed={card.lines.length > 1 && !card.tool ? '' : undefined}>
            {t(line)}
          </span>
        ))}
      </button>
      <button
        type="button"
        className="dat-tool dat-close"
        aria-label={t({ en: 'Dismiss', zh: '关闭' })}
        onClick={() => actions.dismiss(card)}
      >
        <Icon name="close" />
      </button>
    </div>
  )
}
