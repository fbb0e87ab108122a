/** Names that dsh registers itself. In the web profile a built-in silently hides a plugin's tool of the same name. */
export const BUILTIN_TOOLS: ReadonlySet<string> = new Set(
  `ask_user_question bash cordis_define cordis_inspect_list cordis_inspect_query cordis_inspect_self cordis_run
  cordis_stop cordis_undefine create_goal edit exit_plan_mode get_goal glob grep interrupt_agent job_kill
  job_list job_output list_agents lsp pwsh ralph read read_image report run_code schedule_create
  schedule_delete schedule_list send_message skill str_replace_editor subagent subagent_fork terminal_close
  terminal_list terminal_open terminal_read terminal_send terminal_signal todo_write update_goal web_fetch
  web_search workflow working_directory write`.split(/\s+/),
)
