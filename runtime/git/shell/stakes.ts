// Asks git what a blocked command would really remove, for the question to the user.
import { resolve } from 'node:path'
import type { GitRuleId } from '../../gate/git/rules.ts'
import type { Finding } from '../../gate/inspect.ts'
import { type Arguments, grammar, hasAny, lastValue, readArguments } from '../../gate/options.ts'
import { isKnown } from '../../gate/shell/text.ts'
import { HOLDERS_OF_HEAD } from '../amend.ts'
import { someOf } from '../names.ts'
import { repositoryAround } from '../run/repository.ts'
import type { RunGit } from '../run/runner.ts'

const OPTIONS = grammar(
  `-d -x -X --force|-f --all --exclude|-e= --source|-s= --message|-m= --file|-F= --onto= --exec= --push-option|-o= -b=
   --reset-branch|-B|-C|--force-create= --pathspec-from-file= --strategy= --strategy-option=`,
  { abbreviates: true },
)
const COMMIT_LINES = ['log', '--format=%h "%s"', '--max-count=1000']

interface Inquiry extends Arguments {
  readonly subcommand: string
  readonly folder: string
  /** The lines that git prints there. It throws if git fails, and the rule's own words are then used. */
  lines(...args: string[]): Promise<string[]>
}

/** Each part names something that would go. Undefined says that there is no telling. */
type Stakes = (inquiry: Inquiry) => Promise<(string | false)[] | undefined>

function naming(items: readonly string[], one: string, many: string = `${one}s`): string | false {
  return items.length > 0 && `${items.length === 1 ? `the ${one}` : `${items.length} ${many}`} ${someOf(items)}`
}

async function edits(
  { lines }: Inquiry,
  paths: readonly string[] = [],
  options = ['--untracked-files=no'],
): Promise<string | false> {
  const changed = await lines('status', '--porcelain', '--no-renames', ...options, '--', ...paths)
  return changed.length > 0 && `uncommitted changes to ${someOf(changed.map((line) => line.slice(3)))}`
}

async function commits({ lines }: Inquiry, ...range: string[]): Promise<string | false> {
  return naming(await lines(...COMMIT_LINES, ...range, '--'), 'commit')
}

const allEdits: Stakes = async (inquiry) => [await edits(inquiry)]
const editsInPaths: Stakes = async (inquiry) => [await edits(inquiry, inquiry.operands.slice(inquiry.separator ?? 0))]

const branches: Stakes = async (inquiry) => {
  const { operands } = inquiry
  const others = [...operands.map((name) => `--exclude=${name}`), '--branches', '--tags', '--remotes']
  const only = await commits(inquiry, ...operands, '--not', ...others)
  return [naming(operands, 'branch', 'branches'), only ? `${only}, which no other branch has` : 'no commits']
}

