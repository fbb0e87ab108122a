# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_log
description: List commits, newest first.
locale:
  zh:
    title: Git 提交历史
    description: 按从新到旧的顺序列出提交。
operation: log
concurrencySafe: true
parameters:
  maxCount: { type: integer, description: At most 100. }
  rev: { type: string, description: 'A branch, commit or range such as main..HEAD.' }
  path: { type: string, description: 'Only commits that touch this file (across renames), folder or glob.' }
  all: { type: boolean, description: Include all branches. }
  skip: { type: integer }
  author: { type: string, description: Text in the name or email. }
  grep: { type: string, description: Plain text in the message. }
  search: { type: string, description: Only commits that add or remove this text. }
  since: { type: string, description: 'Such as 2025-03-31 or "2 weeks ago".' }
  until: { type: string }
  reflog: { type: boolean, description: 'List where HEAD or rev has been, lost commits too.' }
output:
  type: object
  properties:
    truncated: { type: boolean, required: true, description: More commits follow. }
    shallow: { type: boolean, description: A shallow clone's history stops here. }
    commits:
      type: array
      required: true
      items:
        type: object
        properties:
          hash: { type: string, required: true }
          shortHash: { type: string, required: true }
          authorName: { type: string, required: true }
          authorEmail: { type: string, required: true }
          date: { type: string, required: true, description: 'The author date, in ISO 8601.' }
          subject: { type: string, required: true }
          body: { type: string, required: true }
          messageCut: { type: boolean, description: The subject or body was over 16 KiB. }
          reflog: { type: string, description: 'With reflog: the entry, such as HEAD@{1}, and what was done.' }
          path: { type: string, description: 'The file''s name in this commit, if it had another.' }
          oldPath: { type: string, description: 'The name that this commit renamed or copied it from.' }
config:
  logMaxCommits: { type: integer, default: 20, description: The default of maxCount. }
examples:
  - title: says how to get older commits
    commits: [{ message: Add a, files: { a.txt: "one\n" } }, { message: Change a, files: { a.txt: "two\n" } }]
    arguments: { maxCount: 1 }
    text: "Ada: Change a\n[More commits follow. Pass skip 1.]"
