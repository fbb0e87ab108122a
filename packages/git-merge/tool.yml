# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_merge
description: "Merge a branch or commit into the current branch. After conflicts: resolve, git_stage, git_commit."
locale:
  zh:
    title: Git 合并
    description: 将某个分支或提交合并到当前分支。
operation: merge
parameters:
  branch: { type: string }
  ffOnly: { type: boolean, description: Only fast-forward. }
  noFf: { type: boolean, description: Always make a merge commit. }
  squash: { type: boolean, description: 'Only stage its changes, for one git_commit.' }
  message: { type: string }
  abort: { type: boolean, description: Undo the open merge instead. }
output:
  type: object
  properties:
    merged: { type: boolean, required: true }
    reason: { type: string, description: 'Such as conflict, not-fast-forward, local-changes or in-progress.' }
    message: { type: string, required: true }
    upToDate: { type: boolean }
    conflicts: { type: array, items: { type: string } }
    totalConflicts: { type: integer }
    inProgress: { type: string, enum: [merge, rebase, am, cherry-pick, revert, bisect], description: An operation that is not finished. }
    aborted: { type: boolean }
examples:
  - title: fast-forwards
    commits: [{ message: Add a, files: { a.txt: "one\n" } }, { message: Change a, files: { a.txt: "two\n" } }]
    setup: [[checkout, -b, old, HEAD~1]]
    arguments: { branch: main }
    text: Fast-forward
