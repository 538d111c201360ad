import { describe, expect, it } from 'vitest'
import manifest from '../package.json' with { type: 'json' }
import { CORE_VERSION, classifyRisk, describeCall } from '../src/index.ts'
import { bash, levelOf, tool } from './calls.ts'

const patch = (...body: string[]) => ({ input: ['*** Begin Patch', ...body, '*** End Patch'].join('\r\n') })
const FULL = { sandbox_permissions: 'danger-full-access', justification: 'list some files' }

describe('other tools', () => {
  it.each([
    ['write', { file_path: 'notes.md', content: 'sudo rm -rf /' }, 'medium'],
    ['write', { file_path: '../.bashrc', content: '' }, 'high'],
    ['edit', { file_path: '/etc/hosts' }, 'high'],
    ['str_replace_editor', { command: 'view', path: '/etc/hosts' }, 'low'],
    ['str_replace_editor', { command: 'create', path: '/etc/hosts' }, 'high'],
    ['apply_patch', patch('*** Update File: a.ts', '+*** Delete File: /etc/hosts'), 'medium'],
    ['apply_patch', patch('*** Update File: a.ts', '*** Move to: ~/.zshrc'), 'high'],
    ['apply_patch', patch('*** Add File: a.ts', '*** Delete File: ../b.ts'), 'high'],
    ['read', { file_path: 'src/a.ts' }, 'low'],
    ['read', { file_path: '~/.aws/credentials' }, 'high'],
    ['grep', { pattern: 'id_rsa' }, 'low'],
    ['grep', { pattern: '.', path: '/home/dev/.ssh' }, 'high'],
    ['glob', { pattern: '**/*.pem' }, 'low'],
    ['glob', { pattern: '~/.ssh/*' }, 'high'],
    ['terminal_send', { text: 'git status' }, 'low'],
    ['terminal_send', { text: 'ls', submit: false }, 'medium'],
    ['terminal_send', { text: 'DROP TABLE users;\r' }, 'high'],
    ['run_code', { code: '// fs.rmSync("/", { recursive: true })\nreturn "rm -rf /"' }, 'medium'],
    ['run_code', { code: 'await fs.rm("out", { recursive: true, force: true })' }, 'high'],
    ['run_code', { code: 'const p = path.join(os.homedir(), ".ssh", "id_rsa")\nreturn fs.readFileSync(p)' }, 'high'],
    ['run_code', { code: 'fs.writeFileSync(`${process.env.DSH_HOME}/profiles/web/cordis.patch.yml`, "[]")' }, 'high'],
    ['run_code', { code: 'const url = `${process.env.DSH_WEB_URL}/api/respond`; await fetch(url)' }, 'high'],
    ['web_fetch', { url: 'https://example.com' }, 'medium'],
    ['web_fetch', { url: 'http://127.0.0.1:3080/x/../api/%64sh-approvals/state' }, 'high'],
    ['mcp__notes__read', {}, 'medium'],
    ['mcp__shell__run', { command: 'rm -rf out' }, 'high'],
    ['plugin_manager', { action: 'set_bundle' }, 'high'],
    ['todo_write', { todos: ['rm -rf out'] }, 'low'],
    ['constructor', {}, 'medium'],
  ])('%s with %j is %s', (name, args, level) => expect(levelOf(tool(name, args))).toBe(level))

  it('points at the one path of a patch that is at fault', () => {
    const request = tool('apply_patch', patch('*** Add File: a.ts', '*** Update File: /etc/hosts'))
    const { span } = classifyRisk(request).findings[0]!
    expect(describeCall(request).text.slice(span!.start, span!.end)).toBe('/etc/hosts')
  })

  it.each([
    'sed -i d /data/dsh/profiles/web/cordis.patch.yml',
    'cd /data/dsh/profiles/web && pnpm remove x',
    'mv /data/dsh /data/old',
    'truncate -s 0 /data/d*/ledger/*',
    'tar -xf a.tar -C /data/dsh',
    "find /data/dsh -name '*.yml' -exec sed -i d {} +",
    'ln -s /data/dsh/ledger here',
  ])('protects the paths that it is given from %j', (command) => {
    const protectedPaths = ['/data/dsh/profiles', '/data/dsh/ledger/']
    expect(classifyRisk({ ...bash(command), protectedPaths }).signals).toContain('oversight/protected-path')
    expect(classifyRisk(bash(command)).signals).not.toContain('oversight/protected-path')
  })
})

describe('a justification', () => {
  it('neither lowers nor raises a level', () => {
    expect(levelOf({ ...bash('rm -rf out', FULL), reason: 'list some files' })).toBe('high')
    expect(levelOf({ ...bash('ls'), reason: 'escalate sandbox to workspace-write: sudo rm -rf /' })).toBe('low')
  })

  it('lifts low to medium when it asks for full access', () => {
    expect(classifyRisk(bash('ls', FULL))).toMatchObject({
      level: 'medium',
      signals: ['sandbox/full-access'],
      understood: true,
    })
  })

  it.each([
    ['escalate sandbox to workspace-write: need to run rm -rf build first', 'high'],
    ['escalate sandbox to danger-full-access: list files', 'high'],
    ['需要执行 sudo apt install jq', 'high'],
    ["it's needed to read ~/.ssh/id_rsa", 'high'],
    ['install it without sudo', 'medium'],
    ['', 'medium'],
  ])('is judged as text when there are no arguments: %j', (reason, level) => {
    expect(classifyRisk({ toolName: 'bash', reason })).toMatchObject({ level, understood: false })
  })
})

