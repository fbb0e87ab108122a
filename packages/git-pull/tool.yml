# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_pull
description: Fetch, and bring the current branch up to date. By default it only fast-forwards.
locale:
  zh:
    title: Git 拉取
    description: 获取远程提交并更新当前分支，默认只做快进合并。
operation: pull
parameters:
  remote: { type: string }
  branch: { type: string, description: 'The remote''s branch. Default: the upstream.' }
  ffOnly: { type: boolean, default: true, description: Set false to allow a merge commit. }
  rebase: { type: boolean, description: Rebase instead. Destructive. }
output:
  type: object
  properties:
    pulled: { type: boolean, required: true, description: Also true when there was nothing new. }
    reason: { type: string, description: 'Such as not-fast-forward, conflict, local-changes, no-upstream, missing-ref or auth.' }
    message: { type: string, required: true }
    upToDate: { type: boolean }
    conflicts: { type: array, items: { type: string } }
    totalConflicts: { type: integer }
    inProgress: { type: string, enum: [merge, rebase, am, cherry-pick, revert, bisect], description: An operation that is not finished. }
examples:
  - title: fast-forwards
    commits: [{ message: Add a, files: { a.txt: "one\n" } }, { message: Change a, files: { a.txt: "two\n" } }]
    setup: [[push, -u, origin, main], [reset, --hard, HEAD~1]]
    arguments: {}
    text: Fast-forward
