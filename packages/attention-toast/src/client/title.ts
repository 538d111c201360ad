/** Keeps a count in front of the tab's title, which DSH rewrites whenever the session changes. */
export function titleCounter(): (count: number) => void {
  let prefix = ''
  let written: string | undefined
  const observer = new MutationObserver(() => write(prefix))

  function write(next: string): void {
    const own = document.title === written ? document.title.slice(prefix.length) : document.title
    prefix = next
    if (document.title !== prefix + own) document.title = prefix + own
    written = document.title
  }

  return (count) => {
    write(count > 0 ? `(${count}) ` : '')
    if (count > 0) observer.observe(document.head, { childList: true, characterData: true, subtree: true })
    else observer.disconnect()
  }
}
