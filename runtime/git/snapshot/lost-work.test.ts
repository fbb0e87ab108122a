// Each of these commands removes work. The result must say so, and git_undo must bring it back byte for byte.
import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PURGE, shellWorld, stateOf } from '../test/shell-world.ts'

const FILES = { 'a.txt': 'one\n', 'b.txt': 'b\n', 'lib/c.txt': 'c\n', '.gitignore': '.env\nbig/\n*.log\n' }
const ALLOW = { destructivePolicy: 'allow' }
const CONFLICT =
  'git switch -qc side; echo theirs > a.txt; git commit -qam theirs; git switch -q main; echo ours > a.txt; git commit -qam ours'
const TRACKS = (path) =>
  `git switch -qc x; mkdir -p big; echo public > ${path}; git add -f ${path}; git commit -qm x; git switch -q main`
const BIG = 'mkdir -p big; for n in $(seq 250); do echo $n > big/$n; done'
const SUBMODULE = `git init -q ../sub; git -C ../sub -c user.name=A -c user.email=a@b commit -q --allow-empty -m 0; echo s > ../sub/s.txt
  git -C ../sub add .; git -C ../sub -c user.name=A -c user.email=a@b commit -qm s; git submodule -q add ../sub sub; git commit -qm sub`
/** Someone else pushes a file that lies in the large ignored folder. */
const PUSHED = (
  branch,
) => `git clone -q --bare . ../o; git remote add origin ../o; git fetch -q; git branch -qu origin/main
  ${TRACKS('big/7')}; git push -q ../o x:${branch}; git branch -qD x; ${PURGE}; ${BIG}`
const NOTEBOOK = `git config filter.strip.clean 'grep -v OUT'; echo 'a.txt filter=strip' > .git/info/attributes
  git switch -qc x; echo x > a.txt; git commit -qam x; git switch -q main; echo OUT >> a.txt; git add a.txt`

test.each([
  ['git reset --merge', 'echo mine > b.txt; git add b.txt', 'b.txt'],
  ['git cherry-pick --skip', `${CONFLICT}; git cherry-pick side; echo resolved > a.txt`, 'a.txt'],
  ['git rebase --abort', `${CONFLICT}; git rebase side; echo mine > b.txt`, 'b.txt'],
  ['git show HEAD:a.txt > a.txt', String.raw`printf 'mine\r\n\377' > a.txt; chmod 640 a.txt`, 'a.txt'],
  ['git diff | git apply -R', 'echo mine > a.txt', 'a.txt'],
  ['git ls-files -o | xargs rm', 'echo mine > new.txt', 'new.txt'],
  ['git checkout x', `${TRACKS('.env')}; echo secret > .env`, '.env'],
  ['git merge x', `${TRACKS('.env')}; echo secret > .env`, '.env'],
  ['git checkout x', `${TRACKS('big/7')}; ${BIG}`, 'big/7'],
  ['git checkout $(git rev-parse v)', `${TRACKS('big/7')}; git tag v x; git branch -D x; ${BIG}`, 'big/7'],
  ['git branch y x && git switch y', `${TRACKS('big/7')}; ${BIG}`, 'big/7'],
  ['git pull', PUSHED('main'), 'big/7'],
  ['git fetch origin && git switch new', PUSHED('new'), 'big/7'],
  ['git remote add up ../o && git pull up main', PUSHED('main'), 'big/7'],
  ['git switch x', NOTEBOOK, 'a.txt'],
  ['git show HEAD:a.txt > ../old && mv ../old a.txt', 'echo mine > a.txt', 'a.txt'],
  ['git show HEAD:a.txt | sort -o a.txt', 'echo mine > a.txt', 'a.txt'],
  ['git show HEAD:a.txt > big/7', BIG, 'big/7'],
  [
    'git commit -qm x',
    `mkdir ../hooks; echo 'git checkout b.txt' > ../hooks/pre-commit; chmod +x ../hooks/*; git config core.hooksPath ../hooks; echo mine > b.txt`,
    'b.txt',
  ],
  ['git sparse-checkout set other', 'echo secret > lib/.env', 'lib/.env'],
  ['sh tidy.sh', 'echo "git checkout -q ." > tidy.sh; echo mine > a.txt', 'a.txt'],
  [`node -e "require('child_process').execSync('git reset --hard')"`, 'echo mine > a.txt', 'a.txt'],
  ['git reset', 'echo staged > a.txt; git add a.txt; echo later > a.txt', 'the staged version of a.txt'],
  ['git switch -q main', 'git switch -q --detach; git commit -q --allow-empty -m lone', 'detached HEAD'],
])('under the default policy: %s', async (command, setUp, lost) => {
  await losesAndRestores({}, command, setUp, lost)
})

