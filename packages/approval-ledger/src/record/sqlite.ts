import type { DatabaseSync, DatabaseSyncOptions } from 'node:sqlite'

export const SQLITE = { busy: 5, corrupt: 11, notADatabase: 26 }

export const resultCodeOf = (error: unknown): number => ((error as { errcode?: number }).errcode ?? 0) & 0xff

/** With no path, the database is this connection's alone, and goes to an unnamed temporary file once it is large. */
export function openDatabase(path = '', options: DatabaseSyncOptions = {}): DatabaseSync {
  // Node 22 prints a warning when the module loads.
  // oxlint-disable-next-line typescript/unbound-method
  const { emitWarning } = process
  process.emitWarning = () => {}
  try {
    return new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path, options)
  } finally {
    process.emitWarning = emitWarning
  }
}
