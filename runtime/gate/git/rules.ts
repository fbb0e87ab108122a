import type { Rule } from '../guard.ts'

const STASH_FIRST = 'keep the changes with `git stash push`'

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
    instead: `${STASH_FIRST}, move the branch with \`git reset --keep\`, or undo a commit with \`git revert\``,
  },
  {
    id: 'clean-force',
    covers: ['git clean --force'],
    loses: 'untracked files, of which git has no copy',
    instead: 'list them with `git clean -n`, or set them aside with `git stash push --include-untracked`',
  },
  {
    id: 'branch-delete',
    covers: ['git branch -d', 'git branch -D'],
    loses: 'the branch, its reflog and any commits that only it holds',
    instead: 'leave it, or rename it with `git branch -m`',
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
    instead: 'make a new commit',
  },
  {
    id: 'checkout-discard',
    covers: ['git checkout -- <path>', 'git checkout <path>', 'git checkout <commit> <path>', 'git checkout --patch'],
    loses: 'uncommitted changes to those files',
    instead: `${STASH_FIRST}, read a version with \`git show <commit>:<path>\`, or change branch with \`git switch\``,
  },
  {
    id: 'checkout-dot',
    covers: ['git checkout .'],
    loses: 'every unstaged change in this folder',
    instead: STASH_FIRST,
  },
  {
    id: 'checkout-force',
    covers: ['git checkout --force', 'git checkout-index --force', 'git submodule update --force'],
    loses: 'uncommitted changes, and untracked files that are in the way',
    instead: `${STASH_FIRST}, then run it without force`,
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
    instead: `${STASH_FIRST}, or only unstage them with \`git restore --staged\``,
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
    instead: 'leave the stash, or bring it back with `git stash pop`',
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
] as const satisfies readonly Rule[]

export type GitRuleId = (typeof GIT_RULES)[number]['id']
