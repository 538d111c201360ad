import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { changeOf } from '../src/host/change.ts'
import { detailsOf } from '../src/host/details.ts'

const change = (toolName: string, args: object, file?: string | null) =>
  changeOf({ toolName, arguments: args }, 'a.txt', async () => file)
const side = (chunks, kind) =>
  chunks
    .filter((one) => one.kind === kind || one.kind === 'same')
    .map(({ text }) => text)
    .join('\n')

test("an edit's diff holds all of the old text and all of the new", async () => {
  const text = fc.array(fc.constantFrom('a', 'b', '', '+c', '-d', '\\', ' e', 'f\r')).map((lines) => lines.join('\n'))
  await fc.assert(
    fc.asyncProperty(text, text, async (before, after) => {
      fc.pre(before !== after)
      const { chunks } = await change('edit', { old_string: before, new_string: after })
      expect([side(chunks, 'removed'), side(chunks, 'added')]).toEqual([before, after])
    }),
    { seed: 7, numRuns: 300 },
  )
})

test('a write says whether it creates, overwrites, or may do either', async () => {
  const added = [{ kind: 'added', text: 'new' }]
  expect(await change('write', { content: 'new\n' }, null)).toEqual({ action: 'create', chunks: added })
  expect(await change('write', { content: 'new\n' })).toEqual({ action: 'write', chunks: added })
  expect(await change('write', { content: 'new\n' }, 'old\n')).toEqual({
    action: 'overwrite',
    chunks: [{ kind: 'heading', text: '@@ -1,1 +1,1 @@' }, { kind: 'removed', text: 'old' }, ...added],
  })
})

test('files too different to compare quickly are shown whole', async () => {
  const [before, after] = ['old', 'new'].map((word) =>
    Array.from({ length: 3000 }, (_, index) => word + index).join('\n'),
  )
  expect((await change('write', { content: after }, before)).chunks).toEqual([
    { kind: 'removed', text: before },
    { kind: 'added', text: after },
  ])
})

test('reads the other file tools, and has no diff for one that only looks', async () => {
  const kinds = async (...given) => (await change(...given))?.chunks.map(({ kind }) => kind)
  const input = '*** Update File: a.txt\n@@\n same\n-old\n+new'
  expect(await kinds('apply_patch', { input })).toEqual(['heading', 'same', 'removed', 'added'])
  expect(await kinds('str_replace_editor', { command: 'str_replace', old_str: 'a', new_str: 'b' })).toEqual([
    'removed',
    'added',
  ])
  expect(await kinds('str_replace_editor', { command: 'insert', insert_line: 2, new_str: 'b' })).toEqual([
    'heading',
    'added',
  ])
  expect(await kinds('str_replace_editor', { command: 'view' })).toBeUndefined()
  expect((await change('edit', { old_string: 'a', new_string: 'b', replace_all: true })).action).toBe('edit-all')
})

test.each([
  ['a small file', 'a.txt', { type: 'file', size: 3 }, 'overwrite'],
  ['a huge file', 'a.txt', { type: 'file', size: 1e9 }, 'write'],
  ['a pipe', 'a.txt', { type: 'other' }, 'write'],
  ['a network path', '\\\\server\\share\\a.txt', { type: 'file', size: 3 }, 'write'],
])('compares a write with %s only if that is safe to read', async (_, path, info, action) => {
  const files = { resolve: vi.fn(async () => ({})), stat: async () => info, readText: async () => 'old' }
  const host = { ctx: { get: () => files }, retain: (_key, create) => create() }
  const call = {
    request: { toolName: 'write', arguments: { content: 'new' } },
    subject: { paths: [path] },
    assessment: {},
  }
  expect((await detailsOf(host, { origin: 'escalation', call })).change.action).toBe(action)
  expect(files.resolve).toHaveBeenCalledTimes(path === 'a.txt' ? 1 : 0)
})