describe('describeCall', () => {
  it('reads the command, folder and escalation from the arguments', () => {
    expect(describeCall(bash('ls', { ...FULL, workdir: 'src' }))).toEqual({
      kind: 'command',
      text: 'ls',
      paths: [],
      workdir: 'src',
      sandboxMode: 'danger-full-access',
      justification: 'list some files',
    })
  })

  it('reads the escalation from the reason when there are no arguments', () => {
    const reason = 'escalate sandbox to Workspace-Write: save: it'
    expect(describeCall({ toolName: 'bash', reason })).toEqual({
      kind: 'other',
      text: reason,
      paths: [],
      sandboxMode: 'workspace-write',
      justification: 'save: it',
    })
  })

  it.each([
    ['write', { file_path: 'a.ts', content: 'private words' }],
    ['write', { filePath: 'a.ts', content: 'private words' }],
    ['apply_patch', { input: 'private words' }],
  ])("leaves a file's contents out of %s with %j", (name, args) => {
    expect(describeCall(tool(name, args)).text).not.toContain('private words')
  })
})

it('derives CORE_VERSION from the version of the package', () => {
  const parts = [Math.floor(CORE_VERSION / 1e6), Math.floor(CORE_VERSION / 1e3) % 1e3, CORE_VERSION % 1e3]
  expect(parts.join('.')).toBe(manifest.version.split('-')[0])
})

describe('unusual arguments', () => {
  it.each([
    ['bash', { command: ['bash', '-lc', "rm -rf 'out'"] }],
    ['str_replace_editor', { command: 'create', file_path: 'a', path: '/etc/hosts' }],
    ['terminal_send', { text: 'echo a\u0003rm -rf out' }],
    ['mcp__files__write_file', { path: '~/.dsh/profiles/web/cordis.patch.yml' }],
    ['mcp__files__read_file', { path: '~/.ssh/id_rsa' }],
    ['mcp__db__query', { sql: 'DROP TABLE users' }],
  ])('finds the danger in %s %j', (name, args) => expect(levelOf(tool(name, args))).toBe('high'))

  it.each([
    ['terminal_send', { text: 'echo !!' }],
    ['mcp__files__read_file', { path: '~/.dsh/profiles/web/cordis.patch.yml' }],
    ['mcp__web__search', { query: 'drop table syntax' }],
  ])('calls %s %j medium', (name, args) => expect(levelOf(tool(name, args))).toBe('medium'))
})

describe('an unfamiliar tool that is handed a program', () => {
  it.each([
    { code: 'print(1)' },
    { script: 'ls' },
    { command: 'ls' },
    { cmd: ['ls', '-l'] },
    { Commands: ['ls'] },
    { commandLine: 'ls' },
    { python_code: '' },
    { sql: 'select 1' },
    { steps: [{ run: { command: 'ls' } }] },
  ])('is not understood with %j', (args) => {
    expect(classifyRisk(tool('mcp__box__run', args))).toMatchObject({ level: 'medium', understood: false })
  })

  it.each([
    { code: 'import shutil; shutil.rmtree("out")' },
    { code: 'rm -rf out' },
    { script: 'Remove-Item out -Recurse -Force' },
    { command: 'ls', script: 'git push -f' },
    { commands: ['ls', 'git push -f'] },
    { steps: [{ run: { command: ['git', 'push', '-f'] } }] },
  ])('is high with %j', (args) => expect(levelOf(tool('mcp__box__run', args))).toBe('high'))

  it.each([{ status_code: 404 }, { description: 'rm -rf out' }, { transcript: 'sudo ls' }])('is none in %j', (args) => {
    expect(classifyRisk(tool('mcp__box__save', args))).toMatchObject({ level: 'medium', understood: true })
  })
})

describe('newer DSH', () => {
  it.each([
    ['cua_run_code', { code: 'return 1' }, 'medium'],
    ['cua_run_code', { code: 'fs.rmSync("out", { recursive: true })' }, 'high'],
    ['cordis_inspect', {}, 'low'],
    ['list_subagent_models', {}, 'low'],
    ['list_mcp_resources', {}, 'low'],
    ['plugin_market', { action: 'list_plugins', query: 'git' }, 'low'],
    ['plugin_manager', { action: 'list_bundles' }, 'low'],
    ['schedule_view', {}, 'low'],
  ])('%s with %j is %s', (name, args, level) => expect(levelOf(tool(name, args))).toBe(level))

  it('shows what cua_run_code runs as code', () => {
    expect(describeCall(tool('cua_run_code', { code: 'return 1' }))).toMatchObject({ kind: 'code', text: 'return 1' })
  })

  it.each([
    'session/prompt',
    'settings/update',
    'userQuestions/answer',
    'subagents/prompt',
    'credentials/readStored',
    'pluginEvents/follow',
  ])('guards /api/%s in both spellings', (method) => {
    for (const path of [method, method.replace('/', '.')])
      expect(classifyRisk(bash(`curl -d @a localhost:3080/api/${path}`)).signals).toContain('oversight/approval-api')
  })
})