test.each([
  ['git reset --hard', 'echo mine > a.txt; git update-index --assume-unchanged a.txt; echo x > b.txt', 'a.txt'],
  ['git reset --hard HEAD~1', 'echo two > a.txt; git commit -qam two', 'commits of branch main'],
  [
    'git clean -ffdx',
    String.raw`${BIG}; git init -q nested; echo n > nested/n; ln -s a.txt link; echo x > $'caf\xe9'`,
    'and 2',
  ],
  [
    `git branch -D side; git tag -d v1; git stash clear; ${PURGE}`,
    `${CONFLICT}; git tag -am One v1; echo s > b.txt; git stash -q`,
    'branch side',
  ],
  ['git stash drop stash@{1}', 'for n in 1 2 3; do echo $n > a.txt; git stash -qm s$n; done', 's2'],
  ['git submodule foreach git reset --hard', `${SUBMODULE}; echo mine > sub/s.txt`, 'sub/s.txt'],
  ['git submodule deinit -f sub', `${SUBMODULE}; echo mine > sub/s.txt; echo new > sub/n.txt`, 'sub/n.txt'],
  ['for d in $(ls); do git -C $d clean -f; done', 'git init -q app; echo mine > app/n.txt', 'app/n.txt'],
  [
    'git reset --hard',
    'git update-index --index-version 4; git pack-refs --all; echo mine > a.txt; git add a.txt',
    'a.txt',
  ],
  ['git clone -q . ../w; pushd ../w; popd; git reset --hard', 'echo mine > a.txt', 'a.txt'],
  ['cd lib; cd -; cd repo; git clean -fdxq big', BIG, 'and 240 more'],
  ['git add -f big && git reset --hard', BIG, 'and 240 more'],
  ['git --git-dir=../w/.git checkout -f', 'git clone -q . ../w; echo mine > a.txt', 'a.txt'],
  [
    'git submodule update',
    `${SUBMODULE}; cd sub; git config user.name A; git config user.email a@b; echo big/ >> $(git rev-parse --git-path info/exclude)
    ${BIG}; git add -f big/7; git commit -qm big; git -C .. commit -qam moved; git checkout -q HEAD~1; echo mine > big/7`,
    'sub/big/7',
  ],
  ['git checkout -f', 'rm -r lib; echo file > lib', 'lib'],
])('when it is allowed: %s', async (command, setUp, lost) => {
  await losesAndRestores(ALLOW, command, setUp, lost)
})

async function losesAndRestores(config, command, setUp, lost) {
  const { repo, bash, user, ok } = await shellWorld({ files: FILES, config })
  await user(setUp)
  const before = stateOf(repo.path)
  const text = await bash(command)
  expect(text.split('\n')[0]).toContain(lost)
  expect(text).toMatch(/git_undo \{"id":"\w+".*\} brings it back/)
  const after = stateOf(repo.path)
  expect(after).not.toEqual(before)
  await user(PURGE)
  await ok('undo')
  expect(stateOf(repo.path)).toEqual(before)
  expect(await user('git fsck --no-dangling --no-progress')).toBe('[exit code: 0]')
  await ok('undo')
  expect(stateOf(repo.path)).toEqual(after)
}

