import type { Guard, Report } from '../guard.ts'
import { type Arguments, grammar, hasAny, lastValue, readArguments } from '../options.ts'
import type { Bystander, Shell } from '../shell/shell.ts'
import { UNKNOWN, splitWords } from '../shell/text.ts'
import { HARMLESS_BUILTINS } from './builtin-names.ts'
import { HISTORY_COMMANDS } from './history-commands.ts'
import { outputOf } from './output.ts'
import { Answers, Repository } from './repository.ts'
import { GIT_RULES } from './rules.ts'
import { RUNNING_COMMANDS, runAsGitDoes } from './running-commands.ts'
import type { Subcommand } from './subcommand.ts'
import { WORKTREE_COMMANDS } from './worktree-commands.ts'

const SUBCOMMANDS = new Map(Object.entries({ ...WORKTREE_COMMANDS, ...HISTORY_COMMANDS, ...RUNNING_COMMANDS }))
const GLOBAL = grammar(
  `-C= -c= --config-env= --git-dir= --work-tree= --namespace= --super-prefix= --attr-source=
   --help|-h|--version|-v|--html-path|--man-path|--info-path`,
  { stopsAtOperand: true },
)
const CONFIG = grammar('--file|-f= --type= --comment= --get|--get-all|--get-regexp|--unset|--unset-all', {
  stopsAtOperand: true,
})
/** Where a command can name a program for git to run. */
const HELPER_SETTINGS = /^(core\.(editor|pager|sshcommand|fsmonitor)|sequence\.editor|diff\.external|pager\.)/
const HELPER_VARIABLES = ['GIT_EDITOR', 'GIT_SEQUENCE_EDITOR', 'GIT_PAGER', 'GIT_EXTERNAL_DIFF']
const DEEPEST_ALIAS = 20

export interface GitObserver extends Bystander {
  /**
   * `argv` starts at the subcommand, with any alias resolved. The shell is in the folder where git finds its repository.
   * `workTree` is where its files go, if the command says.
   */
  onGit(argv: readonly string[], shell: Shell, workTree: string | undefined): void
}

export function gitGuard(answers: Answers = new Answers(), observer?: GitObserver): Guard {
  return {
    program: 'git',
    hasDashedForm: true,
    rules: GIT_RULES,
    bystander: observer,
    judge(shell) {
      const git = new Git(shell, answers, observer)
      return ({ args, stdin }, report) => git.run(args, stdin, report, 0)
    },
  }
}

/** Follows the calls of git in one command. */
class Git {
  readonly #shell: Shell
  readonly #answers: Answers
  readonly #observer: GitObserver | undefined
  readonly #newRefs = new Set<string>()
  /** From `git config` earlier in the command, and from `-c` while that call lasts. */
  #config = new Map<string, string>()
  #workTree: string | undefined
  readonly #helpersFollowed = new Set<string>()

  constructor(shell: Shell, answers: Answers, observer: GitObserver | undefined) {
    this.#shell = shell
    this.#answers = answers
    this.#observer = observer
  }

