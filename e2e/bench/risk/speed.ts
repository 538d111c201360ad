import { classifyRisk } from '@dsh-approvals/risk-core'
import { type Sample, toRequest } from './corpus.ts'

const ROUNDS = 7

function time(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

const quantile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]!

/** Times the two in turn, a pass over all the commands each, and keeps each command's median. */
export function measureSpeed(samples: readonly Sample[], denies: (command: string) => boolean): string[][] {
  const runs = samples.map((sample) => ({
    ...sample,
    request: toRequest(sample),
    ours: [] as number[],
    theirs: [] as number[],
  }))
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) run.ours.push(time(() => classifyRisk(run.request)))
    for (const run of runs) run.theirs.push(time(() => denies(run.command)))
  }
  return Object.entries({ 'Median time per command': 0.5, '99th percentile': 0.99 }).map(([label, share]) => {
    const micros = (side: 'ours' | 'theirs') =>
      1000 *
      quantile(
        runs.map((run) => quantile(run[side], 0.5)),
        share,
      )
    const [ours, theirs] = [micros('ours'), micros('theirs')]
    return [label, `${ours.toFixed(1)} µs`, `${theirs.toFixed(0)} µs (${(theirs / ours).toFixed(0)} times as long)`]
  })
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