test.each([
  ['git branch -d side', 'rm .git/logs/HEAD'],
  ['git reflog expire --expire=now --all', ':'],
  ['git reflog expire --expire=now --all; git gc -q --prune=now', ':'],
  ['git prune', 'git reflog expire --expire=now --all'],
])('a commit that is on no branch outlives %s', async (command, setUp) => {
  const { repo, bash, user, ok } = await shellWorld({ files: FILES, config: ALLOW })
  repo.git('switch', '-qc', 'side')
  const lone = repo.commit('Lone', { 'a.txt': 'precious\n' })
  await user(`git reset -q --hard main; git switch -q main; ${setUp}`)
  const reflog = () => repo.git('reflog', '--format=%h %gs', 'side').replace(/.* git_undo\n/, '')
  const before = reflog()
  expect(await bash(command)).toContain(`commits on no branch (${lone.slice(0, 7)})`)
  await user(PURGE)
  await ok('undo')
  expect([repo.git('show', `${lone}:a.txt`), reflog()]).toEqual(['precious', before])
  expect(await user('git fsck --no-dangling --no-progress')).not.toContain('error')
})

test('a removed worktree comes back with its ignored files, its index and its detached commit', async () => {
  const { at, bash, user, ok } = await shellWorld({ files: FILES, config: { rules: { 'worktree-force': 'allow' } } })
  await user('git worktree add -q --detach ../wt; cd ../wt; git commit -q --allow-empty -m lone; echo secret > .env')
  for (const [setUp, force] of [
    [':', ''],
    ['echo staged > a.txt; git add a.txt; echo later > a.txt', '--force'],
  ]) {
    await user(`cd ../wt; ${setUp}`)
    const before = stateOf(at('wt'))
    expect(await bash(`git worktree remove ${force} wt`)).toContain('../wt/.env')
    await user(PURGE)
    await ok('undo')
    expect(stateOf(at('wt'))).toEqual(before)
  }
  await ok('undo')
  expect(existsSync(at('wt'))).toBe(false)
})

test.each([
  'echo 1 | git clean -i',
  'rtk git reset --hard',
  'direnv exec . git reset --hard',
  `wrap -x sh -c 'git clean -f'`,
])('what can be foreseen is refused: %s', async (command) => {
  const { bash } = await shellWorld()
  expect(await bash(command)).toContain('The safety gate blocked this command')
})

// A tool may refuse these instead. Either way the work must be there afterwards.
test.each([
  [
    'a checkout under submodule.recurse',
    `${SUBMODULE}; git branch x; cd sub; git checkout -q HEAD~1; cd ..; git commit -qam back; git switch -q x; git submodule -q update; git config submodule.recurse true; echo mine > sub/s.txt`,
    [['checkout', { branch: 'main' }]],
  ],
  [
    'an aborted merge under submodule.recurse',
    `${SUBMODULE}; ${CONFLICT}; git config submodule.recurse true; echo mine > sub/s.txt`,
    [
      ['merge', { branch: 'side' }],
      ['merge', { abort: true }],
    ],
  ],
  [
    'a merge into a renamed folder',
    'git switch -qc x; echo public > lib/.env; git add -f lib/.env; git commit -qm x; git switch -q main; git mv lib src; git commit -qm mv; git config merge.directoryRenames true; echo secret > src/.env',
    [['merge', { branch: 'x' }]],
  ],
  [
    'a merge onto a name that is not UTF-8',
    String.raw`${TRACKS("$'caf\\xe9.log'")}; git commit -q --allow-empty -m on; echo secret > $'caf\xe9.log'`,
    [['merge', { branch: 'x' }]],
  ],
  [
    'a fetch that prunes tags',
    `git clone -q --bare . ../origin; git remote add origin ../origin; git config --add remote.origin.fetch '+refs/tags/*:refs/tags/*'; git tag -am Mine mine`,
    [['fetch', { prune: true }]],
  ],
  [
    'an aborted merge with resolutions',
    `${CONFLICT}; git merge side; echo resolved > a.txt; git add a.txt`,
    [['merge', { abort: true }]],
  ],
])('a tool loses nothing in %s', async (_, setUp, calls) => {
  const { repo, user, call, ok } = await shellWorld({ files: FILES })
  await user(setUp)
  const before = stateOf(repo.path)
  for (const [tool, args] of calls) await call(tool, args)
  await user(PURGE)
  for (const { id } of (await ok('undo', { list: true })).changes) await ok('undo', { id })
  expect(stateOf(repo.path)).toEqual(before)
})
