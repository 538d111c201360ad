import type { Scope } from '../shell/scope.ts'
import { type Reader, type Source, sourceOver } from '../shell/script.ts'
import { COMPUTED, type Word, byProgram, names } from '../shell/word.ts'
import { type Program, splitLiterals } from './literals.ts'

/** A function's name where it is called, with or without parentheses. */
const CALL = /(?<![\w$])[A-Za-z_]\w*(?=\s?\(| ["[])/g
const MAX_ARGUMENTS_LENGTH = 2000
const HOME =
  /^\s*(?:[\w.]+\(\s*){0,3}(?:require\("\s*\)\.)?(?:[\w.]*(?:homedir|Path\.home|Dir\.home)|process\.env\.(?:HOME|USERPROFILE))/
const NETWORK = /\b(?:urlopen|requests\.get|httpx\.get|fetch|https?\.get|Net::HTTP|URI\.open|file_get_contents)\b/

/** The shell command that does what a function does to its first argument. */
const equivalent = byProgram({
  'rmtree rm_rf rm_r remove_tree remove_dir remove_entry remove_entry_secure rimraf rimrafSync removeSync emptyDirSync':
    'rm -rf --',
  'rm rmSync rm_f rmdir rmdirSync unlink unlinkSync remove removedirs delete': 'rm --',
  'writeFile writeFileSync appendFile appendFileSync createWriteStream writeTextFile writeTextFileSync file_put_contents write_text write_bytes truncate truncateSync':
    'tee --',
  'readFile readFileSync createReadStream readTextFile readTextFileSync file_get_contents read_text read_bytes open read':
    'cat --',
  'fetch urlopen Request post get put request': 'curl --',
  'chmod chmodSync': 'chmod',
  'rename renameSync move': 'mv --',
  'copy copy2 copyfile copyFile copyFileSync cpSync copytree': 'cp --',
  'execute executescript query': 'sql --',
})

const runner = byProgram({
  [`system popen Popen exec execSync execFile execFileSync spawn spawnSync execa execaSync execaCommand run call check_call
    check_output getoutput getstatusoutput shell_exec passthru proc_open execv execvp execl execlp Command script`]: true,
})

/** Names that many libraries use count only on these receivers. */
const COMMON = /^(?:remove|delete|read|rename|move|copy|truncate|run|call|Command|script)$/
const RECEIVER =
  /(?:\b(?:os|shutil|subprocess|sp|fs|fsp|fse|promises|File|FileUtils|Dir|Deno)|\))\.$|\bshell $|(?:^|[;\n] *)$/

interface Call {
  /** The code of the arguments, with strings blanked. */
  code: string
  /** One entry for each argument or list element: its text, with a mark for what is not a string. */
  values: string[]
  end: number
}

function readCall({ skeleton, literals }: Program, from: number, home: string, variables: Map<string, string>): Call {
  const values = ['']
  let depth = 0
  let listDepth = 1
  let at = from
  const append = (text: string) => {
    if (text !== COMPUTED || !values.at(-1)!.endsWith(COMPUTED)) values[values.length - 1] += text
  }
  for (; at < skeleton.length && at < from + MAX_ARGUMENTS_LENGTH; at++) {
    const char = skeleton[at]!
    const literal = literals.get(at)
    if (literal) {
      append(literal.value)
      at = literal.end - 1
    } else if ('([{'.includes(char)) {
      if (++depth === 2 && char === '[') listDepth = 2
    } else if (')]}'.includes(char)) {
      if (--depth <= 0) break
    } else if (char === ',') {
      if (depth <= listDepth) values.push('')
      else append('/')
    } else if (depth === 0 && /[;\n]/.test(char)) break
    else if (/[\w$]/.test(char)) {
      const name = /^[\w$.]+/.exec(skeleton.slice(at, at + 80))![0]
      const next = skeleton[at + name.length]
      if (HOME.test(name)) append(home)
      else if (next !== '(' && next !== '"') append(variables.get(name) ?? (/^\d/.test(name) ? name : COMPUTED))
      at += name.length - 1
    }
  }
  const expand = (value: string) => value.replace(/^~(?=\/|$)/, home) || COMPUTED
  return { code: skeleton.slice(from, at), values: values.map(expand), end: Math.min(at + 1, skeleton.length) }
}

/** Names that are given one plain string, as in `target = '/etc'`. */
function stringVariables({ skeleton, literals }: Program): Map<string, string> {
  const variables = new Map<string, string>()
  for (const { 0: whole, 1: name, index } of skeleton.matchAll(/(?<![\w$.])([\w$]+) ?= ?(?:Path\()?(?=")/g)) {
    const value = literals.get(index + whole.length)?.value
    if (value !== undefined && value.length < 1000) variables.set(name!, value)
  }
  return variables
}

function asCommand(name: string, base: string, { code, values }: Call): string[] {
  const [first = COMPUTED, second = ''] = values
  if (base === 'rm --' && /recursive["\s]*[:=]\s*(?:true|!0)/i.test(code)) return ['rm', '-rf', '--', first]
  if (name === 'open' && /^(?:[wax]|r\+|>)/.test(second.replace(COMPUTED, ''))) return ['tee', '--', first]
  if (base === 'chmod') return ['chmod', second.replace(/^0o?/, ''), '--', first]
  if (base === 'curl --' && !/^(?:https?:|\uE001\/)/.test(first)) return []
  return [...names(base), ...values.slice(0, /^(?:mv|cp)/.test(base) ? 2 : 1)]
}

/**
 * Finds the obvious effects of a Python, JavaScript, Ruby, Perl or PHP program, and reports each as the shell command
 * that would do the same, so that one set of rules judges both.
 */
export function readCode(reader: Reader, source: Source, scope: Scope): void {
  const program = splitLiterals(source.text)
  const { skeleton } = program
  const variables = stringVariables(program)
  let receiver: { end: number; path: string } | undefined
  for (const { 0: name, index } of skeleton.matchAll(CALL)) {
    const base = equivalent(name)
    const evaluates = name === 'eval' || name === 'exec'
    if (!base && !runner(name) && !evaluates && name !== 'Path') continue
    const before = skeleton.slice(Math.max(0, index - 16), index)
    if (COMMON.test(name) && !RECEIVER.test(before)) continue
    const call = readCall(program, index + name.length, reader.site.home, variables)
    reader.spend(call.code.length)
    const span = source.locate(index, call.end)
    const word = (value: string): Word => ({ ...span, raw: '', value })
    const run = (values: string[]) =>
      values.length > 0 && reader.run({ shell: 'bash', words: values.map(word), span }, scope)
    if (name === 'Path') receiver = { end: call.end + 1, path: call.values[0]! }
    else if (evaluates && NETWORK.test(call.code)) reader.gap('downloaded', span)
    else if (base) {
      // pathlib names the file first: `Path('x').unlink()`.
      const owner =
        receiver?.end === index
          ? receiver.path
          : /_(?:text|bytes)$/.test(name)
            ? (variables.get(/(\w+)\.$/.exec(before)?.[1] ?? '') ?? COMPUTED)
            : undefined
      if (owner !== undefined) call.values.unshift(owner)
      if (owner !== undefined || !/^(?:remove|delete|read)$/.test(name) || !before.endsWith(').'))
        run(asCommand(name, base, call))
    } else if (/^\s?\(?\s*\[|^[^,]*,\s*\[/.test(call.code) || (call.values.length > 1 && !/\s/.test(call.values[0]!)))
      run(call.values)
    else if (name !== 'eval' && call.values[0] !== COMPUTED)
      reader.script('bash', sourceOver(call.values[0]!, span), scope)
  }
  // Backquotes run a command in Perl, Ruby and PHP, and after `$` in JavaScript.
  const backquotesRun = /^(?:perl|ruby|php)$/.test(scope.parent?.name ?? '')
  for (const { start, end, value } of program.literals.values()) {
    if (source.text[start] === '`' && (backquotesRun || source.text[start - 1] === '$')) {
      reader.script('bash', sourceOver(value, source.locate(start, end)), scope)
    }
  }
}
