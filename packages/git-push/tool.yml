# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_push
description: "Push one branch or tag to the same name on a remote. By default: the current branch."
locale:
  zh:
    title: Git 推送
    description: 将一个分支或标签以同名推送到远程仓库，默认推送当前分支。
operation: push
parameters:
  remote: { type: string }
  branch: { type: string }
  tag: { type: string }
  setUpstream: { type: boolean, description: 'Default: if it has none.' }
  force: { type: boolean, description: 'Overwrite, with lease. Destructive.' }
  delete: { type: boolean, description: Delete it there. Destructive. }
  dryRun: { type: boolean, description: Only say what would happen. }
output:
  type: object
  properties:
    pushed: { type: boolean, required: true, description: Also true when there was nothing new. }
    remote: { type: string, required: true }
    ref: { type: string, required: true }
    dryRun: { type: boolean, description: 'Nothing was sent. Without a reason, it would have worked.' }
    upToDate: { type: boolean }
    reason: { type: string, description: 'Such as not-fast-forward, stale, rejected or auth.' }
    message: { type: string, required: true }
examples:
  - title: pushes the current branch
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    arguments: {}
    text: Updated refs/heads/main on origin.
  - title: does not force by default
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    arguments: { force: true }
    error: rule push-force
