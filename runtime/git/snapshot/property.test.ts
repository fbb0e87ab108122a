import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { PURGE, runBash, shellWorld, stateOf } from '../test/shell-world.ts'

const HISTORY = `printf '*.log\\nout/\\n' > .gitignore; mkdir d; echo a > a; echo b > b; echo c > d/c; git add -A; git commit -qm base
git switch -qc side; echo side > a; echo side > x.log; git rm -q b; mkdir b; echo in > b/in; git add -f .; git commit -qm side
git switch -qc far main; echo far > d/c; echo far > n; git add .; git commit -qm far; git tag -am Tag v1
git switch -q main; echo main > a; git commit -qam main; echo stashed > b; git stash -q`

const path = fc.constantFrom('a', 'b', 'd/c', 'n', 'd/new', 'x.log', 'out/o', "'s p'", String.raw`$'\xff\n'`)
const revision = fc.constantFrom('side', 'far', 'main', 'HEAD', 'HEAD~1', 'v1')
const bytes = fc.constantFrom('x', 'x\\r\\ny\\r\\n', '\\0\\377', '', 'a\\n')
const of = (make, ...parts) => fc.tuple(...parts).map((values) => make(...values))

const edit = fc.oneof(
  { weight: 4, arbitrary: of((file, text) => `mkdir -p d out; printf '${text}' > ${file}`, path, bytes) },
  of(
    (file, command) => `${command} ${file}`,
    path,
    fc.constantFrom(
      'rm -f',
      'chmod +x',
      'ln -sfn .gitignore',
      'git add -f',
      'git add -N',
      'git rm -q --cached',
      'git update-index --skip-worktree',
    ),
  ),
  fc.constantFrom(
    'git add -A',
    'git stash -u',
    'git merge side',
    'git cherry-pick side',
    'git rebase side',
    'git switch --detach',
  ),
)
const command = fc.oneof(
  of(
    (start, name) => `git ${start} ${name}`,
    fc.constantFrom(
      'reset --hard',
      'reset',
      'reset --soft',
      'reset --merge',
      'checkout',
      'checkout -f',
      'merge',
      'rebase',
      'cherry-pick',
      'revert',
      'branch -D',
      'checkout -B side',
      'read-tree -u --reset',
      'tag -f v1',
      'merge --squash',
    ),
    revision,
  ),
  of(
    (start, file) => `git ${start} ${file}`,
    fc.constantFrom(
      'checkout side --',
      'restore',
      'restore -s far',
      'restore -SW',
      'rm -rf',
      'add -f',
      'reset --',
      'restore -S',
      'rm -f --cached',
      'commit -m c',
      'mv -f a',
      'show HEAD:a >',
      'stash -a --',
    ),
    path,
  ),
  fc
    .constantFrom(
      'clean -fdx',
      'clean -fd',
      'stash',
      'stash -u',
      'stash pop',
      'stash clear',
      'add -A',
      'commit -am c',
      'commit -m c',
      'mv d e',
      'reflog expire --expire=now --all',
      'diff HEAD side | git apply',
      'commit --amend -m c',
      'merge --abort',
      'rebase --abort',
      'rebase --skip',
      'checkout .',
      'sparse-checkout set e',
      'branch -m moved',
      'diff | git apply -R',
      'gc --prune=now',
    )
    .map((rest) => `git ${rest}`),
)

test('after any commands in any state, an undo restores every byte, and can be undone', async () => {
  const { at, user, pipeline } = await shellWorld({ files: null, config: { destructivePolicy: 'allow' } })
  await user(HISTORY)
  let runs = 0
  let undone = 0
  const edits = fc.array(edit, { minLength: 2, maxLength: 8 })
  const property = fc.asyncProperty(
    edits,
    fc.array(command, { minLength: 1, maxLength: 3 }),
    async (setUp, commands) => {
      const workspace = at(`run-${++runs}`)
      await runBash(`cp -R repo ${workspace}; cd ${workspace}; git status; ${setUp.join('\n')}`, at())
      const before = stateOf(workspace)
      await pipeline.call('bash', { command: commands.join('; '), description: 'Test' }, { workspace })
      const after = stateOf(workspace)
      await runBash(PURGE, workspace)
      const { code, error } = await pipeline.call('git_undo', {}, { workspace })
      if (code !== 'GIT_NOTHING_TO_UNDO') expect(error).toBeUndefined()
      expect(stateOf(workspace)).toEqual(before)
      if (error) return
      undone++
      await runBash(PURGE, workspace)
      expect((await pipeline.call('git_undo', {}, { workspace })).error).toBeUndefined()
      expect(stateOf(workspace)).toEqual(after)
    },
  )
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 25),
    endOnFailure: true,
  })
  expect(undone).toBeGreaterThan(runs / 3)
})
