import type { Finding, Subject } from '@dsh-approvals/risk-core'
import { useLayoutEffect, useRef } from 'react'
import { useText } from '@dsh-approvals/plugin-kit/client/language.ts'
import type { Chunk, FileChange } from '../protocol.ts'
import { blocksOf, segmentsOf, type Segment } from './marks.ts'
import { Visible } from './visible.tsx'
import { WORDS } from './words.ts'

const SIGNS: Record<Chunk['kind'], string> = { added: '+ ', removed: '- ', same: '  ', heading: '' }
const TAGS = { added: 'ins', removed: 'del', same: 'div', heading: 'div' } as const

/** A text of this length, or of several lines, keeps a few lines in view however short the window is. */
const LONG_TEXT = 300

/** For guessing the height of text that is not laid out yet. */
const LINE_PX = 20
const LINE_LENGTH = 90

interface Props {
  subject: Subject
  findings: readonly Finding[]
  change?: FileChange
}

/** The command, program or paths with the offending parts marked, and the diff of a file change. */
export function Content({ subject, findings, change }: Props) {
  const t = useText()
  const box = useRef<HTMLDivElement>(null)
  // A dangerous line must not hide below a screenful of harmless ones.
  useLayoutEffect(() => {
    const mark = box.current?.querySelector<HTMLElement>('mark[data-level="high"]')
    if (!box.current || !mark) return
    const [view, line] = [box.current.getBoundingClientRect(), mark.getBoundingClientRect()]
    if (line.top > view.bottom - LINE_PX) box.current.scrollTop += line.top - view.top - view.height / 2
  }, [findings])

  const long = change !== undefined || subject.text.length > LONG_TEXT || subject.text.split('\n', 4).length > 3
  return (
    <div ref={box} className="dac-content" data-long={long} tabIndex={0} role="group" aria-label={t(WORDS.content)}>
      <div className="dac-subject" data-kind={subject.kind}>
        <Marked segments={segmentsOf(subject.text, findings)} />
      </div>
      {change && <Diff {...change} />}
    </div>
  )
}

function Diff({ action, chunks }: FileChange) {
  const t = useText()
  const nothing = action === 'create' || action === 'write' ? WORDS.empty : WORDS.unchanged
  return (
    <div className="dac-diff">
      {chunks.length === 0 && <div data-kind="heading">{t(nothing)}</div>}
      {chunks.map(({ kind, text }, index) => {
        const Tag = TAGS[kind]
        return (
          <Tag key={index} data-kind={kind}>
            <Marked lazy={index > 0} segments={[{ text: SIGNS[kind] + text.replaceAll('\n', `\n${SIGNS[kind]}`) }]} />
          </Tag>
        )
      })}
    </div>
  )
}

/** `lazy`: even its beginning is likely to be out of view. */
function Marked({ segments, lazy }: { segments: Segment[]; lazy?: boolean }) {
  return blocksOf(segments).map((block, place) => (
    <div
      key={place}
      style={
        lazy || place > 0
          ? {
              contentVisibility: 'auto',
              containIntrinsicHeight: `auto ${Math.max(block.lines, block.length / LINE_LENGTH, 1) * LINE_PX}px`,
            }
          : undefined
      }
    >
      {block.segments.map(({ text, level }, index) =>
        level ? (
          <mark key={index} data-level={level}>
            <Visible text={text} />
          </mark>
        ) : (
          <Visible key={index} text={text} />
        ),
      )}
    </div>
  ))
}
