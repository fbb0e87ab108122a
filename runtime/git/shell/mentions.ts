// The rules do not read scripts or other languages. A snapshot is harmless, so for that a mention of git is enough.
import { UNKNOWN } from '../../gate/shell/text.ts'
import { reachOfArguments } from '../snapshot/commands.ts'
import { ANY_EFFECT, type Reach } from '../snapshot/reach.ts'

const MOST_MENTIONS = 20
const MAY_LOSE_WORK =
  `am apply branch checkout cherry-pick clean commit fetch filter-branch filter-repo gc merge prune pull rebase
  reflog reset restore revert rm sparse-checkout stash submodule switch tag update-ref worktree`.split(/\s+/)

/** Git with such a command and its arguments, as any language would spell it: `$(GIT) gc`, or `run('git', ['gc'])`. */
const MENTION = new RegExp(
  String.raw`\b(?:git|GIT)(?:\.exe)?[)}]?['",[ \t]+((?:-[cC]\b|--git-dir|--no-pager|(?:${MAY_LOSE_WORK.join('|')})\b)[^\n;|&<>)\]]{0,300})`,
  'g',
)
const COMMENT_LINE = /^[ \t]*(#|\/\/).*/gm
const CHANGES_FOLDER = /\b(cd|pushd|chdir|cwd|set-location)\b/i

export function mentionsGit(text: string): boolean {
  return text.search(MENTION) !== -1
}

/** What a script that runs in `folder` may do with git. */
export function reachesIn(script: string, folder: string): Reach[] {
  const text = script.replace(COMMENT_LINE, '')
  const mentions = new Set([...text.matchAll(MENTION)].map(([, args = '']) => args))
  const reaches = [...mentions].flatMap((args) => reachOfArguments(folder, wordsOf(args)) ?? [])
  if (reaches.length === 0) return []
  const mayMove = CHANGES_FOLDER.test(text)
  const gravestFirst = reaches.toSorted((a, b) => (b.discards?.length ?? 0) - (a.discards?.length ?? 0))
  const chosen = new Set(gravestFirst.slice(0, MOST_MENTIONS))
  const inOrder = reaches.filter((reach) => chosen.has(reach))
  return [...inOrder.map((reach) => (mayMove ? { ...reach, within: undefined } : reach)), { folder, ...ANY_EFFECT }]
}

function wordsOf(args: string): string[] {
  return (args.match(/[^\s'"`,[]+/g) ?? []).map((word) => (/[$%]|^\{/.test(word) ? UNKNOWN : word))
}
