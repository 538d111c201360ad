import { useText } from '@dsh-approvals/plugin-kit/client'
import { useEffect, useState } from 'react'
import type { Card } from '../../plan/card.ts'
import { asReminder, countedHeading } from '../../plan/words.ts'
import type { Settings } from '../../settings/settings.ts'
import { Icon } from '../icons.tsx'
import { boxOf, Details, NO_DRAG, Risk } from './parts.tsx'

interface Props {
  rows: Card[]
  /** The session whose card is on screen. */
  inSight?: string
  settings: Settings
  open: (row: Card) => void
}

/** A short list lies right above the card, where another session's row would pass for the card's heading. */
function keepCurrentInView(list: HTMLElement): () => void {
  const sizes = new ResizeObserver(() =>
    list.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
  )
  sizes.observe(list)
  return () => sizes.disconnect()
}

/** Every request that waits. A click only leads to one: a row stays until its request is answered. */
export function WaitingList({ rows, inSight, settings, open }: Props) {
  const t = useText()
  // It opens again when anything changes: a new request, a reminder or an answer.
  const contents = rows.map(({ key, reminder }) => `${key}/${reminder}`).join()
  const [foldedAt, setFoldedAt] = useState<string>()
  const folded = foldedAt === contents
  const [list, setList] = useState<HTMLElement | null>(null)
  useEffect(() => (list ? keepCurrentInView(list) : undefined), [list, inSight])

  const isOnScreen = (row: Card) => row.places[0]?.sessionId === inSight
  const after = rows.findLastIndex(isOnScreen) + 1
  const next = [...rows.slice(after), ...rows.slice(0, after)].find((row) => !isOnScreen(row))
  const reminder = rows.some((row) => row.reminder)
  const [first] = rows
  if (!first || !(next || reminder || settings.currentSession === 'always')) return null

  const counted = countedHeading(rows.map(({ kind }) => kind))
  const heading = t(rows.length === 1 ? first.heading : reminder ? asReminder(counted) : counted)
  const kind = rows.some((row) => row.kind === 'permission') ? 'permission' : 'question'
  const foldLabel = t(folded ? { en: 'Show the list', zh: '展开列表' } : { en: 'Fold the list', zh: '收起列表' })
  return (
    <section className="dat-box dat-list" aria-label={heading} data-folded={folded} {...boxOf(settings, kind)}>
      <header>
        <span className="dat-heading">
          <Icon name={kind} />
          <span data-one-line="">{folded ? rows.length : heading}</span>
        </span>
        {next && !folded && (
          // A new element for each request, so that a double click does not skip one.
          <button key={next.key} type="button" className="dat-next" accessKey="n" onClick={() => open(next)}>
            {t({ en: 'Next', zh: '下一个' })}
            <Icon name="next" />
          </button>
        )}
        <button
          type="button"
          className="dat-tool"
          title={foldLabel}
          aria-label={foldLabel}
          aria-expanded={!folded}
          onClick={() => setFoldedAt(folded ? undefined : contents)}
        >
          <Icon name={folded ? 'unfold' : 'fold'} />
        </button>
      </header>
      <ul ref={setList} hidden={folded}>
        {rows.map((row) => (
          <li key={row.key} data-attention-toast={row.kind} data-kind={row.kind} {...NO_DRAG}>
            <button type="button" className="dat-open" aria-current={isOnScreen(row)} onClick={() => open(row)}>
              <span className="dat-row-title">
                {rows.length > 1 && <Icon name={row.kind} />}
                <span className="dat-title">{row.title ?? (rows.length > 1 && t(row.heading))}</span>
                {isOnScreen(row) && <small>{t({ en: 'On screen', zh: '正在查看' })}</small>}
                <Risk card={row} />
              </span>
              <Details card={row} brief={rows.length > 1} />
            </button>
          </li>
        ))}
      </ul>
      <button type="button" className="dat-badge" aria-label={heading} onClick={() => open(next ?? first)}>
        <Icon name={kind} />
        {rows.length}
      </button>
    </section>
  )
}
