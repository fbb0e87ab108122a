# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_cherry_pick
description: "Copy a commit onto the current branch. After conflicts: resolve, git_stage, git_commit."
locale:
  zh:
    title: Git 拣选提交
    description: 将某个提交的改动复制到当前分支。
operation: cherryPick
parameters:
  rev: { type: string, description: 'A commit, or a range such as a..b.' }
  abort: { type: boolean, description: Undo the open cherry-pick instead. }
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
  - title: copies a commit from another branch
    commits: [{ message: Add a, files: { a.txt: "one\n" } }, { message: Change a, files: { a.txt: "two\n" } }]
    setup: [[checkout, -b, old, HEAD~1]]
    arguments: { rev: main }
    text: Change a
