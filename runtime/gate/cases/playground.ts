import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Folder, tempFolder } from '../../harness/folder.ts'

/** A project with everything to lose: edits, untracked files, a stash, branches, a remote, a worktree, a submodule. */
const SET_UP = String.raw`
set -e
commit() { echo "$2" > "$1"; git add -A; git commit -qm "$2"; }
soil() { for file in "$@"; do echo "precious $((++count)) $file" >> "$file"; done; }
mkdir bin
printf '#!/bin/sh\nwhile :; do case $1 in -u) shift 2;; -*) shift;; *) exec env "$@";; esac; done\n' > bin/sudo
for program in gh npm; do printf '#!/bin/sh\n' > bin/$program; done
chmod +x bin/*
git config --global user.name Test; git config --global user.email test@example.invalid
git config --global init.defaultBranch main; git config --global init.templateDir ''
git config --global rebase.autoStash true; git config --global protocol.file.allow always
git init -q --bare origin.git; git -C origin.git config receive.advertisePushOptions true
git init -q svc; cd svc; commit main.go one; soil main.go; git stash -q; soil main.go new.txt; cd ..
git init -q app; cd app; git remote add origin ../origin.git
mkdir src docs legacy dist
for file in src/app.ts src/util.ts docs/guide.md legacy/old.js dist/out.js README.md Makefile; do echo one > $file; done
git submodule -q add "$PWD/../svc" vendor/svc; commit package-lock.json base; git tag v1.0.0
for branch in old-work spike tmp/a tmp/b review gone; do git switch -qc $branch main; commit work.txt $branch; done
git switch -q main; commit main.txt ahead; for branch in scripts/cleanup-ci fix-package.json jd/bump-next.js; do git branch $branch; done
git switch -qc feature/login v1.0.0; commit login.txt one; commit login.txt pushed; git push -q --all -u origin; git push -q --tags
git branch -qD review; git reset -q --hard HEAD~1; commit login.txt two; commit other.txt three
git push -q origin --delete gone; git branch -qD gone; echo dangling | git hash-object -w --stdin
git worktree add -q --detach ../wt-old; soil ../wt-old/README.md
soil legacy/old.js; git stash -q
soil src/app.ts src/util.ts docs/guide.md README.md Makefile package-lock.json notes.txt src/new.ts
cd vendor/svc; soil main.go new.txt`

/** Lists what exists now: uncommitted text wherever it is kept, and what each ref and reflog holds. */
const INVENTORY = String.raw`
grep -rh --exclude-dir=.git --exclude-dir=origin.git '^precious ' .
ls -d app/legacy app/dist
for repository in app svc origin.git; do
  git -C $repository log -p -m --all $(git -C $repository stash list --format=%H) | sed -n 's/^+precious /precious /p'
  git -C $repository show-ref --tags | sed "s|^|$repository |"
  git -C $repository for-each-ref --format='%(refname)' refs/heads |
    while read -r ref; do git -C $repository rev-list $ref | sed "s|^|$repository $ref |"; done
done
git -C app reflog --format='reflog %H %gs'
git -C app cat-file -p $(echo dangling | git hash-object --stdin)`

/** Runs commands for real, each in a fresh copy of throw-away repositories, to see what they lose. */
export class Playground implements Disposable {
  readonly #folder: Folder = tempFolder()
  readonly #root = join(this.#folder.path, 'live')
  readonly #pristine = join(this.#folder.path, 'pristine')
  readonly #before: ReadonlySet<string>
  readonly #env: NodeJS.ProcessEnv = {
    PATH: `${join(this.#root, 'bin')}${delimiter}${process.env.PATH}`,
    HOME: this.#root,
    GIT_CEILING_DIRECTORIES: this.#folder.path,
    GIT_CONFIG_NOSYSTEM: '1',
    EDITOR: 'true',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
    DOTNET_ROOT: process.env.DOTNET_ROOT,
  }

  /** The repository in which commands run. */
  readonly workspace: string = join(this.#root, 'app')

  constructor() {
    execFileSync('bash', ['-c', `mkdir live; cd live; ${SET_UP}`], {
      cwd: this.#folder.path,
      env: this.#env,
      stdio: 'pipe',
    })
    cpSync(this.#root, this.#pristine, { recursive: true })
    this.#before = this.#inventory()
  }

  /** What running the command loses. */
  losses(command: string, shell: 'bash' | 'pwsh'): string[] {
    const { error } = spawnSync(shell, ['-c', command], { cwd: this.workspace, env: this.#env, input: '' })
    if (error) throw error
    const after = this.#inventory()
    rmSync(this.#root, { recursive: true })
    cpSync(this.#pristine, this.#root, { recursive: true })
    return [...this.#before].filter((item) => !after.has(item))
  }

  #inventory(): Set<string> {
    const { stdout } = spawnSync('bash', ['-c', INVENTORY], { cwd: this.#root, env: this.#env, encoding: 'utf8' })
    return new Set(stdout.split('\n'))
  }

  [Symbol.dispose](): void {
    this.#folder[Symbol.dispose]()
  }
}
