# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_branch
description: List branches, with how far each is ahead of and behind its upstream, or delete one.
locale:
  zh:
    title: Git 分支
    description: 列出分支，以及各分支领先和落后上游的提交数，或删除一个分支。
operation: branch
parameters:
  all: { type: boolean, description: Include remote branches. }
  pattern: { type: string, description: Only names that match this glob. }
  merged: { oneOf: [{ type: boolean }, { type: string }], description: 'Only those merged into HEAD, or into this branch.' }
  delete: { type: string, description: A local branch to delete. Destructive if only it holds some commit. }
output:
  type: object
  properties:
    branches:
      type: array
      required: true
      description: 'The first 1,000.'
      items:
        type: object
        properties:
          name: { type: string, required: true }
          current: { type: boolean, required: true }
          remote: { type: boolean }
          upstream: { type: string }
          upstreamGone: { type: boolean }
          ahead: { type: integer }
          behind: { type: integer }
    detached: { type: boolean, required: true }
    total: { type: integer, required: true }
    truncated: { type: boolean, required: true }
    deleted:
      type: object
      properties:
        name: { type: string, required: true }
        hash: { type: string, required: true }
examples:
  - title: compares with the upstream
    commits: [{ message: Add a, files: { a.txt: "one\n" } }, { message: Change a, files: { a.txt: "two\n" } }]
    setup: [[push, -u, origin, main], [reset, --hard, HEAD~1]]
    arguments: {}
    text: '* main [origin/main: behind 1]'
  - title: deletes a merged branch
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    setup: [[branch, done]]
    arguments: { delete: done }
    text: Deleted the branch done
