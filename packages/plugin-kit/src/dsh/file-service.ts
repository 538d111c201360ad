import type { Host } from './host.ts'

const READ_TIMEOUT_MS = 500

/** On Windows, only looking at such a path signs in to the machine that it names. */
const NETWORK_PATH = /^\s*[\\/](?:[\\/]|\?\?)/

interface FileService {
  resolve(path: string, options: { cwd?: string; signal: AbortSignal }): Promise<object>
  stat(target: object, signal: AbortSignal): Promise<{ type: string } | undefined>
  readBytes(target: object, signal: AbortSignal, maxBytes: number): Promise<Uint8Array>
}

/** `unreadable`: something is there, but is too large or no UTF-8 text. `unknown`: not even that could be found out. */
export type ToolFile = { text: string } | 'missing' | 'unreadable' | 'unknown'

/** A file as a file tool would find it, with its byte order mark. DSH's own file service knows where that is. */
export async function readToolFile(
  host: Host,
  path: string,
  { cwd, maxBytes }: { cwd?: string; maxBytes: number },
): Promise<ToolFile> {
  const files = host.ctx.get('fs') as FileService | undefined
  if (!files || NETWORK_PATH.test(path)) return 'unknown'
  const signal = AbortSignal.timeout(READ_TIMEOUT_MS)
  let exists = false
  try {
    const target = await files.resolve(path, { cwd, signal })
    const info = await files.stat(target, signal)
    if (!info) return 'missing'
    exists = true
    if (info.type !== 'file') return 'unreadable'
    const bytes = await files.readBytes(target, signal, maxBytes)
    return { text: new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes) }
  } catch {
    return exists ? 'unreadable' : 'unknown'
  }
}
