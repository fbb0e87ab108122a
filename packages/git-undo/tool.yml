# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_undo
description: Undo the last git change made by a tool or in the shell, restoring lost files, index, branches and stashes. Keeps later edits. Not pushes.
locale:
  zh:
    title: Git 撤销
    description: 撤销通过工具或 shell 执行的 Git 操作，找回丢失的文件、暂存区、分支和贮藏。
operation: undo
parameters:
  list: { type: boolean, description: Only list the saved changes. }
  id: { type: string, description: An earlier change. }
  paths: { type: array, items: { type: string }, description: Restore only these. }
output:
  type: object
  properties:
    changes:
      type: array
      description: With list, the newest 30.
      items: &change
        type: object
        properties:
          id: { type: string, required: true }
          time: { type: string, required: true }
          call: { type: string, required: true }
          changed: { type: string, required: true }
          removed: { type: string }
    undone: *change
    restored: { type: array, items: { type: string } }
    totalRestored: { type: integer }
    left: { type: array, items: { type: string }, description: What stays as it is. }
    id: { type: string, description: Undo this id to reverse the undo. }
examples:
  - title: lists nothing before the first change
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    arguments: { list: true }
    text: No change is saved
