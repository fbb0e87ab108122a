import { expect, test } from 'vitest'
import { gitGuard } from '../../gate/git/guard.ts'
import { inspect } from '../../gate/inspect.ts'
import { tempFolder } from '../../harness/folder.ts'
import { allReaches } from './all-reaches.ts'
import { StepRecorder } from './steps.ts'
import { Trace } from './trace.ts'

function traced(command, dialect = 'bash', cwd = import.meta.dirname) {
  const recorder = new StepRecorder()
  inspect(gitGuard(undefined, recorder), command, dialect, { cwd })
  return new Trace(recorder.steps)
}

test.each([
  'git status -sb && git diff --stat | tail -3; git log --oneline | wc -l',
  'git branch; git branch -avv; git branch --merged main; git branch --show-current; git tag; git tag -l "v*"',
  `git branch --sort=-committerdate --format='%(refname:short) %(objectname)'; git tag --sort -v:refname`,
  'git remote -v; git stash show -p; git worktree list; git reflog -5; git config --get a.b; git submodule status',
  'git clean -nd; git push --dry-run; git apply --check x.patch; git --version; git reset --help',
  'git diff > /dev/null 2>&1; git log >&2; sh -c "git show"; git ls-files | xargs grep -l x | sed s/a/b/',
  'for f in $(git diff --name-only); do echo "$f"; wc -l "$f"; done',
  'git status; rm old.txt; echo done > log.txt; grep "git reset --hard" notes.md',
])('only reads: %s', (command) => {
  expect(traced(command)).toMatchObject({ reaches: [], scripts: [] })
})

test('only reads in PowerShell', () => {
  expect(traced('git status > $null; git log | Select-Object -First 3 | Out-String', 'powershell').reaches).toEqual([])
})

test.each([
  ['git branch new'],
  ['git branch -vD old'],
  ['git tag v1'],
  ['git config a.b c'],
  ['git $COMMAND'],
  ['git diff --output=a.txt'],
  ['git show HEAD:f | tee f'],
  ['git archive HEAD | tar -x'],
  ['git diff | patch -R'],
  ['git ls-files | xargs sed -i s/a/b/'],
  ['old=$(git show HEAD:f); echo "$old" > f'],
  [`python3 - <<'X'\nsubprocess.run(["git", "reset", "--hard"])\nX`],
  ['git show HEAD:f | Set-Content f', 'powershell'],
  ['git show HEAD:f > f', 'powershell'],
])('may write: %s', (command, dialect) => {
  expect(traced(command, dialect).reaches).not.toEqual([])
})

test('a task counts only if it, or something that it runs, uses git', async () => {
  const scripts = {
    test: 'vitest',
    'reset:all': 'git reset --hard',
    prebuild: 'npm run reset:all',
    ci: 'sh tools/ci.sh',
  }
  using folder = tempFolder({
    Makefile: 'all: fresh\n\ntest:\n\tpytest\n\nfresh: test\n\techo\n\t@$(GIT) clean -fdx\n\nagain:\n\t$(MAKE) fresh\n',
    'package.json': JSON.stringify({ scripts }),
    'tools/ci.sh': '. "$(dirname "$0")/tidy.sh"',
    'tools/tidy.sh': 'git clean -fdx',
    'tools/quiet.sh': '# Never git clean -fdx here.\ngit branch --show-current',
    'tidy.py': 'subprocess.run(["git", "clean", "-fdx"])',
  })
  const discardsOf = async (command) =>
    (await allReaches(traced(command, 'bash', folder.path), false)).map(({ discards }) => discards).join()
  for (const command of ['make test', 'npm test', 'sh tools/quiet.sh']) expect(await discardsOf(command)).toBe('')
  for (const command of ['pnpm run reset:all', 'yarn build']) expect(await discardsOf(command)).toContain('edited')
  for (const command of ['make', 'make -j4 again', 'npm run ci', 'python3 -u tidy.py'])
    expect(await discardsOf(command)).toContain('ignored')
})
