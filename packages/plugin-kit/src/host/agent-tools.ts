import { causeOf } from '../errors.ts'
import { service, type Agent, type Execution } from './dsh.ts'
import type { Host } from './host.ts'

/** The session that a tool or command was called from. */
export interface Caller {
  sessionId?: string
  workspace?: string
}

export interface Tool {
  name: string
  description: string
  /** A JSON Schema. DSH does not check arguments against it, so `run` must. */
  parameters: object
  /** The model reads what this returns, or the message of what it throws. */
  run(input: unknown, caller: Caller): Promise<string>
}

export interface Command {
  name: string
  description: string
  hint: string
  /** The user reads what this returns, or the message of what it throws. The model reads neither. */
  run(input: string, caller: Caller): Promise<string>
}

const callerOf = (agent?: Agent): Caller => ({ sessionId: agent?.session.id, workspace: agent?.session.header.cwd })

/** Gives the agent a tool. It is added last, since a duplicate name during loading stops DSH from starting. */
export function addTool(host: Host, tool: Tool): void {
  host.whenLoaded(`tool ${tool.name}`, () => {
    const remove = service(host.ctx, 'tools')?.register?.({
      name: tool.name,
      description: tool.description,
      parameters: tool.parameters,
      output: { schema: { type: 'string' }, render: (_: unknown, text: string) => [{ type: 'text', text }] },
      execute: (input: unknown, exec: Execution) => tool.run(input, callerOf(exec.agent)),
    })
    if (remove) host.onUnload(remove)
  })
}

/** Gives the user a slash command. */
export function addCommand(host: Host, command: Command): void {
  async function handler({ agent, rawInput }: { agent?: Agent; rawInput: string }) {
    try {
      return { kind: 'success', text: await command.run(rawInput, callerOf(agent)) }
    } catch (error) {
      return { kind: 'error', text: causeOf(error) }
    }
  }
  const { name, description, hint } = command
  host.whenLoaded(`/${name}`, () =>
    host.ctx.inject(['commands'], (ctx) => {
      try {
        const remove = service(ctx, 'commands')?.register({ name, description, input: { hint }, handler })
        if (remove) ctx.effect(() => remove)
      } catch (error) {
        host.fail(`/${name}`, error)
      }
    }),
  )
}
