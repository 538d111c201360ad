const PRODUCT = 'DeepSeek Harness'
/** A page that loads has the session's title before it has the settings. */
const PRIVATE_KEY = 'attention-toast/private'

export interface Title {
  /** Puts the number of sessions that wait in front. */
  count(sessions: number): void
  /** Leaves out the session's title, which the window's title bar and the task bar also show. */
  setPrivate(on: boolean): void
}

/** Keeps our changes in the tab's title, which DSH rewrites whenever the session changes, until `unloaded` aborts. */
export function keepTitle(unloaded: AbortSignal): Title {
  let count = 0
  let isPrivate = localStorage.getItem(PRIVATE_KEY) !== null
  let dshTitle = document.title
  const observer = new MutationObserver(() => write(true))

  function write(rewritten = observer.takeRecords().length > 0): void {
    if (rewritten) dshTitle = document.title
    const title = (count > 0 ? `(${count}) ` : '') + (isPrivate ? PRODUCT : dshTitle)
    if (document.title !== title) document.title = title
    // Our own change is not one of DSH's.
    observer.takeRecords()
  }

  const element = document.querySelector('title') ?? document.head.appendChild(document.createElement('title'))
  observer.observe(element, { childList: true })
  unloaded.addEventListener('abort', () => {
    count = 0
    isPrivate = false
    write()
    observer.disconnect()
  })
  write()
  return {
    count(sessions) {
      count = sessions
      write()
    },
    setPrivate(on) {
      if (on === isPrivate) return
      isPrivate = on
      write()
      if (on) localStorage.setItem(PRIVATE_KEY, '')
      else localStorage.removeItem(PRIVATE_KEY)
    },
  }
}
