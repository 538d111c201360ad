// The entry of the worker thread, which does all of a host's reading.
import { parentPort, workerData } from 'node:worker_threads'
import type { Text } from '@dsh-approvals/risk-core'
import { exportChunks, type ExportOrder } from '../export/export.ts'
import type { Progress } from '../index/ledger-index.ts'
import { textOf } from '../model/problem.ts'
import { LedgerReader } from '../query/reader.ts'
import type { Question } from '../model/report.ts'

export type Task =
  | { report: Question }
  /** The next chunk of an export, which `order` starts. */
  | { pull: string; order?: ExportOrder }
  | { cancel: string }

export type Reply = { id: number; value?: unknown; problem?: Text } | { progress: Progress } | { edited: true }

const MESSAGE_BYTES = 256 * 1024

const reply = (message: Reply, moved?: ArrayBuffer[]) => parentPort?.postMessage(message, moved)
const reader = new LedgerReader(workerData as string, {
  onProgress: (progress) => reply({ progress }),
  onEdit: () => reply({ edited: true }),
})
const exports = new Map<string, Generator<string, undefined>>()

function run(task: Task): unknown {
  if ('report' in task) return reader.report(task.report)
  const name = 'pull' in task ? task.pull : task.cancel
  const chunks = 'pull' in task && task.order ? exportChunks(reader, task.order) : exports.get(name)
  exports.delete(name)
  if ('cancel' in task) return void chunks?.return(undefined)
  if (!chunks) throw new Error('the export was interrupted')
  const bytes = nextBytes(chunks)
  if (bytes) exports.set(name, chunks)
  return bytes
}

/** Large messages leave the host little garbage, and text that is encoded at once never reaches the old heap here. */
function nextBytes(chunks: Generator<string, undefined>): Uint8Array | undefined {
  let bytes = Buffer.allocUnsafeSlow(2 * MESSAGE_BYTES)
  let length = 0
  while (length < MESSAGE_BYTES) {
    const text = chunks.next().value
    if (text === undefined) break
    const most = length + 3 * text.length
    if (most > bytes.length) bytes = Buffer.concat([bytes], most)
    length += bytes.write(text, length)
  }
  return length > 0 ? bytes.subarray(0, length) : undefined
}

parentPort?.on('message', ({ id, ...task }: Task & { id: number }) => {
  try {
    const value = run(task)
    reply({ id, value }, value instanceof Uint8Array ? [value.buffer as ArrayBuffer] : [])
  } catch (error) {
    reply({ id, problem: textOf(error) })
  }
})
