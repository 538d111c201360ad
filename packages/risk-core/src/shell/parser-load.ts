/** Shorter text parses quickly whatever it holds. */
const SHORT = 4000
const MAX_OPEN_SUBSTITUTIONS = 256
const MAX_HERE_DOCUMENTS_ON_A_LINE = 2000

/**
 * Spots, in one pass, the two shapes that make the bash parser slow: substitutions nested hundreds deep, which it goes
 * over once for each level, and thousands of here-documents opened on one line, of which bash itself allows 16.
 */
export function overloadsParser(text: string): boolean {
  if (text.length < SHORT) return false
  let open = 0
  let arithmetic = 0
  let hereDocuments = 0

  for (const [token] of text.matchAll(/[$<>]\(|\$\[|<<|[)\]\n]/g)) {
    if (token === '\n') hereDocuments = 0
    else if (token === '<<') hereDocuments++
    else if (token === ')') open = Math.max(0, open - 1)
    else if (token === ']') arithmetic = Math.max(0, arithmetic - 1)
    else if (token === '$[') arithmetic++
    else open++
    if (open + arithmetic > MAX_OPEN_SUBSTITUTIONS || hereDocuments > MAX_HERE_DOCUMENTS_ON_A_LINE) return true
  }
  return false
}
