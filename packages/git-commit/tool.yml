# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_commit
description: Commit the staged changes, or finish a merge. Stage with git_stage first.
locale:
  zh:
    title: Git 提交
    description: 提交已暂存的改动，或完成一次合并。
operation: commit
parameters:
  message: { type: string, required: true }
  amend: { type: boolean, description: Replace the last commit. Destructive. }
  allowEmpty: { type: boolean }
  noVerify: { type: boolean, description: Skip hooks. Only if the user asks. }
output:
  type: object
  properties:
    committed: { type: boolean, required: true }
    amend: { type: boolean, required: true }
    reason: { type: string, description: nothing-to-commit. }
    hash: { type: string }
    shortHash: { type: string }
    subject: { type: string }
    branch: { type: string, description: Absent when detached. }
    filesChanged: { type: integer }
    insertions: { type: integer }
    deletions: { type: integer }
    conflictMarkers: { type: array, items: { type: string }, description: Files of a merge commit that still hold conflict markers. }
    hookOutput: { type: string }
    inProgress: { type: string, enum: [merge, rebase, am, cherry-pick, revert, bisect], description: An operation that is not finished. }
examples:
  - title: commits what is staged
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    files: { a.txt: "two\n" }
    setup: [[add, a.txt]]
    arguments: { message: Change a }
    text: "on main: Change a\n1 file, +1 -1"
  - title: does not amend by default
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    arguments: { message: Reworded, amend: true }
    error: rule commit-amend
