import { once } from 'node:events'
import { languageOfSystem } from '@dsh-approvals/plugin-kit/host'
import { visible } from '../../read/text/plain.ts'
import { run } from './run.ts'

const { stdout, stderr } = process

// `head` and the like close the pipe once they have enough.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(error.message)
  process.exit(error.code === 'EPIPE' ? 0 : 2)
})

process.exitCode = await run(process.argv.slice(2), {
  language: languageOfSystem(),
  async write(text) {
    // A file or a pipe gets an export exactly. A terminal must not obey what is in it.
    if (!stdout.write(stdout.isTTY ? visible(text) : text)) await once(stdout, 'drain')
  },
  warn: (text) => console.error(visible(text)),
  status(text) {
    if (stderr.isTTY) stderr.write(`\r\u001b[K${text}`)
  },
})
