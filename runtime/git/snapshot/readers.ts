// The git commands that change nothing, and so need no snapshot.
const words = (text: string): string[] => text.trim().split(/\s+/)

/** These write nothing that is anyone's work, unless they are given an output file. */
export const READERS: ReadonlySet<string> = new Set(
  words(`annotate archive blame bundle cat-file check-attr check-ignore check-mailmap check-ref-format cherry clone
  commit-tree count-objects describe diff diff-files diff-index diff-tree difftool for-each-ref fsck grep hash-object help
  init log ls-files ls-remote ls-tree merge-base merge-tree name-rev range-diff request-pull rev-list rev-parse shortlog
  show show-branch show-ref status var verify-commit verify-pack verify-tag version whatchanged write-tree`),
)
/** The arguments with which other commands only list. */
const LISTING_OPTION = String.raw`(-l|--list|--(no-)?(merged|contains)|--points-at)\b`
const LISTINGS: Readonly<Record<string, RegExp>> = {
  branch: new RegExp(
    String.raw`^((-[arv]+|--(all|remotes|verbose|show-current|(no-)?col\S+|(sort|format)[= ]\S*( [^-\s]\S*)*)) )*($|${LISTING_OPTION})`,
  ),
  tag: new RegExp(String.raw`^((--(sort|format)[= ]\S*( [^-\s]\S*)*) )*($|-n\d* |-v |${LISTING_OPTION})`),
  stash: /^(list|show) /,
  worktree: /^list /,
  remote: /^((-v|--verbose) )?($|show |get-url )/,
  reflog: /^(?!expire |delete |drop )/,
  config: /^(--?[\w-]+ )*(-l |--list |--get|list |get )|^(--(global|local|system|show-\w+|bool|int) )*[^-\s]\S* $/,
  notes: /^($|list |show )/,
  submodule: /^(--\w+ )*($|status |summary )/,
  'sparse-checkout': /^list /,
  'symbolic-ref': /^((-q|--quiet|--short) )*[^-\s]\S* ((-q|--quiet|--short) )*$/,
  bisect: /^(log|visualize|view|terms) /,
  lfs: /^(ls-files|status|env|version|locks) /,
}

export function onlyLists(name: string, args: readonly string[]): boolean {
  if (args[0] === '--help' || args[0] === '-h') return true
  return Object.hasOwn(LISTINGS, name) && LISTINGS[name]?.test(args.map((arg) => `${arg} `).join('')) === true
}
