# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_worktree
description: "List, add or remove worktrees: extra checkouts of the repository in other folders."
locale:
  zh:
    title: Git 工作树
    description: 列出、添加或移除工作树，即仓库在其他文件夹中的额外检出。
operation: worktree
parameters:
  action: { type: string, enum: [list, add, remove], required: true }
  path: { type: string, description: Its folder. }
  branch: { type: string }
  create: { type: boolean, description: Create the branch. }
  start: { type: string, description: 'With create: where it starts.' }
  force: { type: boolean, description: Remove despite unsaved files. Destructive. }
output:
  type: object
  properties:
    action: { type: string, enum: [list, add, remove], required: true }
    worktrees:
      type: array
      items:
        type: object
        properties:
          path: { type: string, required: true }
          current: { type: boolean, required: true }
          head: { type: string }
          branch: { type: string }
          bare: { type: boolean }
          detached: { type: boolean }
          locked: { type: boolean }
          prunable: { type: boolean }
    path: { type: string }
    message: { type: string }
examples:
  - title: adds one on a new branch
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    arguments: { action: add, path: trees/fix, branch: fix, create: true }
    text: Pass it as repoDir to work there.
