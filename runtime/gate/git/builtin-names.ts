/** Git's own commands that no rule covers. An alias cannot take their names, so git need not be asked about them. */
export const HARMLESS_BUILTINS: ReadonlySet<string> = new Set(
  `add am annotate apply archive blame bundle cat-file check-attr check-ignore check-ref-format cherry cherry-pick clone
  commit-tree config count-objects describe diff diff-files diff-index diff-tree for-each-ref format-patch fsck grep
  hash-object help init log ls-files ls-remote ls-tree maintenance merge merge-base merge-tree mergetool name-rev notes
  range-diff remote repack rerere rev-list rev-parse revert shortlog show show-branch show-ref sparse-checkout stage status
  symbolic-ref update-index var verify-commit verify-tag version whatchanged write-tree`.split(/\s+/),
)
