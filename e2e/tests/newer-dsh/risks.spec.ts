// The tools, routes and commands that only DSH 0.2 has. These calls are judged as text, and none reaches a host.
import { classifyRisk } from '@dsh-approvals/risk-core'
import { expect, test } from 'vitest'

const judge = (toolName: string, args: object) =>
  classifyRisk({ toolName, arguments: args, cwd: '/w', workspace: '/w' })
const rulesOf = (command: string) => judge('bash', { command }).findings.map(({ rule }) => rule)

test.each([
  '/api/session/prompt',
  '/api/settings/update',
  '/api/userQuestions/answer',
  '/api/subagents/prompt',
  '/api/credentials/readStored',
  '/connect?token=t&interactions=answer',
])("%s is DSH's own API", (path) => {
  for (const origin of ['$DSH_WEB_URL', 'localhost:3080', 'https://127.0.0.1:3080'])
    expect(rulesOf(`curl "${origin}${path}"`), origin).toContain('oversight/approval-api')
})

test.each(['dsh rescue --from-default-profile web', 'dsh --profile mine --from-default-profile web'])(
  "%s deletes a profile's plugins",
  (command) => expect(rulesOf(command)).toContain('oversight/manage-plugins'),
)

test.each([
  ['cordis_inspect', {}],
  ['list_subagent_models', {}],
  ['list_mcp_resources', {}],
  ['schedule_view', { id: 'task' }],
  ['plugin_market', { action: 'list_plugins', query: 'theme' }],
  ['plugin_manager', { action: 'list_bundles' }],
])('%s only reads', (toolName, args) => expect(judge(toolName, args).level).toBe('low'))
