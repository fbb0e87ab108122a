import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { TestRepository } from '../../../../runtime/testing/index.ts'

export interface Case {
  readonly title: string
  readonly tool: string
  readonly args: object
  /** What a person would type for the same thing. */
  readonly bare: readonly string[]
  /** Untimed steps around each run, which leave the repository as it was. */
  readonly before?: () => unknown
  readonly after?: () => unknown
}

export function fileName(index: number): string {
  return `src/${index % 50}/${Math.floor(index / 50) % 20}/file-${index}.txt`
}

/** Every tool at least once. The branch `side` is one commit away from main~1, and the first file starts edited. */
export function casesFor(repository: TestRepository, worktree: string): Case[] {
  const [path, other] = [fileName(0), fileName(1)]
  const edit = (): void => repository.write({ [path]: 'edited\n' })
  const git = (command: string) => (): string => repository.git(...command.split(' '))
  const row = (title: string, args: object, bare: string, before?: Case['before'], after?: Case['after']): Case => {
    return { title, tool: `git_${title.split(' ')[0]}`, args, bare: bare.split(' '), before, after }
  }
  git('checkout --quiet -b side HEAD~1')()
  repository.commit('Side', { 'side.txt': 'side\n' })
  git('checkout --quiet main')()
  git('tag v1')()
  edit()
  const [addTree, removeTree] = [`worktree add ${worktree} side`, `worktree remove ${worktree}`]
  return [
    row('status', {}, 'status'),
    row('diff', {}, 'diff --numstat'),
    row('diff with patch', { patch: true }, 'diff'),
    row('log', {}, 'log -20'),
    row('log of one file', { path }, `log -20 --follow -- ${path}`),
    row('log by text', { grep: 'change 1' }, 'log -20 -i --grep=change.1'),
    row('show', {}, 'show --numstat'),
    row('show with patch', { patch: true }, 'show'),
    row('show of a file', { path }, `show HEAD:${path}`),
    row('blame', { path }, `blame ${path}`),
    row('branch', {}, 'branch -vv'),
    row('remote', {}, 'remote -v'),
    row('stage', { paths: [path] }, `add ${path}`, undefined, git(`reset -q -- ${path}`)),
    row('restore', { paths: [other] }, `restore ${other}`, () => rmSync(join(repository.path, other))),
    row('unstage', { paths: [path] }, `restore --staged ${path}`, git(`add ${path}`)),
    row('commit', { message: 'Edit' }, 'commit -m Edit', git(`add ${path}`), git('reset -q HEAD~1')),
    row('stash list', { action: 'list' }, 'stash list'),
    row('stash push', { action: 'push' }, 'stash push', undefined, git('stash pop -q')),
    row('stash pop', { action: 'pop' }, 'stash pop', git('stash -q')),
    row('checkout', { branch: 'side' }, 'checkout side', undefined, git('checkout -q main')),
    row('merge', { branch: 'side' }, 'merge side', undefined, git('reset -q --keep HEAD~1')),
    row('cherry_pick', { rev: 'side' }, 'cherry-pick side', undefined, git('reset -q --keep HEAD~1')),
    row('revert', { rev: 'HEAD' }, 'revert --no-edit HEAD', git('cherry-pick side'), git('reset -q --keep HEAD~2')),
    row('branch delete', { delete: 'done' }, 'branch -d done', git('branch done')),
    row('tag list', { action: 'list' }, 'tag -n'),
    row('tag create', { action: 'create', name: 'v2' }, 'tag v2', undefined, git('tag -d v2')),
    row('worktree list', { action: 'list' }, 'worktree list'),
    row('fetch', {}, 'fetch'),
    row('pull', {}, 'pull --ff-only'),
    row('push', {}, 'push'),
    row('worktree add', { action: 'add', path: worktree, branch: 'side' }, addTree, undefined, git(removeTree)),
    row('worktree remove', { action: 'remove', path: worktree }, removeTree, git(addTree)),
  ]
}
