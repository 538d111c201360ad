/** Splits a space-separated table entry. */
export const splitNames = (list: string): string[] => list.trim().split(/\s+/)

export const nameSet = (list: string): ReadonlySet<string> => new Set(splitNames(list))

/** A lookup over a table whose keys each list several names. It is built on first use, to keep importing quick. */
export function byName<T>(table: Record<string, T>): (name: string) => T | undefined {
  let index: Map<string, T> | undefined
  return (wanted) => {
    index ??= new Map(Object.entries(table).flatMap(([key, value]) => splitNames(key).map((name) => [name, value])))
    return index.get(wanted)
  }
}

/** One regular expression from a table of named alternatives. */
export function anyOf(parts: Record<string, RegExp>, flags = 'is'): RegExp {
  const sources = Object.values(parts).map(({ source }) => source)
  return new RegExp(sources.join('|'), flags)
}
