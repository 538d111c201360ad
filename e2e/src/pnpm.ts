import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

/** Runs the pnpm on the path. On Windows that is a batch file, which only a shell can start. */
export async function pnpm(cwd: string, ...args: string[]): Promise<string> {
  const run = promisify(execFile)
  const started =
    process.platform === 'win32'
      ? run(`pnpm ${args.map((arg) => `"${arg}"`).join(' ')}`, { cwd, shell: true })
      : run('pnpm', args, { cwd })
  const { stdout } = await started.catch((error: Error & { stdout?: string }) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
  return stdout
}
