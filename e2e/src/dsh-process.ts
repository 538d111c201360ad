import { spawn, type ChildProcess } from 'node:child_process'
import { tmpdir } from 'node:os'
import { dshCommand, type Scratch } from './scratch.ts'
import { until } from './until.ts'

/** What a program needs to run at all. No key, proxy or desktop session of the developer's gets through. */
const INHERITED = ['PATH', 'PATHEXT', 'SystemRoot', 'ComSpec', 'TEMP', 'TMP']

/** One run of `dsh web` on loopback. */
export class DshProcess {
  /** All that it printed. */
  log = ''
  readonly child: ChildProcess
  readonly exited: Promise<string>
  #end?: string

  constructor(scratch: Scratch, env: NodeJS.ProcessEnv) {
    const [program, ...first] = dshCommand()
    this.child = spawn(program, [...first, 'web', '--host', '127.0.0.1', '--port', '0', '--no-open'], {
      cwd: scratch.workspace,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
        HOME: scratch.userHome,
        USERPROFILE: scratch.userHome,
        TMPDIR: tmpdir(),
        LANG: 'C.UTF-8',
        ...env,
        DSH_HOME: scratch.home,
        DSH_TELEMETRY_DISABLED: '1',
      },
    })
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => (this.log += text))
    }
    const kill = () => this.child.kill('SIGKILL')
    process.prependOnceListener('exit', kill)
    this.exited = new Promise<string>((resolve) => {
      this.child
        .on('error', (error) => resolve(error.message))
        .on('exit', (code, signal) => resolve(`exit ${code ?? signal}`))
    }).then((end) => {
      process.off('exit', kill)
      return (this.#end = end)
    })
  }

  /** Waits for the address that it prints. */
  address(): Promise<string> {
    const printed = () => {
      if (this.#end) throw new Error(`dsh web ended (${this.#end}):\n${this.log}`)
      return /dsh web: (http:\/\/127\.0\.0\.1:\d+)\S*\s/.exec(this.log)?.[1]
    }
    return until('dsh web to print its address', printed, 180_000)
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const force = setTimeout(() => this.child.kill('SIGKILL'), 10_000)
    this.child.kill(signal)
    await this.exited
    clearTimeout(force)
  }
}
