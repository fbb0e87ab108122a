# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_show
description: Show a commit's message and changed files (a merge against its first parent), or a file as it was at a commit.
locale:
  zh:
    title: Git 查看提交
    description: 显示某个提交的说明和改动的文件，或某个文件在该提交时的内容。
operation: show
concurrencySafe: true
parameters:
  rev: { type: string, description: 'Default: HEAD.' }
  patch: { type: boolean, description: Include the changed lines. }
  contextLines: { type: integer }
  path: { type: string, description: 'Get this file''s content at rev; with patch, only its changes.' }
  offset: { type: integer, description: 'Lines to skip, to continue after a cut.' }
  skip: { type: integer, description: 'Files to skip, for the next page.' }
output:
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
    parents: { type: array, items: { type: string } }
    stash: { type: boolean, description: It is a stash. Its untracked files are among the files. }
    shallow: { type: boolean, description: 'A shallow clone lacks its parents, so every file shows as added.' }
    files:
      type: array
      required: true
      description: 'The first 1,000.'
      items:
        type: object
        properties:
          path: { type: string, required: true }
          status: { type: string, enum: [added, modified, deleted, renamed, copied, unmerged], required: true }
          insertions: { type: integer, required: true }
          deletions: { type: integer, required: true }
          oldPath: { type: string }
          oldMode: { type: string, description: 'With newMode, when the mode or the type changed.' }
          newMode: { type: string }
          binary: { type: boolean }
          patch: { type: string }
          patchLines: { type: integer, description: The length of the whole patch. }
          patchCut: { type: boolean }
    totalFiles: { type: integer, required: true }
    totalInsertions: { type: integer, required: true }
    totalDeletions: { type: integer, required: true }
    truncated: { type: boolean, required: true, description: Something was cut. The totals are exact either way. }
    file:
      type: object
      description: The file at the revision. files is then empty.
      properties:
        path: { type: string, required: true }
        bytes: { type: integer, required: true }
        totalLines: { type: integer }
        binary: { type: boolean }
        content: { type: string }
config:
  diffContextLines: { type: integer, minimum: 0, default: 3, description: The default of contextLines. }
examples:
  - title: gives a commit with its patch
    commits: [{ message: Add a, files: { a.txt: "one\n" } }, { message: Change a, files: { a.txt: "two\n" } }]
    arguments: { patch: true }
    text: "-one\n+two"
  - title: gives a file at a revision
    commits: [{ message: Add a, files: { a.txt: "one\n" } }, { message: Change a, files: { a.txt: "two\n" } }]
    arguments: { rev: HEAD~1, path: a.txt }
    text: "1 line:\none"
