# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_unstage
description: Take changes out of the next commit, keeping the files as they are. Give paths or all.
locale:
  zh:
    title: Git 取消暂存
    description: 将改动移出下一次提交，文件内容保持不变。
operation: unstage
parameters:
  paths: { type: array, items: { type: string }, description: 'Files, folders or globs.' }
  all: { type: boolean }
output:
  type: object
  properties:
    paths: { type: array, items: { type: string }, required: true, description: 'The first 1,000 files that were unstaged.' }
    total: { type: integer, required: true }
examples:
  - title: unstages a file
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    files: { a.txt: "two\n" }
    setup: [[add, a.txt]]
    arguments: { paths: [a.txt] }
    result: { repoDir: /repo, paths: [a.txt], total: 1 }
