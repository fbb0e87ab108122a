# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_blame
description: Show which commit last changed each line of a file.
locale:
  zh:
    title: Git 逐行追溯
    description: 显示文件的每一行最后由哪个提交修改。
operation: blame
concurrencySafe: true
parameters:
  path: { type: string, required: true }
  rev: { type: string, description: 'Default: the working tree.' }
  startLine: { type: integer }
  endLine: { type: integer }
output:
  type: object
  properties:
    path: { type: string, required: true }
    binary: { type: boolean }
    lines:
      type: array
      required: true
      description: 'The first 1,000.'
      items:
        type: object
        properties:
          line: { type: integer, required: true }
          hash: { type: string, required: true, description: All zeros for a line that is not committed. }
          text: { type: string, required: true }
    commits:
      type: array
      required: true
      items:
        type: object
        properties:
          hash: { type: string, required: true }
          authorName: { type: string, required: true }
          authorEmail: { type: string, required: true }
          date: { type: string, required: true }
          subject: { type: string, required: true }
          shallow: { type: boolean, description: 'A shallow clone''s history stops here, so its lines may be older.' }
    totalLines: { type: integer, required: true, description: The number of lines in the range. }
    truncated: { type: boolean, required: true }
examples:
  - title: names each line's commit
    commits: [{ message: Add a, files: { a.txt: "one\n" } }, { message: Change a, files: { a.txt: "two\n" } }]
    arguments: { path: a.txt }
    text: "Ada: Change a\n 1\ttwo"
