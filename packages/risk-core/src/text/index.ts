// Small enough for a browser bundle: nothing here imports a parser.
export * from './arguments.ts'
export * from './escalation.ts'
export * from './hidden.ts'
