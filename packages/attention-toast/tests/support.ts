export const notice = (kind, sessionId, more = {}) => ({
  id: `${kind}-${sessionId}`,
  kind,
  sessionId,
  title: sessionId,
  lines: [],
  ...more,
})

export const tab = (id, more = {}) => ({
  id,
  visible: true,
  focused: true,
  activeAt: 0,
  permitted: false,
  language: 'en',
  ...more,
})

export const card = (more = {}) => ({
  key: 'k',
  kind: 'permission',
  sticky: true,
  heading: { en: 'Title', zh: '标题' },
  command: 'Body',
  lines: [],
  places: [{ sessionId: 's' }],
  ...more,
})

export const message = (more = {}) => ({ card: card(more), language: 'en' })

/** A channel's outcomes, and the list of those that came. */
export function listener() {
  const heard: string[] = []
  const hear = (name) => (detail?) => void heard.push(detail ? `${name}: ${detail}` : name)
  return {
    heard,
    events: { shown: hear('shown'), failed: hear('failed'), clicked: hear('clicked'), closed: hear('closed') },
  }
}
