# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_stash
description: Set uncommitted changes aside (push), bring them back (pop), list the stashes, or drop one (destructive unless it was applied).
locale:
  zh:
    title: Git 贮藏
    description: 贮藏未提交的改动、将其恢复，或列出、删除贮藏。
operation: stash
parameters:
  action: { type: string, enum: [list, push, pop, drop], required: true }
  message: { type: string, description: For push. }
  paths: { type: array, items: { type: string }, description: 'For push: only these.' }
  includeUntracked: { type: boolean, description: For push. }
  stash: { type: string, description: 'For pop and drop. Default: stash@{0}.' }
output:
  type: object
  properties:
    action: { type: string, enum: [list, push, pop, drop], required: true }
    stashes:
      type: array
      description: 'The first 1,000.'
      items:
        type: object
        properties:
          id: { type: string, required: true }
          message: { type: string, required: true }
    total: { type: integer }
    pushed: { type: boolean }
    applied: { type: boolean, description: 'When false, the stash is kept.' }
    reason: { type: string, description: Such as conflict or local-changes. }
    conflicts: { type: array, items: { type: string } }
    totalConflicts: { type: integer }
    message: { type: string }
examples:
  - title: sets an edit aside
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    files: { a.txt: "two\n" }
    arguments: { action: push, message: later }
    text: 'On main: later'
