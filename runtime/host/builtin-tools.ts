/** Names that no tool of the kit has ever been able to take. */
export const RESERVED_TOOLS: ReadonlySet<string> = new Set(
  `ask_user_question bash cordis_define cordis_inspect_list cordis_inspect_query cordis_inspect_self cordis_run
  cordis_stop cordis_undefine create_goal edit exit_plan_mode get_goal glob grep interrupt_agent job_kill
  job_list job_output list_agents lsp pwsh ralph read read_image report run_code schedule_create
  schedule_delete schedule_list send_message skill str_replace_editor subagent subagent_fork terminal_close
  terminal_list terminal_open terminal_read terminal_send terminal_signal todo_write update_goal web_fetch
  web_search workflow working_directory write`.split(/\s+/),
)

/**
 * Names that some version of dsh registers itself. In the web profile a built-in silently hides a plugin's tool of the
 * same name, so no new tool gets one. A tool that already has one of the later names still opens.
 */
export const BUILTIN_TOOLS: ReadonlySet<string> = new Set([
  ...RESERVED_TOOLS,
  ...`apply_patch create_worktree document_convert document_recalculate document_render list_mcp_resource_templates
  list_mcp_resources list_subagent_models load_workspace_dependencies office_convert office_recalculate office_render
  plugin_manager plugin_market present propose_action read_mcp_resource schedule_update session_event_read
  session_event_search session_event_trace session_search session_trace stagehand_act stagehand_extract
  stagehand_navigate stagehand_observe stagehand_screenshot stagehand_tabs subagent_oar team_task_create team_task_get
  team_task_list team_task_update wait_agent`.split(/\s+/),
])