  run(args: readonly string[], stdin: string | undefined, report: Report, depth: number): string | undefined {
    const shell = this.#shell
    const global = readArguments(args, GLOBAL)
    if (hasAny(global, '--help') || depth > DEEPEST_ALIAS) return undefined
    const [config, workTree, { cwd }] = [this.#config, this.#workTree, shell]
    // Most commands set no variable, and give git no option of its own.
    const isPlain = global.options.size === 0 && shell.variables.isEmpty
    const settings = isPlain ? [] : inlineSettings(global, shell)
    shell.spend(args.length + config.size)
    if (settings.length > 0) this.#config = new Map([...config, ...settings])
    for (const folder of global.options.get('-C') ?? []) shell.changeFolder(folder)
    // That repository's config holds the aliases, and its parent is most often the worktree.
    const gitDir = lastValue(global, '--git-dir') ?? shell.variables.get('GIT_DIR')?.[0]
    const filesIn = lastValue(global, '--work-tree') ?? shell.variables.get('GIT_WORK_TREE')?.[0] ?? (gitDir && '.')
    if (filesIn) this.#workTree = shell.resolve(filesIn)
    if (gitDir) shell.changeFolder(gitDir.replace(/(^|[/\\])\.git\/?$/, '$1.'))
    if (!isPlain) this.#followHelpers(settings)
    const output = this.#subcommand(global.operands, stdin, report, depth)
    this.#config = config
    this.#workTree = workTree
    shell.cwd = cwd
    return output
  }

  #subcommand(argv: readonly string[], stdin: string | undefined, report: Report, depth: number): string | undefined {
    const [name, args] = [argv[0] ?? '', argv.slice(1)]
    const shell = this.#shell
    const known = SUBCOMMANDS.get(name)
    if (known || name === UNKNOWN || HARMLESS_BUILTINS.has(name)) this.#observer?.onGit(argv, shell, this.#workTree)
    // As in `git $OPTIONS reset`.
    if (name === UNKNOWN) return this.run(args, stdin, report, depth + 1)
    if (name === 'config') this.#noteSetting(args)
    if (HARMLESS_BUILTINS.has(name)) return outputOf(name, args)
    if (known) return this.#check(known, argv, stdin, (ruleId) => report(ruleId, ['git', ...argv], depth > 0))
    if (!/^[\w.-]+$/.test(name) || args[0] === '--help') return undefined
    const repository = this.#repository()
    const key = `alias.${name.toLowerCase()}`
    const alias = this.#config.get(key) ?? repository.setting(key) ?? repository.setting(`alias.${name}.command`)
    if (alias === undefined) return void this.#observer?.onGit(argv, shell, this.#workTree)
    shell.spend(alias.length)
    if (alias.startsWith('!')) return runAsGitDoes(shell, [alias.slice(1), ...args], stdin)
    return this.run(splitWords(alias).concat(args), stdin, report, depth + 1)
  }

  #check(
    { syntax, check }: Subcommand,
    argv: readonly string[],
    stdin: string | undefined,
    report: (ruleId: string) => void,
  ): string | undefined {
    const [name, args] = [argv[0] ?? '', argv.slice(1)]
    const parsed = readArguments(args.includes('--help') ? args.with(args.indexOf('--help'), '-h') : args, syntax)
    if (hasAny(parsed, '-h', '--dry-run')) return undefined
    // Spelt out, because a spread is slow here.
    const { options, operands, separator, doubtful } = parsed
    const [shell, repository, config] = [this.#shell, this.#repository(), this.#config]
    for (const ruleId of check({ options, operands, separator, doubtful, shell, repository, stdin, config }))
      if (ruleId) report(ruleId)
    const created = lastValue(parsed, '-b') ?? lastValue(parsed, '--create') ?? (name === 'branch' && operands[0])
    if (created) this.#newRefs.add(created)
    return outputOf(name, args)
  }

  #repository(): Repository {
    return new Repository(this.#shell.cwd, this.#answers, this.#newRefs)
  }

  #followHelpers(settings: readonly [string, string][]): void {
    const scripts = settings.flatMap(([key, value]) => (HELPER_SETTINGS.test(key) ? [value] : []))
    for (const name of HELPER_VARIABLES) scripts.push(this.#shell.variables.get(name)?.[0] ?? '')
    for (const script of scripts) {
      if (script === '' || this.#helpersFollowed.has(script)) continue
      this.#helpersFollowed.add(script)
      runAsGitDoes(this.#shell, [script])
    }
  }

  #noteSetting(args: readonly string[]): void {
    const verbless = args[0] === 'set' ? args.slice(1) : args
    const { options, operands } = readArguments(verbless, CONFIG)
    const [key, value] = operands
    if (key && value !== undefined && !options.has('--get')) this.#config.set(key.toLowerCase(), value)
  }
}

/** The settings that `-c`, `--config-env` and `GIT_CONFIG_COUNT` make. */
function inlineSettings({ options }: Arguments, { variables }: Shell): [string, string][] {
  const variable = (name: string): string => variables.get(name)?.[0] ?? UNKNOWN
  const split = (setting: string): [string, string] => {
    const [key = '', ...value] = setting.split('=')
    return [key.toLowerCase(), value.length > 0 ? value.join('=') : 'true']
  }
  const settings: [string, string][] = []
  for (let index = 0; index < Math.min(Number(variable('GIT_CONFIG_COUNT')), 100); index++) {
    settings.push([variable(`GIT_CONFIG_KEY_${index}`).toLowerCase(), variable(`GIT_CONFIG_VALUE_${index}`)])
  }
  for (const setting of options.get('-c') ?? []) settings.push(split(setting))
  for (const [key, name] of (options.get('--config-env') ?? []).map(split)) settings.push([key, variable(name)])
  return settings
}
