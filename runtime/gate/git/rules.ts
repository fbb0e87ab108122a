import type { Rule } from '../guard.ts'

const STASH_FIRST = 'keep the changes with `git stash push`'
/** A stash cannot be made during a conflict, and is no help with a file that is gone. */
const OTHER_WAYS_BACK =
  'set edits aside with `git stash push -- <path>`; bring back a deleted file with `git show HEAD:<path> > <path>`; in a conflict, take one side with `git show :2:<path> > <path>` (ours; `:3:` is theirs) and `git add <path>`'
const RESTORE_TOOL = {
  git_restore:
    'git_restore {paths} brings back a deleted file, and with side: "ours" or "theirs" takes one side of a conflict',
}
const GIVE_UP = 'to give up a merge that is in conflict, use `git merge --abort`'

/** No command breaks this by its words. It applies when a snapshot cannot hold what a command puts in danger. */
export const UNSAVED_WORK = {
  id: 'unsaved-work',
  covers: ['any git command that endangers such files'],
  loses: 'files that are too large or too many for a snapshot',
  instead:
    'move them out of the repository first, narrow the command to other paths, or ask the user to raise snapshotMaxMb',
} as const satisfies Rule

export const GIT_RULES = [
  {
    id: 'push-force',
    covers: ['git push --force', 'git push --force-with-lease', 'git push --mirror', 'git push <remote> +<ref>'],
    loses: "commits on the remote that your branch lacks, which may be other people's",
    instead: 'fetch, merge and push normally, or push to a new branch',
  },
  {
    id: 'push-delete',
    covers: ['git push --delete', 'git push --prune', 'git push <remote> :<ref>'],
    loses: 'a branch or tag on the remote, for everyone',
    instead: 'leave it there, and tell the user that it can go',
  },
  {
    id: 'reset-hard',
    covers: ['git reset --hard', 'git read-tree --reset -u'],
    loses: 'every uncommitted change to tracked files',
    instead: `${STASH_FIRST}, move the branch with \`git reset --keep\`, or undo a commit with \`git revert\`; ${GIVE_UP}`,
  },
  {
    id: 'clean-force',
    covers: ['git clean --force', 'echo 1 | git clean -i'],
    loses: 'untracked files, of which git has no copy',
    instead: 'list them with `git clean -n`, or set them aside with `git stash push --include-untracked`',
  },
  {
    id: 'branch-delete',
    covers: ['git branch -D', 'git branch --delete --force'],
    loses: 'the branch, its reflog and any commits that only it holds',
    instead: 'move it out of the way with `git branch -m <name> old/<name>`',
    tools: { git_branch: 'git_branch {delete: "<name>"} deletes a branch whose commits another branch has' },
  },
  {
    id: 'branch-delete-merged',
    partOf: 'branch-delete',
    covers: ['git branch -d'],
    loses: "a merged branch's name and reflog, but no commits",
    instead: 'move it out of the way with `git branch -m <name> old/<name>`',
    tools: { git_branch: 'git_branch {delete: "<name>"} deletes a merged branch' },
  },
  {
    id: 'tag-delete',
    covers: ['git tag -d'],
    loses: 'the tag, with its message and signature',
    instead: 'leave it, and make a tag with another name',
  },
  {
    id: 'update-ref-delete',
    covers: ['git update-ref -d', 'git update-ref --stdin'],
    loses: 'the ref, its reflog and any commits that only it holds',
    instead: 'leave it, and tell the user that it can go',
  },
  {
    id: 'ref-overwrite',
    covers: [
      'git branch -f <name>',
      'git branch -M <name>',
      'git branch -C <name>',
      'git checkout -B <name>',
      'git switch -C <name>',
      'git worktree add -B <name> <path>',
      'git tag -f <name>',
      'git update-ref refs/heads/<branch> <commit>',
      'git fetch <remote> +<ref>:<branch>',
    ],
    loses: 'the commits that an existing branch or tag of that name points to',
    instead: 'use the form that refuses to overwrite (`git switch -c`, `git branch -m`, `git tag`), or a new name',
  },
  {
    id: 'rebase',
    covers: ['git rebase', 'git rebase --skip'],
    loses: "the branch's present commits, which are rewritten or dropped",
    instead: 'use `git merge`; `git rebase --continue` and `--abort` are allowed',
  },
  {
    id: 'pull-rebase',
    covers: ['git pull --rebase', 'git -c pull.rebase=true pull'],
    loses: 'your local commits, which are rewritten',
    instead: 'use `git pull --ff-only` or `git pull --no-rebase`',
  },
  {
    id: 'commit-amend',
    covers: ['git commit --amend'],
    loses: 'the last commit, which may already be pushed',
    instead: 'make a new commit; to redo one that is not pushed, use `git reset --soft HEAD~1` and commit again',
    tools: {
      git_commit: 'git_commit {amend: true, message} rewords a commit that is not pushed, while nothing is staged',
    },
  },
  {
    id: 'checkout-discard',
    covers: ['git checkout -- <path>', 'git checkout <path>', 'git checkout <commit> <path>', 'git checkout --patch'],
    loses: 'uncommitted changes to those files',
    instead: `${OTHER_WAYS_BACK}; change branch with \`git switch\``,
    tools: RESTORE_TOOL,
  },
  {
    id: 'checkout-dot',
    covers: ['git checkout .'],
    loses: 'every unstaged change in this folder',
    instead: `${STASH_FIRST}; ${GIVE_UP}`,
    tools: RESTORE_TOOL,
  },
  {
    id: 'checkout-force',
    covers: ['git checkout --force', 'git checkout-index --force', 'git submodule update --force'],
    loses: 'uncommitted changes, and untracked files that are in the way',
    instead: 'keep the changes with `git stash push --include-untracked`, then run it without force',
  },
  {
    id: 'switch-force',
    covers: ['git switch --force', 'git switch --discard-changes'],
    loses: 'every uncommitted change to tracked files',
    instead: `${STASH_FIRST}, then switch without force`,
  },
  {
    id: 'restore-discard',
    covers: ['git restore <path>', 'git restore --worktree'],
    loses: 'uncommitted changes to those files',
    instead: `${OTHER_WAYS_BACK}; only unstage with \`git restore --staged\``,
    tools: RESTORE_TOOL,
  },
  {
    id: 'rm-force',
    covers: ['git rm -r', 'git rm --force', 'git mv --force <path> <existing>'],
    loses: 'whole folders, or files with uncommitted changes',
    instead: 'name each file to plain `git rm`, or stop tracking them with `git rm -r --cached`',
  },
  {
    id: 'stash-destroy',
    covers: ['git stash drop', 'git stash clear'],
    loses: 'stashed changes, which exist nowhere else',
    instead: "leave the stash, which is in nobody's way, or bring it back with `git stash pop`",
    tools: {
      git_stash:
        'after a pop with conflicts, resolve and stage them, and git_stash {action: "drop"} then drops the stash',
    },
  },
  {
    id: 'worktree-force',
    covers: ['git worktree remove --force', 'git submodule deinit --force'],
    loses: 'uncommitted changes and untracked files in that worktree or submodule',
    instead: 'commit or stash there, then run it without force',
  },
  {
    id: 'purge-recovery',
    covers: ['git reflog expire', 'git reflog delete', 'git reflog drop', 'git gc --prune=now', 'git prune'],
    loses: 'the means to recover deleted commits, branches and stashes',
    instead: 'use plain `git gc`, which keeps what is recent',
  },
  {
    id: 'filter-history',
    covers: ['git filter-branch', 'git filter-repo', 'git lfs migrate import', 'git lfs migrate export'],
    loses: 'the present history, as every affected commit is rewritten',
    instead: 'make the change in a new commit',
  },
  UNSAVED_WORK,
] as const satisfies readonly Rule[]

export type GitRuleId = (typeof GIT_RULES)[number]['id']
