# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_commit
description: Commit the staged changes, or finish a merge, revert or cherry-pick. Stage with git_stage first.
locale:
  zh:
    title: Git 提交
    description: 提交已暂存的改动，或完成一次合并、撤销或拣选。
operation: commit
parameters:
  message: { type: string, description: 'Optional only when finishing or amending.' }
  paths: { type: array, items: { type: string }, description: 'Commit only these tracked files, as they are on disk.' }
  amend: { type: boolean, description: 'Replace the last commit. Destructive, unless it only rewords an unpushed one.' }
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
  - title: rewords a commit that is not pushed
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    arguments: { message: Reworded, amend: true }
    text: 'on main: Reworded'
  - title: does not amend a pushed commit by default
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    setup: [[push, origin, main]]
    arguments: { message: Reworded, amend: true }
    error: rule commit-amend
