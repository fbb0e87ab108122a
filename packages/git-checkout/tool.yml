# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_checkout
description: Switch to a branch, or detach at a commit or tag. Never discards changes. For files, use git_restore.
locale:
  zh:
    title: Git 切换分支
    description: 切换到某个分支，或检出某个提交或标签。不会丢弃改动，也不会还原文件。
operation: checkout
parameters:
  branch: { type: string, required: true }
  create: { type: boolean, description: Create it if it does not exist. }
  start: { type: string, description: 'With create: where it starts. Default: HEAD.' }
output:
  type: object
  properties:
    branch: { type: string, required: true, description: 'When detached, the revision as given.' }
    created: { type: boolean, required: true }
    detached: { type: boolean, required: true }
    message: { type: string, required: true }
examples:
  - title: creates a branch
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    arguments: { branch: fix, create: true }
    text: Switched to a new branch 'fix'
  - title: does not take a file for a branch
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    files: { a.txt: "two\n" }
    arguments: { branch: a.txt }
    error: invalid reference
