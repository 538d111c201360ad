import { byName } from '../model/tables.ts'

export type ToolKind =
  | 'bash'
  | 'pwsh'
  | 'terminal'
  | 'code'
  | 'write'
  | 'editor'
  | 'patch'
  | 'read'
  | 'harmless'
  | 'host'
  | 'plugins'

/** DSH's built-in tools, by how each is judged. */
export const kindOf = byName<ToolKind>({
  'bash sh shell': 'bash',
  'pwsh powershell': 'pwsh',
  terminal_send: 'terminal',
  'run_code cua_run_code workflow': 'code',
  'write edit': 'write',
  str_replace_editor: 'editor',
  apply_patch: 'patch',
  'read read_image grep glob': 'read',
  [`ask_user_question todo_write exit_plan_mode get_goal job_list job_output list_agents wait_agent lsp report skill
    schedule_list session_search session_trace session_event_read session_event_search session_event_trace team_task_get
    team_task_list terminal_list terminal_read cordis_inspect_list cordis_inspect_query cordis_inspect_self
    cordis_inspect list_subagent_models list_mcp_resources plugin_market schedule_view`]: 'harmless',
  'cordis_define cordis_run': 'host',
  plugin_manager: 'plugins',
})
