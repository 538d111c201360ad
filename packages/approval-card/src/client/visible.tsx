import { reveal } from './marks.ts'

/** Text from a model or a file, with what would be invisible or would reorder it spelled out. */
export function Visible({ text }: { text: string }) {
  return (
    <>
      {reveal(text).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} className="dac-hidden" data-hidden={part === 'CR' ? 'line-end' : ''}>
            {part}
          </span>
        ),
      )}
    </>
  )
}