const STAKES: Partial<Record<GitRuleId, Stakes>> = {
  async 'reset-hard'(inquiry) {
    const [target] = inquiry.subcommand === 'reset' ? inquiry.operands : []
    return [target !== undefined && (await commits(inquiry, `${target}..HEAD`)), await edits(inquiry)]
  },
  'checkout-force': allEdits,
  'switch-force': allEdits,
  'checkout-dot': editsInPaths,
  'checkout-discard': editsInPaths,
  'restore-discard': editsInPaths,
  async 'rm-force'(inquiry) {
    if (inquiry.subcommand !== 'rm') return undefined
    return [
      naming(await inquiry.lines('ls-files', '--', ...inquiry.operands), 'file'),
      await edits(inquiry, inquiry.operands),
    ]
  },
  async 'clean-force'({ options, operands, lines }) {
    const flags = ['-d', '-x', '-X'].filter((flag) => options.has(flag))
    const forces = (options.get('--force') ?? []).map(() => '--force')
    const excludes = (options.get('--exclude') ?? []).map((pattern) => `--exclude=${pattern}`)
    const listed = await lines('clean', ...flags, ...forces, ...excludes, '--dry-run', '--', ...operands)
    return [
      naming(
        listed.flatMap((line) => /^Would remove (.*)/.exec(line)?.[1] ?? []),
        'untracked path',
      ),
    ]
  },
  async 'commit-amend'(inquiry) {
    const [remote] = await inquiry.lines(...HOLDERS_OF_HEAD, 'refs/remotes')
    const where = remote ? `is already on ${remote}` : 'is not pushed'
    return [`${await commits(inquiry, '--max-count=1', 'HEAD')}, which ${where}, as a new one replaces it`]
  },
  'branch-delete': branches,
  'branch-delete-merged': branches,
  async 'tag-delete'({ operands, lines }) {
    return [
      naming(await lines('tag', '--list', '--format=%(refname:short) (%(objectname:short))', '--', ...operands), 'tag'),
    ]
  },
  async 'stash-destroy'({ operands: [verb, which = '0'], lines }) {
    const stashes = await lines('stash', 'list')
    const chosen = verb === 'clear' ? stashes : stashes.filter((_, at) => String(at) === /\d+/.exec(which)?.[0])
    return [
      naming(
        chosen.map((line) => `"${line}"`),
        'stash',
        'stashes',
      ),
    ]
  },
  async rebase(inquiry) {
    const [upstream = '@{upstream}', branch = 'HEAD'] = inquiry.operands
    const rewritten = await commits(inquiry, `${upstream}..${branch}`)
    return [rewritten && `${rewritten}, as new ones replace them`]
  },
  async 'pull-rebase'(inquiry) {
    const rewritten = await commits(inquiry, 'HEAD', '--not', '--remotes')
    return [rewritten && `${rewritten}, as new ones replace them`]
  },
  async 'push-force'(inquiry) {
    const [remote, refspec] = inquiry.operands
    if (inquiry.operands.length > 2) return undefined
    const [current = ''] = await inquiry.lines('branch', '--show-current')
    const [source = '', target = source] = (refspec ?? current).replace(/^\+/, '').split(':')
    const theirs = remote ? `${remote}/${target === 'HEAD' ? current : target}` : '@{push}'
    const known = await commits(inquiry, `${source}..${theirs}`)
    return [known && `${known} on the remote`, 'whatever was pushed there since the last fetch']
  },
  async 'ref-overwrite'(inquiry) {
    const isNamedFirst = /^(branch|tag|update-ref)$/.test(inquiry.subcommand) && !hasAny(inquiry, '--reset-branch')
    const [name, start = 'HEAD'] = isNamedFirst
      ? inquiry.operands
      : [lastValue(inquiry, '--reset-branch'), ...inquiry.operands]
    if (!name || !/^(branch|tag|update-ref|checkout|switch)$/.test(inquiry.subcommand)) return undefined
    const left = await commits(inquiry, `${start}..${name}`)
    return left ? [`${left} of ${name}`] : undefined
  },
  async 'worktree-force'(inquiry) {
    const there = resolve(inquiry.folder, inquiry.operands.at(-1) ?? '')
    if (repositoryAround(there)?.root === repositoryAround(inquiry.folder)?.root) return undefined
    const lines: Inquiry['lines'] = (...args) => inquiry.lines('-C', there, ...args)
    return [`the folder ${there}`, await edits({ ...inquiry, lines }, [], ['--ignored'])]
  },
}

/** Completes "would lose: …" with the repository and, where git can tell, the very files and commits. */
export async function stakesOf(run: RunGit, { ruleId, folder, argv = [] }: Finding, general: string): Promise<string> {
  const root = folder && repositoryAround(folder)?.root
  if (!root) return general
  const [subcommand = '', ...args] = argv.slice(1)
  const lines = async (...query: string[]): Promise<string[]> =>
    (await run(folder, query)).toString().split('\n').filter(Boolean)
  const inquiry = { ...readArguments(args, OPTIONS), subcommand, folder, lines }
  const isPlain = args.every(isKnown) && !inquiry.operands.some((operand) => operand.startsWith('-'))
  const parts = isPlain ? await STAKES[ruleId as GitRuleId]?.(inquiry).catch(() => undefined) : undefined
  const exact = parts && (parts.filter(Boolean).join('; ') || `nothing as things stand, but in general ${general}`)
  return `in ${root}, ${exact ?? general}`
}
