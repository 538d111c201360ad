import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

export interface ToolCall {
  id: string
  name: string
  args: object
}

export interface Message {
  role: string
  content: string | null
  tool_call_id?: string
}

/** What DSH sent to the model for one step of an agent. */
export interface ModelRequest {
  sessionId: string
  messages: Message[]
  tools: { function: { name: string } }[]
}

/** One response: tool calls, text that ends the turn, or an HTTP error. A function may wait before it gives one. */
export type Reply = ToolCall | ToolCall[] | string | { status: number }
export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>)

export const call = (name: string, args: object, id = `call_${randomUUID().slice(0, 8)}`): ToolCall => ({
  id,
  name,
  args,
})

/** The arguments that make `bash`, `write` or `edit` ask for approval. */
export const escalate = (justification = 'needs wider access', mode = 'danger-full-access') => ({
  sandbox_permissions: mode,
  justification,
})

/** An allowed command really runs: script only harmless ones, confined to the scratch workspace. */
export const bash = (command: string, extra?: object, id?: string): ToolCall =>
  call('bash', { command, description: 'scripted command', ...extra }, id)

/** A chat-completions server on loopback that plays scripts. */
export class ScriptedModel {
  url = ''
  /** The agent steps received so far. */
  readonly requests: ModelRequest[] = []
  /** Answers a session whose script has run out. */
  otherwise: Step = 'done'
  /** Answers a request without tools, such as for a session's title. */
  title = 'Scripted session'
  readonly #scripts = new Map<string, Step[]>()
  readonly #unclaimed: Step[][] = []
  readonly #server = createServer(
    (request, response) => void this.#serve(request, response).catch(() => response.destroy()),
  )

  async start(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
    return this
  }

  stop(): void {
    this.#server.closeAllConnections()
    this.#server.close()
  }

  /** Sets a session's next responses, dropping any left from before. */
  script(sessionId: string, ...steps: Step[]): void {
    this.#scripts.set(sessionId, steps)
  }

  /** Scripts the next session that has no script: a subagent, whose id is not known in advance. */
  scriptSubagent(...steps: Step[]): void {
    this.#unclaimed.push(steps)
  }

  /** The conversation as the model last received it. */
  messages(sessionId: string): Message[] {
    return this.requests.findLast((request) => request.sessionId === sessionId)?.messages ?? []
  }

  /** What the model was told about a call, if it has been told yet. */
  resultOf({ id }: ToolCall): string | undefined {
    const isResult = (message: Message) => message.tool_call_id === id
    return (
      this.requests.findLast(({ messages }) => messages.some(isResult))?.messages.findLast(isResult)?.content ??
      undefined
    )
  }

  async #next(request: ModelRequest): Promise<Reply> {
    this.requests.push(request)
    if (!this.#scripts.has(request.sessionId)) this.#scripts.set(request.sessionId, this.#unclaimed.shift() ?? [])
    const step = this.#scripts.get(request.sessionId)?.shift() ?? this.otherwise
    return typeof step === 'function' ? step(request) : step
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = (await json(incoming)) as Partial<ModelRequest>
    const sessionId = String(incoming.headers['x-deepseek-harness-session-id'])
    const reply = body.tools?.length ? await this.#next({ ...body, sessionId } as ModelRequest) : this.title
    if (typeof reply === 'object' && 'status' in reply) {
      return void response.writeHead(reply.status).end(JSON.stringify({ error: { message: 'scripted failure' } }))
    }
    const [delta, finish] =
      typeof reply === 'string'
        ? [{ content: reply }, 'stop']
        : [{ tool_calls: [reply].flat().map(onWire) }, 'tool_calls']
    const events = [
      { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: finish }], usage: { prompt_tokens: 1, completion_tokens: 1 } },
    ]
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(
      [...events.map((event) => JSON.stringify(event)), '[DONE]'].map((data) => `data: ${data}\n\n`).join(''),
    )
  }
}

function onWire({ id, name, args }: ToolCall, index: number) {
  if (name.startsWith('web_')) throw new Error('A web tool would leave this machine')
  return { index, id, type: 'function', function: { name, arguments: JSON.stringify(args) } }
}
