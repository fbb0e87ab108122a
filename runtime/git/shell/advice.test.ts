// Every refusal must name a way that works under the default policy, and every question what is really at stake.
import { expect, test, vi } from 'vitest'
import { GIT_RULES } from '../../gate/git/rules.ts'
import { shellWorld } from '../test/shell-world.ts'

const FILES = { 'a.txt': 'one\n', 'lib/b.txt': 'b\n' }
const EDIT = 'echo mine > a.txt'
const SECOND = 'echo two > a.txt; git commit -qam Second'
const FORKED = 'git switch -qc side; echo theirs > c.txt; git add .; git commit -qm Theirs; git switch -q main'
const CONFLICT =
  'git switch -qc side; echo theirs > a.txt; git commit -qam Theirs; git switch -q main; echo ours > a.txt; git commit -qam Ours; git merge side'
const REMOTE =
  'git clone -q --bare . ../origin; git remote add origin ../origin; git fetch -q; git branch -qu origin/main'
const DIVERGED = `${FORKED}; ${REMOTE}; git push -q origin side:main; ${SECOND}`
const CLEAN = 'test -z "$(git status --porcelain)"'

/** A rule, a state, the refused command, the steps that its advice names, and a command that checks the outcome. */
const WAYS = [
  [
    'checkout-discard',
    CONFLICT,
    'git checkout --ours a.txt',
    ['git show :2:<path> > <path>', 'git add <path>'],
    `grep ours a.txt && git commit --no-edit`,
  ],
  [
    'checkout-discard',
    CONFLICT,
    'git checkout --theirs a.txt',
    [['git_restore', { paths: ['a.txt'], side: 'theirs' }]],
    'grep -x theirs a.txt && git commit --no-edit',
  ],
  ['restore-discard', 'rm a.txt', 'git restore a.txt', ['git show HEAD:<path> > <path>'], CLEAN],
  ['restore-discard', 'git rm -q a.txt', 'git restore a.txt', [['git_restore', { paths: ['a.txt'] }]], CLEAN],
  ['restore-discard', EDIT, 'git restore a.txt', ['git stash push -- <path>'], CLEAN],
  ['checkout-dot', EDIT, 'git checkout .', ['git stash push'], CLEAN],
  ['reset-hard', CONFLICT, 'git reset --hard', ['git merge --abort'], CLEAN],
  [
    'reset-hard',
    `${SECOND}; ${EDIT}`,
    'git reset --hard HEAD~1',
    ['git stash push', 'git reset --keep| HEAD~1'],
    'grep one a.txt',
  ],
  ['clean-force', 'touch new', 'git clean -f', ['git stash push --include-untracked'], CLEAN],
  [
    'checkout-force',
    `${FORKED}; echo mine > c.txt`,
    'git checkout -f side',
    ['git stash push --include-untracked', '|git checkout side'],
    'grep theirs c.txt',
  ],
  ['switch-force', `${FORKED}; ${EDIT}`, 'git switch -f side', ['git stash push', '|git switch side'], CLEAN],
  [
    'branch-delete-merged',
    'git branch side',
    'git branch -d side',
    [['git_branch', { delete: 'side' }]],
    '! git rev-parse -q --verify side',
  ],
  [
    'branch-delete',
    FORKED,
    'git branch -D side',
    ['git branch -m <name> old/<name>'],
    '! git rev-parse -q --verify side',
  ],
  [
    'commit-amend',
    SECOND,
    'git commit --amend -m Better',
    [['git_commit', { amend: true, message: 'Better' }]],
    'git log --format=%s | xargs | grep "Better First"',
  ],
  [
    'commit-amend',
    SECOND,
    'git commit --amend -m Better',
    ['git reset --soft HEAD~1', '|git commit -m Better'],
    'git log --format=%s | xargs | grep "Better First"',
  ],
  [
    'stash-destroy',
    `${EDIT}; git stash -q; ${SECOND}; git stash pop; echo both > a.txt; git add a.txt`,
    'git stash drop',
    [['git_stash', { action: 'drop' }]],
    'test -z "$(git stash list)"',
  ],
  ['rm-force', ':', 'git rm -r lib', ['git rm| lib/b.txt'], 'test ! -e lib'],
  ['rebase', `${FORKED}; ${SECOND}`, 'git rebase side', ['git merge| side'], 'test -e c.txt'],
  ['pull-rebase', DIVERGED, 'git pull --rebase', ['git pull --no-rebase'], 'test -e c.txt'],
  ['push-force', DIVERGED, 'git push -f', ['|git fetch && git merge && git push'], 'git diff --quiet origin/main'],
  ['ref-overwrite', ':', 'git switch -C side', ['git switch -c| side'], 'git rev-parse side'],
  [
    'worktree-force',
    'git worktree add -q ../wt; touch ../wt/new',
    'git worktree remove -f ../wt',
    ['|git -C ../wt stash -u && git worktree remove ../wt'],
    'test ! -e ../wt',
  ],
  ['purge-recovery', ':', 'git gc --prune=now', ['git gc'], 'ls .git/objects/pack/*.pack'],
]
/** Their advice is to leave things be or to make an ordinary commit. undo.test.ts follows that of unsaved-work. */
const NO_COMMAND = ['push-delete', 'tag-delete', 'update-ref-delete', 'filter-history', 'unsaved-work']

