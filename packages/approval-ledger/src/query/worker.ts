// The entry of the worker thread, which does all of a host's reading.
import { parentPort, workerData } from 'node:worker_threads'
import type { Text } from '@dsh-approvals/risk-core'
import { exportChunks, type ExportOrder } from '../export/export.ts'
import type { Progress } from '../indexing/ledger-index.ts'
import { textOf } from '../problem.ts'
import { LedgerReader } from './reader.ts'
import type { Question } from './report.ts'

export type Task =
  | { report: Question }
  /** The next chunk of an export, which `order` starts. */
  | { pull: string; order?: ExportOrder }
  | { cancel: string }

export type Reply = { id: number; value?: unknown; problem?: Text } | { progress: Progress }

const CHUNKS_IN_A_MESSAGE = 8

const reply = (message: Reply, moved?: ArrayBuffer[]) => parentPort?.postMessage(message, moved)
const reader = new LedgerReader(workerData as string, (progress) => reply({ progress }))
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

/** Few and large messages leave the host little garbage to collect. */
function nextBytes(chunks: Generator<string, undefined>): Uint8Array | undefined {
  const texts = Array.from({ length: CHUNKS_IN_A_MESSAGE }, () => chunks.next().value ?? '')
  const bytes = Buffer.allocUnsafeSlow(texts.reduce((length, text) => length + Buffer.byteLength(text), 0))
  return texts.reduce((at, text) => at + bytes.write(text, at), 0) > 0 ? bytes : undefined
}

parentPort?.on('message', ({ id, ...task }: Task & { id: number }) => {
  try {
    const value = run(task)
    reply({ id, value }, value instanceof Uint8Array ? [value.buffer as ArrayBuffer] : [])
  } catch (error) {
    reply({ id, problem: textOf(error) })
  }
})
