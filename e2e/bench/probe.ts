import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Host } from '../src/host.ts'

/** The patch row of the plugin that measures from inside the host. */
export const PROBE_ROW = {
  insert: [{ id: 'probe', name: pathToFileURL(join(import.meta.dirname, 'fixtures', 'probe.js')).href }],
}

export const readProbe = async <T>(host: Host, what: 'timings' | 'memory'): Promise<T> =>
  (await fetch(`${host.url}/probe/${what}`)).json() as Promise<T>
