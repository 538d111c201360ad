import { expect, test } from 'vitest'
import { configAsMeant } from '../src/dsh/patch-rows.ts'

const id = 'approval-ledger'
const PACKAGE = '@dsh-approvals/approval-ledger'
const gate = { mode: 'gate' }

/** What the plugin makes of these rows, given what DSH would apply. */
function meant(rows, others = []) {
  const plugins = [{ id, name: PACKAGE }, { id: 'permission' }, ...others]
  const applied = rows.findLast((row) => row.id === id && !row.name && 'config' in row)?.config
  const addressee = { name: id, configKeys: ['mode', 'denyPatterns'], formerIds: ['dsh-approval-toast'] }
  const { config, slips } = configAsMeant(applied, { rows: [{ insert: [plugins[0]] }, ...rows], plugins }, addressee)
  return { config, slips: slips.map(({ en }) => en) }
}

test.each([
  [
    'a second row',
    [
      { id, config: gate },
      { id, config: { denyPatterns: ['a'] } },
    ],
    'more than one',
  ],
  [
    'a second row with nothing in it',
    [
      { id, config: gate },
      { id, config: null },
    ],
    'more than one',
  ],
  ['mode level with config', [{ id, config: null, mode: 'gate' }], 'mode stands beside'],
  ['a misspelt config', [{ id, confg: gate }], 'confg stands beside'],
  ["the package's name as the id", [{ id: PACKAGE, config: gate }], PACKAGE],
  ["the command's name as the id", [{ id: 'dsh-approval-ledger', config: gate }], 'dsh-approval-ledger'],
  ['a misspelt id', [{ id: 'Aproval_ledger', config: gate }], 'Aproval_ledger'],
  ['a name and no id', [{ name: PACKAGE, config: gate }], PACKAGE],
  ['a wrong name beside the id', [{ id, name: id, config: gate }], 'to no plugin'],
  ['a piece of the id', [{ id: 'ledger', config: gate }], '"ledger"'],
  ["the project's name as the id", [{ id: 'dsh-approvals', config: gate }], 'dsh-approvals'],
  ['the id as a key', [{ [id]: gate }], 'to no plugin'],
  ['another word for id', [{ plugin: id, config: gate }], 'plugin: '],
  ['no id', [{ config: gate }], 'to no plugin'],
  ['another word for config', [{ id, options: gate }], 'Rename it to "config:"'],
  ['a dash before config', [{ id }, { config: gate }], 'to no plugin'],
  ["the removed plugin's row", [{ id: 'dsh-approval-toast', config: gate }], 'dsh-approval-toast'],
])('%s keeps the gate, and is named', (_, rows, named) => {
  expect(meant(rows)).toEqual({ config: expect.objectContaining(gate), slips: [expect.stringContaining(named)] })
})

test('the later value wins and lists add up, and the loss is named', () => {
  const rows = [
    { id, config: { mode: 'gate', denyPatterns: 'a', gate: { action: 'ask' } } },
    { id, config: { mode: 'ledger', denyPatterns: ['b'], gate: { fullAccess: 'ask' } } },
  ]
  expect(meant(rows)).toEqual({
    config: { mode: 'ledger', denyPatterns: ['b', 'a'], gate: { action: 'ask', fullAccess: 'ask' } },
    slips: [expect.stringContaining('more than one')],
  })
  expect(
    meant([
      { id, config: gate },
      { id, config: { mode: 'ledger' } },
    ]).slips,
  ).toHaveLength(1)
})

test.each([
  ['one row', [{ id, config: gate }], gate],
  [
    'a row that only enables it',
    [
      { id, config: gate },
      { id, disabled: false },
    ],
    gate,
  ],
  [
    'a second row that says the same',
    [
      { id, config: gate },
      { id, config: { ...gate } },
    ],
    gate,
  ],
  [
    "another plugin's rows",
    [{ id: 'permission', config: gate }, { id: 'permission' }, { config: gate }, { id: 'gone', config: gate }],
    undefined,
  ],
  ["the older plugin's row, switched off", [{ id: 'dsh-approval-toast', disabled: true, config: gate }], undefined],
])('%s is left as DSH reads it', (_, rows, config) => {
  expect(meant(rows)).toEqual({ config, slips: [] })
})

test("the older plugin's row is its own while it is installed", () => {
  const older = { id: 'dsh-approval-toast' }
  expect(meant([{ ...older, config: gate }], [older])).toEqual({ config: undefined, slips: [] })
})
