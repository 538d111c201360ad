import { codePointOf, splitHidden } from '@dsh-approvals/risk-core/text'
import { Fragment } from 'react'

const nameOf = (character: string) => (character === '\r' ? 'CR' : codePointOf(character))

/** Text from a model or a file, with what would be invisible or would reorder it spelled out. */
export function Visible({ text }: { text: string }) {
  return splitHidden(text).map((part, index) =>
    index % 2 === 0 ? (
      <Fragment key={index}>{part}</Fragment>
    ) : (
      <span key={index} className="dac-hidden">
        {Array.from(part, nameOf).join(' ')}
      </span>
    ),
  )
}
