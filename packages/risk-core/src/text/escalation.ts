const SENTENCE = /^\s*escalate sandbox to ([\w-]+):\s*/i

/** The reason that DSH gives the approval request of a call that asks for a wider sandbox. */
export const escalationSentence = (sandboxMode: string, justification = ''): string =>
  `escalate sandbox to ${sandboxMode}: ${justification}`

/** The parts of that sentence, or undefined for any other reason. */
export function readEscalation(reason: string): { sandboxMode: string; justification: string } | undefined {
  const found = SENTENCE.exec(reason)
  return found ? { sandboxMode: found[1]!.toLowerCase(), justification: reason.slice(found[0].length) } : undefined
}
