// Accuracy and speed of risk-core beside cc-safety-net. Usage: node e2e/bench/risk.ts [--corpus <path>]
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { checkCommand } from 'cc-safety-net/api'
import { measureAccuracy } from './risk/accuracy.ts'
import { readCorpus, ruleExamples } from './risk/corpus.ts'
import { SIZES, measureGrowth, measureSpeed } from './risk/speed.ts'

function printTable(title: string, rows: string[][]): void {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)))
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column]!)).join('   '))
  console.log(`\n${title}\n${lines.map((line) => `  ${line.trimEnd()}`).join('\n')}`)
}

function report(corpusPath: string | undefined, home: string): void {
  // cc-safety-net reads its settings from the home folder, needs a real working folder, and is stricter in a
  // repository. It runs with its default preset, and its API detects the shell by itself.
  const cwd = join(home, 'project')
  mkdirSync(join(cwd, '.git'), { recursive: true })
  process.env.HOME = process.env.USERPROFILE = home
  const denies = (command: string) =>
    checkCommand({ command: command.replaceAll('/home/dev', home), cwd }).kind === 'deny'

  const header = ['', 'risk-core', 'cc-safety-net']
  const cases = corpusPath ? readCorpus(resolve(process.env.INIT_CWD ?? '.', corpusPath)) : undefined
  if (cases) printTable(`Accuracy on ${cases.length} labelled commands`, [header, ...measureAccuracy(cases, denies)])
  else console.log('\nAccuracy was not measured: it needs labelled commands, given as --corpus <path>.')
  const samples = cases ?? ruleExamples()
  printTable(`Speed on ${samples.length} ${cases ? 'commands' : "of the rules' own examples"}`, [
    header,
    ...measureSpeed(samples, denies),
  ])
  printTable("Growth of risk-core's time with length", [['', ...Object.keys(SIZES)], ...measureGrowth()])
}

const home = mkdtempSync(join(tmpdir(), 'risk-bench-'))
try {
  report(parseArgs({ options: { corpus: { type: 'string' } } }).values.corpus, home)
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
} finally {
  rmSync(home, { recursive: true, force: true })
}
