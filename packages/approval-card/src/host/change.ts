import type { RiskRequest } from '@dsh-approvals/risk-core'
import { structuredPatch } from 'diff'
import type { Chunk, FileChange } from '../protocol.ts'

/** Comparing blocks the host. Past either limit the card shows all of the old text and all of the new. */
const DIFF_LIMITS = { maxEditLength: 1000, timeout: 25 }

const KINDS: Record<string, Chunk['kind']> = { '+': 'added', '-': 'removed', ' ': 'same' }

/** A file's text, `null` if there is no such file, or nothing if that is not known. */
export type ReadFile = (path: string) => Promise<string | null | undefined>

/** What a file tool's call would change. */
export async function changeOf(request: RiskRequest, path: string, read: ReadFile): Promise<FileChange | undefined> {
  const args = request.arguments as Record<string, unknown>
  const text = (name: string) => (typeof args[name] === 'string' ? args[name] : undefined)
  const edit = (before = '', after = '', action: FileChange['action'] = 'edit'): FileChange => ({
    action,
    chunks: compare(before, after, false),
  })
  async function write(content = ''): Promise<FileChange> {
    const before = await read(path)
    if (typeof before === 'string') return { action: 'overwrite', chunks: compare(before, content, true) }
    return { action: before === null ? 'create' : 'write', chunks: whole('added', content) }
  }

  switch (request.toolName === 'str_replace_editor' ? `editor ${text('command')}` : request.toolName) {
    case 'write':
      return write(text('content'))
    case 'edit':
      return edit(text('old_string'), text('new_string'), args['replace_all'] === true ? 'edit-all' : 'edit')
    case 'editor create':
      return write(text('file_text'))
    case 'editor str_replace':
      return edit(text('old_str'), text('new_str'))
    case 'editor insert':
      return {
        action: 'edit',
        chunks: [
          { kind: 'heading', text: `@@ +${Number(args['insert_line']) + 1} @@` },
          ...whole('added', text('new_str') ?? ''),
        ],
      }
    case 'apply_patch':
      return { action: 'patch', chunks: chunksOf((text('input') ?? text('patch') ?? '').split('\n')) }
    default:
      return undefined
  }
}

/** A whole file gets line numbers and three lines of context. A fragment is shown entire. */
function compare(before: string, after: string, wholeFile: boolean): Chunk[] {
  const options = { ...DIFF_LIMITS, context: wholeFile ? 3 : Number.MAX_SAFE_INTEGER }
  // A fragment ends in the middle of a file, where a missing line break means nothing.
  const close = (text: string) => (wholeFile || text === '' ? text : `${text}\n`)
  const patch = structuredPatch('', '', close(before), close(after), '', '', options)
  if (!patch) return [...whole('removed', before), ...whole('added', after)]
  return patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) =>
    chunksOf(wholeFile ? [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, ...lines] : lines),
  )
}

const whole = (kind: Chunk['kind'], text: string): Chunk[] => (text ? [{ kind, text: text.replace(/\n$/, '') }] : [])

/** Groups the lines of a patch by their first character. */
function chunksOf(lines: string[]): Chunk[] {
  const chunks: Chunk[] = []
  for (const line of lines) {
    const kind = KINDS[line.charAt(0)] ?? 'heading'
    const text = kind === 'heading' ? line : line.slice(1)
    const last = chunks.at(-1)
    if (last?.kind === kind) last.text += `\n${text}`
    else chunks.push({ kind, text })
  }
  return chunks
}
