import type { Command } from '../parse/command.ts'
import { COMPUTED, type Word, nameSet, withValue } from '../model/word.ts'

export interface Search {
  /** Stand-ins for the files found: one for each starting point. */
  found: Word[]
  /** Some test leaves files out, or the search stays at the top level. */
  filtered: boolean
  deletes: boolean
  /** Files that it prints to. */
  outputs: Word[]
  /** The commands that it runs on what it finds. */
  actions: Word[][]
}

const RUNS = nameSet('-exec -execdir -ok -okdir')
const PRINTS_TO = nameSet('-fprint -fprint0 -fprintf -fls')
const KEEPS_ALL = nameSet(
  '-depth -d -xdev -mount -follow -print -print0 -ls -delete -true -noleaf -a -and -daystart -type -mindepth -maxdepth -printf -name',
)
const TAKES_TEXT = /^-(?:i?(?:l?name|path|wholename|regex)|printf|samefile|inum)$/
const NAMED = nameSet('-name -iname')

const searches = new WeakMap<Command, Search>()

function parseFind({ args, words }: Command): Search {
  const search: Search = { found: [], filtered: false, deletes: false, outputs: [], actions: [] }
  let index = 0
  while (/^-(?:[HLPEXdsxf]+|O\d|-)$/.test(args[index]?.value ?? '')) index++
  const roots: Word[] = []
  for (; index < args.length && !/^[-(!]/.test(args[index]!.value); index++) roots.push(args[index]!)
  let name: string | undefined
  let simple = true
  for (; index < args.length; index++) {
    const test = args[index]!.value.trim()
    const operand = args[index + 1]
    if (RUNS.has(test)) {
      const start = ++index
      const ends = (at: number) =>
        args[at]!.value === ';' || (args[at]!.value === '+' && args[at - 1]!.value.includes('{}'))
      while (index < args.length && !ends(index)) index++
      search.actions.push(args.slice(start, index))
      // A command that comes before the deletion acts as a test.
      if (search.actions.length > 1 || args[index + 1]?.value === '-delete') search.filtered = true
    } else if (test === '-delete') search.deletes = true
    else if (PRINTS_TO.has(test) && operand) search.outputs.push(operand)
    else if (/^(?:!|-not|-o|-or|-prune)$/.test(test)) simple = false
    else if (test[0] === '-' && !search.deletes) {
      if (NAMED.has(test)) name = operand?.value
      if (TAKES_TEXT.test(test)) index++
      const narrows = { '-name': operand?.value !== '*', '-type': operand?.value !== 'f', '-maxdepth': true }[test]
      search.filtered ||= narrows ?? !KEEPS_ALL.has(test)
    }
  }
  const tail = simple && name && name.length < 256 ? `/${COMPUTED}/${name}` : `/${COMPUTED}`
  search.found = (roots.length > 0 ? roots : [withValue(words[0]!, '.')]).map((root) =>
    withValue(root, root.value + tail),
  )
  return search
}

function parseFd(command: Command): Search {
  const { args, words } = command
  const at = args.findIndex(({ value }) => /^(?:-[a-zA-Z]*[xX]|--exec(?:-batch)?)$/.test(value))
  const action = at < 0 ? [] : args.slice(at + 1).filter(({ value }) => value !== ';')
  const own = new Set(at < 0 ? args : args.slice(0, at))
  const roots = command.operands.filter((word) => own.has(word)).slice(1)
  if (action.length > 0 && !action.some(({ value }) => value.includes('{'))) action.push(withValue(args[at]!, '{}'))
  return {
    found: (roots.length > 0 ? roots : [withValue(words[0]!, '.')]).map((root) =>
      withValue(root, `${root.value}/${COMPUTED}`),
    ),
    filtered: own.size > 0,
    deletes: false,
    outputs: [],
    actions: at < 0 ? [] : [action],
  }
}

/** Reads the expression of `find` or `fd`. */
export function searchOf(command: Command): Search {
  let search = searches.get(command)
  if (!search) searches.set(command, (search = command.name === 'fd' ? parseFd(command) : parseFind(command)))
  return search
}
