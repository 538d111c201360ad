// One fresh process of the speed benchmark. Reads commands on its input, and prints both libraries' times for each.
import { readFileSync } from 'node:fs'
import { analyse } from '@dsh-approvals/risk-core'
import { alternativeIn } from './alternative.ts'
import { type Sample, toRequest } from './corpus.ts'
import { time } from './speed.ts'

const denies = alternativeIn(process.argv[2]!)
const samples = JSON.parse(readFileSync(0, 'utf8')) as Sample[]
const times = samples.map((sample) => {
  const request = toRequest(sample)
  return { ours: time(() => analyse(request)), theirs: time(() => denies(sample.command)) }
})
console.log(JSON.stringify(times))
