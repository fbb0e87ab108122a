import { hasAny, lastValue } from '../options.ts'
import { runScript } from '../shell/programs/shells.ts'
import { isKnown } from '../shell/text.ts'
import { type GitCall, type Subcommand, isOff, subcommand } from './subcommand.ts'

const FETCH_OPTIONS = `--force|-f --dry-run --upload-pack= --depth= --deepen= --shallow-since= --shallow-exclude=
  --refmap= --server-option|-o= --negotiation-tip= --filter=`
const LISTING_OPTIONS = '--list|-l --contains= --no-contains= --merged= --no-merged= --points-at= --sort= --format='

function settings({ config }: GitCall, keys: RegExp): string[] {
  return [...config].flatMap(([key, value]) => (keys.test(key) ? [value] : []))
}

const push = subcommand(
  `--force|-f --force-with-lease[=] --mirror --delete|-d --prune --dry-run|-n --repo= --push-option|-o= --receive-pack=
   --exec= --recurse-submodules=`,
  (call) => {
    // The first operand is the remote, unless a variable that stood for it was empty.
    const refspecs = call.operands.concat(settings(call, /^remote\..*\.push$/))
    const mirrors = settings(call, /^remote\..*\.mirror$/).some((value) => !isOff(value))
    const forces = hasAny(call, '--force', '--force-with-lease', '--mirror') || mirrors
    return [
      (forces || refspecs.some((refspec) => refspec.startsWith('+'))) && 'push-force',
      (hasAny(call, '--delete', '--prune') || refspecs.some((refspec) => /^\+?:./.test(refspec))) && 'push-delete',
    ]
  },
)

/** Remote-tracking refs are copies, so forcing them loses nothing. */
function overwritesLocalRef({ operands, options }: GitCall): boolean {
  return operands.slice(1).some((refspec) => {
    const [, target] = refspec.split(':')
    const isLocal = target && (/^refs\/(heads|tags|\*)/.test(target) || !/^(refs|remotes)\//.test(target))
    return isLocal && (refspec.startsWith('+') || options.has('--force'))
  })
}

function pullRebases(call: GitCall): boolean {
  const choice = [...call.options.keys()].findLast((name) => name === '--rebase' || name === '--no-rebase')
  if (choice) return choice === '--rebase' && !isOff(lastValue(call, choice))
  return !hasAny(call, '--ff-only') && settings(call, /^(pull|branch\..*)\.rebase$/).some((value) => !isOff(value))
}

const updateRef = subcommand('-d -m= --stdin', ({ options, operands: [ref = '', value, expected], stdin }) => {
  if (options.has('--stdin')) {
    const orders = stdin ?? 'delete'
    return [
      (/^delete\b/m.test(orders) || orders.split('\n').some((line) => !isKnown(line[0] ?? ''))) && 'update-ref-delete',
      /^update (HEAD|refs\/(heads|tags))/m.test(orders) && 'ref-overwrite',
    ]
  }
  if (options.has('-d') || /^0{40,}$/.test(value ?? '')) return ['update-ref-delete']
  const onlyCreates = expected !== undefined && /^0*$/.test(expected)
  return [value !== undefined && !onlyCreates && /^(HEAD$|refs\/(heads|tags)\/)/.test(ref) && 'ref-overwrite']
})

/** Whether an expiry date is nearer than git's own two weeks. */
function isRecent(date: string | undefined): boolean {
  if (!date || /^(never|false)$/i.test(date)) return false
  const [, count = '0', unit = ''] = /^(\d+)[. ]*(day|week|month|year)/i.exec(date) ?? []
  const days = Number(count) * ({ day: 1, week: 7 }[unit.toLowerCase()] ?? 30)
  return days < 14
}

/** The subcommands that can delete or rewrite refs and commits. */
export const HISTORY_COMMANDS: Readonly<Record<string, Subcommand>> = {
  push,
  'send-pack': push,
  fetch: subcommand(`${FETCH_OPTIONS} --jobs|-j=`, (call) => [overwritesLocalRef(call) && 'ref-overwrite']),
  pull: subcommand(
    `${FETCH_OPTIONS} --rebase|-r[=] --no-rebase --ff --ff-only --strategy|-s= --strategy-option|-X= --gpg-sign|-S[=]
     --cleanup= --jobs|-j[=]`,
    (call) => [pullRebases(call) && 'pull-rebase', overwritesLocalRef(call) && 'ref-overwrite'],
  ),
  branch: subcommand(
    `--delete|-d -D --force|-f -M -C --set-upstream-to|-u= --track|-t[=] ${LISTING_OPTIONS}`,
    (call) => {
      const deletes = hasAny(call, '--delete', '-D')
      const names = call.operands.length > 0 && !hasAny(call, '--list', '--set-upstream-to')
      const rule = hasAny(call, '-D', '--force') ? 'branch-delete' : 'branch-delete-merged'
      return [deletes && rule, !deletes && names && hasAny(call, '--force', '-M', '-C') && 'ref-overwrite']
    },
  ),
  tag: subcommand(
    `--delete|-d --force|-f --message|-m= --file|-F= --local-user|-u= --cleanup= --trailer= -n[=] ${LISTING_OPTIONS}`,
    (call) => [
      hasAny(call, '--delete') && 'tag-delete',
      hasAny(call, '--force') && !hasAny(call, '--list') && 'ref-overwrite',
    ],
  ),
  'update-ref': updateRef,
  commit: subcommand(
    `--amend --dry-run --short --porcelain --long --message|-m= --file|-F= --reuse-message|-C= --reedit-message|-c=
     --template|-t= --author= --date= --fixup= --squash= --trailer= --cleanup= --pathspec-from-file= --gpg-sign|-S[=]
     --untracked-files|-u[=]`,
    (call) => [hasAny(call, '--amend') && !hasAny(call, '--short', '--porcelain', '--long') && 'commit-amend'],
  ),
  rebase: subcommand(
    `--abort --continue --quit --edit-todo --show-current-patch --exec|-x= --onto= --strategy|-s= --strategy-option|-X=
     --whitespace= --empty= -C= --gpg-sign|-S[=] --rebase-merges|-r[=]`,
    (call) => {
      for (const script of call.options.get('--exec') ?? []) runScript(call.shell, script)
      return [!hasAny(call, '--abort', '--continue', '--quit', '--edit-todo', '--show-current-patch') && 'rebase']
    },
  ),
  'filter-branch': subcommand('', () => ['filter-history']),
  'filter-repo': subcommand('--dry-run --analyze --version', (call) => [
    !hasAny(call, '--analyze', '--version') && 'filter-history',
  ]),
  lfs: subcommand('--no-rewrite', ({ operands: [verb, mode], options }) => [
    verb === 'migrate' && (mode === 'import' || mode === 'export') && options.size === 0 && 'filter-history',
  ]),
  reflog: subcommand('--dry-run|-n --expire= --expire-unreachable=', (call) => {
    const [verb] = call.operands
    const keepsAll = ['--expire', '--expire-unreachable'].every((name) => lastValue(call, name) === 'never')
    return [(verb === 'delete' || verb === 'drop' || (verb === 'expire' && !keepsAll)) && 'purge-recovery']
  }),
  gc: subcommand('--prune[=]', (call) => {
    const dates = [lastValue(call, '--prune'), ...settings(call, /^gc\.(pruneexpire|reflogexpire)/)]
    return [dates.some(isRecent) && 'purge-recovery']
  }),
  prune: subcommand('--dry-run|-n --expire=', (call) => [
    isRecent(lastValue(call, '--expire') ?? 'now') && 'purge-recovery',
  ]),
}
