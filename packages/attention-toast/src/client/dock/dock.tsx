import { useEffect, useRef, useState, type CSSProperties } from 'react'
import { DEFAULTS } from '../../settings/settings.ts'
import { Picker } from '../picker.tsx'
import type { Actions } from '../tab.ts'
import { changeView, useView } from '../view.ts'
import { News, Toast } from './news.tsx'
import { usePlacement } from './use-placement.ts'
import { WaitingList } from './waiting-list.tsx'

/** A request's row and its card come and go a moment apart, and the list must not flash up in between. */
const CARD_LAG_MS = 1000

/** Whether `condition` has been true for `ms`. */
function useLasted(condition: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false)
  useEffect(() => {
    setLasted(false)
    const timer = condition ? setTimeout(() => setLasted(true), ms) : undefined
    return () => clearTimeout(timer)
  }, [condition, ms])
  return condition && lasted
}

/** All that the plugin draws over DSH's page: the list of what waits, and the news under it. */
export function Dock({ actions }: { actions: Actions }) {
  const { state, news, feedback, picker, sessionId } = useView()
  const { settings = DEFAULTS, rows = [] } = state ?? {}
  const dock = useRef<HTMLDivElement>(null)
  const onScreen = usePlacement(dock, rows.length + news.length > 0 || feedback !== undefined)
  const waitsHere = rows.some(({ places }) => places[0]?.sessionId === sessionId)
  const cardMissing = useLasted(waitsHere && onScreen === 'nothing', CARD_LAG_MS)

  useEffect(() => {
    // The browser's top layer is the only place above DSH's own dialogs.
    dock.current?.showPopover?.()
    changeView({ mounted: true })
    actions.redraw()
    return () => changeView({ mounted: false })
  }, [actions])

  return (
    <>
      <div
        ref={dock}
        {...{ popover: 'manual' }}
        className="dat dat-stack"
        style={{ '--dat-width': `${settings.width}px` } as CSSProperties}
        aria-live="polite"
      >
        <WaitingList
          rows={rows}
          inSight={onScreen === 'dialog' || cardMissing ? undefined : sessionId}
          settings={settings}
          open={(row) => actions.follow(row.places)}
        />
        {feedback && <Toast key={feedback.key} card={feedback} settings={settings} actions={actions} />}
        <News cards={news} settings={settings} actions={actions} />
      </div>
      {picker && <Picker places={picker} actions={actions} />}
    </>
  )
}
