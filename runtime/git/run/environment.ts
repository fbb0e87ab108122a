import { scrubbedEnvironment } from '../../core/process.ts'

/** Variables that point git at another repository, change how it reads paths, or add to what it prints. */
const MISLEADING = new RegExp(
  `^GIT_(${[
    'DIR|COMMON_DIR|(IMPLICIT_)?WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE|PREFIX',
    'GRAFT_FILE|SHALLOW_FILE|QUARANTINE_PATH|CONFIG|\\w+_PATHSPECS|DIFF_OPTS|EXTERNAL_DIFF|MERGE_VERBOSITY',
    'TRACE(?!2)\\w*|CURL_VERBOSE|FLUSH',
  ].join('|')})$|^(GPG_TTY|COLUMNS)$`,
)

const NO_PROMPTS = {
  GIT_TERMINAL_PROMPT: '0',
  // Empty, it also hides core.askPass and SSH_ASKPASS from git. Credential helpers are asked before any of them.
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
  GIT_EDITOR: ':',
  GIT_SEQUENCE_EDITOR: ':',
}

/** Git's defaults for the settings that change what it prints. */
const PLAIN_OUTPUT = [
  'color.ui=false',
  'color.diff=false',
  'core.abbrev=auto',
  'core.quotePath=false',
  'diff.algorithm=myers',
  'diff.indentHeuristic=true',
  // Git for Windows reads a leading slash as its own folder, and knows the empty file by this lower-case name.
  `diff.orderFile=${process.platform === 'win32' ? 'nul' : '/dev/null'}`,
  'diff.renameLimit=1000',
  'diff.suppressBlankEmpty=false',
  'fetch.output=full',
  'i18n.commitEncoding=UTF-8',
  'i18n.logOutputEncoding=UTF-8',
  'log.follow=false',
  'log.showRoot=true',
  'log.showSignature=false',
  'merge.verbosity=2',
]

// `git diff` rewrites the index whatever GIT_OPTIONAL_LOCKS says.
const NO_INDEX_REFRESH = 'diff.autoRefreshIndex=false'

// Git would otherwise reset submodules along with the repository, and discard their edits.
const NO_RECURSION = 'submodule.recurse=false'

/** These touch no working tree, and need the user's setting to keep submodules' commits in step. */
const MAY_RECURSE = ['fetch', 'push']

export function globalOptions(writes: boolean, command = ''): string[] {
  const guards = !writes ? [NO_INDEX_REFRESH] : MAY_RECURSE.includes(command) ? [] : [NO_RECURSION]
  const settings = [...PLAIN_OUTPUT, ...guards]
  return ['--no-pager', ...(writes ? [] : ['--no-optional-locks']), ...settings.flatMap((setting) => ['-c', setting])]
}

export function gitEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(scrubbedEnvironment()).filter(([name]) => !MISLEADING.test(name))
  return {
    ...Object.fromEntries(inherited),
    ...NO_PROMPTS,
    // English messages. Unlike LC_ALL, this leaves hooks their encoding.
    LANGUAGE: 'en',
  }
}
