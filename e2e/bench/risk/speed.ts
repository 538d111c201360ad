import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { classifyRisk } from '@dsh-approvals/risk-core'
import { type Sample, toRequest } from './corpus.ts'

const PROCESSES = 3

export function time(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

const quantile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]!

/**
 * Times the two as a host meets them: in a fresh process, each command once and never seen before, with the other
 * library's work in between. Of several such processes, the one with the median ratio is reported.
 */
export function measureSpeed(samples: readonly Sample[], home: string): string[][] {
  const input = JSON.stringify([...new Map(samples.map((sample) => [sample.command, sample])).values()])
  const runs = Array.from({ length: PROCESSES }, () => {
    const output = execFileSync(process.execPath, [join(import.meta.dirname, 'first-sight.ts'), home], {
      input,
      maxBuffer: Infinity,
    })
    const times = JSON.parse(output.toString()) as Record<'ours' | 'theirs', number>[]
    const micros = (side: 'ours' | 'theirs', share: number) =>
      1000 *
      quantile(
        times.map((one) => one[side]),
        share,
      )
    return { micros, ratio: micros('theirs', 0.5) / micros('ours', 0.5) }
  }).sort((a, b) => a.ratio - b.ratio)
  const { micros } = runs[Math.floor(PROCESSES / 2)]!
  const rows = Object.entries({ 'Median time per command': 0.5, '99th percentile': 0.99 }).map(([label, share]) => {
    const [ours, theirs] = [micros('ours', share), micros('theirs', share)]
    return [label, `${ours.toFixed(1)} µs`, `${theirs.toFixed(0)} µs (${(theirs / ours).toFixed(1)} times as long)`]
  })
  return [...rows, ['Ratio of medians in each process', '', runs.map(({ ratio }) => ratio.toFixed(1)).join(', ')]]
}

const fill = (size: number, line: (index: number) => string) => {
  let text = ''
  for (let index = 0; text.length < size; index++) text += line(index)
  return text
}

const SHAPES: Record<string, (size: number) => Sample> = {
  'bash script': (size) => ({
    tool: 'bash',
    command: fill(size, (n) => `git log -n ${n} | grep "fix $USER" > out/${n}.txt && rm tmp/${n}\n`),
  }),
  'bash, tiny commands': (size) => ({ tool: 'bash', command: fill(size, (n) => `ls ${n % 10};`) }),
  'bash here-document': (size) => ({
    tool: 'bash',
    command: `cat > notes.md <<EOF\n${fill(size, (n) => `Line ${n} of $TITLE\n`)}EOF`,
  }),
  'PowerShell script': (size) => ({
    tool: 'pwsh',
    command: fill(size, (n) => `Get-ChildItem logs\\${n} | ForEach-Object { Remove-Item $_.FullName }\n`),
  }),
}

export const SIZES = { '1 kB': 1000, '10 kB': 10_000, '50 kB': 50_000 }

/** The median of three runs at each size. */
export const measureGrowth = (): string[][] =>
  Object.entries(SHAPES).map(([label, make]) => [
    label,
    ...Object.values(SIZES).map((size) => {
      const request = toRequest(make(size))
      if (!classifyRisk(request).understood) throw new Error(`${label} was not read to its end at ${size} characters`)
      return `${quantile(
        [0, 1, 2].map(() => time(() => classifyRisk(request))),
        0.5,
      ).toFixed(1)} ms`
    }),
  ])