test('every rule is accounted for', () => {
  expect(new Set([...WAYS.map(([id]) => id), ...NO_COMMAND])).toEqual(new Set(GIT_RULES.map(({ id }) => id)))
})

// In a step, what comes before `|` is quoted from the advice, and the rest is what a reader would add.
test.each(WAYS)('the advice of %s works (%#)', async (ruleId, setUp, command, steps, check) => {
  const { pipeline, bash, user } = await shellWorld({ files: FILES })
  await user(setUp)
  const refusal = await bash(command)
  expect(refusal).toContain(`Rule ${ruleId} matched`)
  for (const step of steps) {
    if (Array.isArray(step)) {
      expect(refusal).toContain(`${step[0]} {`)
      expect((await pipeline.call(...step)).error).toBeUndefined()
      continue
    }
    expect(refusal).toContain(step.split('|')[0])
    const typed = step.replace('|', '').replaceAll('<path>', 'a.txt').replaceAll('<name>', 'side')
    expect(await bash(typed)).toContain('[exit code: 0]')
  }
  expect(await user(check)).toContain('[exit code: 0]')
})

test('allowing -d does not allow -D, and a tool that is left out is not advised', async () => {
  const config = { rules: { 'branch-delete-merged': 'allow' }, tools: ['git_status'] }
  const { bash, user } = await shellWorld({ config })
  await user('git branch one; git branch two')
  expect(await bash('git branch -d one')).toContain('Deleted branch one')
  for (const flags of ['-D', '-df', '--delete --force']) {
    const refusal = await bash(`git branch ${flags} two`)
    expect(refusal).toContain('Rule branch-delete matched')
    expect(refusal).not.toContain('git_branch')
  }
})

test.each([
  [SECOND, 'git reset --hard HEAD~1', /, the commit \w+ "Second"\. /],
  [`${SECOND}; ${EDIT}`, 'cd lib && git -c a.b=c reset --hard HEAD~1', /"Second"; uncommitted changes to a\.txt/],
  [SECOND, 'git commit --amend -m x', /"Second", which is not pushed/],
  [`${SECOND}; ${REMOTE}`, 'git commit --amend -m x', /"Second", which is already on origin\/main/],
  [FORKED, 'git branch -D side', /the branch side; the commit \w+ "Theirs"/],
  [FORKED, 'git checkout -B side', /"Theirs" of side/],
  ['touch new; mkdir d; touch d/x', 'git clean -fdq', /2 untracked paths d\/, new/],
  [`${EDIT}; git stash -qm Idea`, 'git stash drop', /the stash "stash@\{0\}: On main: Idea"/],
  [`${EDIT}; echo x > lib/b.txt`, 'git restore lib', /, uncommitted changes to lib\/b\.txt\. /],
  [DIVERGED, 'git push -f', /"Theirs" on the remote/],
  [DIVERGED, 'git rebase', /"Second", as new ones/],
  [':', 'git reset --hard', /nothing as things stand/],
])('the question names the repository and what would go (%#)', async (setUp, command, stakes) => {
  const approve = vi.fn(() => 'rejected')
  const { repo, bash, user } = await shellWorld({ files: FILES, config: { destructivePolicy: 'ask' }, approve })
  await user(setUp)
  await bash(command)
  expect(approve).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(`would lose: in ${repo.path}, `))
  expect(approve.mock.calls[0][0]).toMatch(stakes)
})
