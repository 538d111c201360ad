/** Keys that stay the same when new items come in at the top. */
export function keyed<T>(items: T[], nameOf: (item: T) => string): [key: string, item: T][] {
  const seen = new Map<string, number>()
  return items.map((item) => {
    const name = nameOf(item)
    seen.set(name, (seen.get(name) ?? 0) + 1)
    return [`${name}#${seen.get(name)}`, item]
  })
}
