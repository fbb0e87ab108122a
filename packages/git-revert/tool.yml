# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_revert
description: "Undo a commit by making a new one. After conflicts: resolve, git_stage, git_commit."
locale:
  zh:
    title: Git 撤销提交
    description: 用一个新提交撤销某个提交的改动，不改写历史。
operation: revert
parameters:
  rev: { type: string, description: 'A commit, or a range such as a..b.' }
  abort: { type: boolean, description: Undo the open revert instead. }
output:
  type: object
  properties:
    done: { type: boolean, required: true }
    commits: { type: array, items: { type: string }, required: true, description: The hashes of the new commits. }
    remaining: { type: array, items: { type: string }, description: 'The commits of a range that are still to do, in order.' }
    reason: { type: string, description: 'Such as conflict, local-changes or in-progress.' }
    message: { type: string, required: true }
    conflicts: { type: array, items: { type: string } }
    totalConflicts: { type: integer }
    inProgress: { type: string, enum: [merge, rebase, am, cherry-pick, revert, bisect], description: An operation that is not finished. }
    aborted: { type: boolean }
examples:
  - title: undoes the last commit
    commits: [{ message: Add a, files: { a.txt: "one\n" } }, { message: Change a, files: { a.txt: "two\n" } }]
    arguments: { rev: HEAD }
    text: Revert "Change a"
