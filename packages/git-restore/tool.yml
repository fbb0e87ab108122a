# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_restore
description: Bring back deleted files or older versions, or take one side of a conflict. Overwriting uncommitted edits is destructive.
locale:
  zh:
    title: Git 还原文件
    description: 找回已删除的文件或文件的旧版本，或在冲突中采用某一方的版本。
operation: restore
parameters:
  paths: { type: array, items: { type: string }, required: true, description: 'Files, folders or globs.' }
  rev: { type: string, description: 'The commit to take them from. Default: the index.' }
  side: { type: string, enum: [ours, theirs], description: 'Resolve conflicts with this side''s whole file. ours is HEAD.' }
output:
  type: object
  properties:
    files:
      type: array
      required: true
      description: 'The first 1,000.'
      items:
        type: object
        properties:
          path: { type: string, required: true }
          deleted: { type: boolean, description: That commit or side does not have it. }
          staged: { type: boolean, description: The index was changed too. }
    total: { type: integer, required: true }
    inProgress: { type: string, enum: [merge, rebase, am, cherry-pick, revert, bisect], description: An operation that is not finished. }
examples:
  - title: brings back a deleted file
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    setup: [[rm, a.txt]]
    arguments: { paths: [a.txt] }
    text: "Restored 1 file:\na.txt"
  - title: does not discard an edit by default
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    files: { a.txt: "two\n" }
    arguments: { paths: [a.txt] }
    error: rule restore-discard
