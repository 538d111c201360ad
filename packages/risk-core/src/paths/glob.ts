import { isKnown } from '../model/word.ts'

export const hasGlob = (path: string): boolean => /[*?[]/.test(path)

/** Whether a name fits a shell pattern. A bracket stands for any one character, which errs towards a match. */
export function fitsGlob(pattern: string, name: string): boolean {
  const glob = pattern.replace(/\[[^\][]+\]/g, '?')
  let at = 0
  let star = -1
  let resume = 0
  for (let index = 0; index < name.length;) {
    if (glob[at] === '*') [star, resume] = [at++, index]
    else if (glob[at] === '?' || glob[at] === name[index]) [at, index] = [at + 1, index + 1]
    else if (star < 0) return false
    else [at, index] = [star + 1, ++resume]
  }
  while (glob[at] === '*') at++
  return at === glob.length
}

function segmentFits(pattern: string, name: string): boolean {
  if (pattern === name) return true
  // A shell wildcard never stands for a leading dot.
  return hasGlob(pattern) && isKnown(pattern) && (name[0] !== '.' || pattern[0] === '.') && fitsGlob(pattern, name)
}

/** How a path, which may hold wildcards, lies against a folder: at or inside it, above it, or apart from it. */
export function relate(path: string, folder: string): 'within' | 'above' | undefined {
  if (path === '/') return folder === '/' ? 'within' : 'above'
  const own = path.split('/')
  const other = folder.split('/')
  const shared = Math.min(own.length, other.length)
  for (let index = 0; index < shared; index++) if (!segmentFits(own[index]!, other[index]!)) return undefined
  return own.length >= other.length ? 'within' : 'above'
}
