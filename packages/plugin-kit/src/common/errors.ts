/** The cause of a failure, for a message. */
export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
