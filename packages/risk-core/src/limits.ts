/** The longest command or program that is read, in UTF-16 units. */
export const MAX_LENGTH = 2 * 1024 * 1024

/** How deep wrappers, substitutions and blocks may nest. */
export const MAX_DEPTH = 64

/** Thrown to abandon a call that is past a limit. */
export class LimitError extends Error {}
