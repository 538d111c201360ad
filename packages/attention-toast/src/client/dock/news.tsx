import { useText } from '@dsh-approvals/plugin-kit/client'
import { useEffect, useRef, useState } from 'react'
import type { Card } from '../../plan/card.ts'
import type { Settings } from '../../settings/settings.ts'
import { Icon } from '../icons.tsx'
import type { Actions } from '../tab.ts'
import { useView } from '../view.ts'
import { boxOf, Details, NO_DRAG, Risk } from './parts.tsx'

interface Props {
  settings: Settings
  actions: Actions
}

/** The toasts that wait for nothing, oldest first. Past `maxVisible` they queue, except for failures. */
export function News({ cards, ...props }: Props & { cards: Card[] }) {
  const t = useText()
  const [asked, setAsked] = useState<string[]>([])
  const failures = cards.filter(({ kind }) => kind === 'failed')
  const others = cards.filter(({ kind }) => kind !== 'failed')
  const shown = others.filter(({ key }, index) => index < props.settings.maxVisible || asked.includes(key))
  const queued = others.length - shown.length
  return (
    <>
      {[...failures, ...shown].map((card) => (
        <Toast key={card.key} card={card} {...props} />
      ))}
      {queued > 0 && (
        <button
          type="button"
          className="dat-queued"
          {...NO_DRAG}
          onClick={() => setAsked(others.map(({ key }) => key))}
        >
          {t({ en: `Show ${queued} more`, zh: `显示其余 ${queued} 条` })}
        </button>
      )}
    </>
  )
}

/** Its time runs only while it can be seen, and while neither the pointer nor the focus is on it. */
export function Toast({ card, settings, actions }: Props & { card: Card }) {
  const t = useText()
  const box = useRef<HTMLDivElement>(null)
  const [onScreen, setOnScreen] = useState(false)
  const [hovered, setHovered] = useState(false)
  const [focused, setFocused] = useState(false)
  const running = useView().visible && onScreen && !hovered && !focused
  const { key } = card

  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setOnScreen((seen.at(-1)?.intersectionRatio ?? 0) >= 0.25), {
      threshold: 0.25,
    })
    if (box.current) observer.observe(box.current)
    return () => observer.disconnect()
  }, [])

  useEffect(() => {
    if (!running) return undefined
    const timer = setTimeout(() => actions.dismiss(key), settings.durationMs)
    return () => clearTimeout(timer)
  }, [actions, key, running, settings.durationMs])

  function open(): void {
    actions.dismiss(key)
    actions.follow(card.places)
  }
  return (
    <div
      ref={box}
      className="dat-box dat-toast"
      data-attention-toast={card.kind}
      {...boxOf(settings, card.kind)}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <button type="button" className="dat-open" onClick={open}>
        <span className="dat-heading">
          <Icon name={card.kind} />
          {t(card.heading)}
          <Risk card={card} />
        </span>
        {card.title && <span className="dat-title">{card.title}</span>}
        <Details card={card} />
      </button>
      <button
        type="button"
        className="dat-tool dat-close"
        aria-label={t({ en: 'Dismiss', zh: '关闭' })}
        onClick={() => actions.dismiss(key)}
      >
        <Icon name="close" />
      </button>
    </div>
  )
}
