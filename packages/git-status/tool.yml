# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_status
description: Show the branch, its upstream, any open merge or rebase, and staged, unstaged, untracked and conflicted files.
locale:
  zh:
    title: Git 状态
    description: 显示当前分支及其上游、进行中的合并或变基，以及已暂存、未暂存、未跟踪和有冲突的文件。
operation: status
concurrencySafe: true
parameters:
  includeIgnored: { type: boolean, description: Also list ignored files. }
  path: { type: string, description: 'Limit to a file, folder or glob.' }
output:
  type: object
  properties:
    branch: { oneOf: [{ type: string }, { type: 'null' }], required: true, description: Null when detached. }
    detached: { type: boolean, required: true }
    head: { type: string, description: The hash of HEAD. Absent before the first commit. }
    upstream: { type: string }
    upstreamGone: { type: boolean }
    ahead: { type: integer, required: true }
    behind: { type: integer, required: true }
    inProgress: { type: string, enum: [merge, rebase, am, cherry-pick, revert, bisect], description: An operation that is not finished. }
    isClean: { type: boolean, required: true, description: False while a merge or rebase is open. }
    staged:
      type: array
      required: true
      items:
        type: object
        properties:
          path: { type: string, required: true }
          status: { type: string, enum: [added, modified, deleted, renamed, copied, typechanged, unmerged], required: true }
          oldPath: { type: string }
          conflict: { type: string, description: Such as both modified. }
          submodule: { type: boolean }
    unstaged:
      type: array
      required: true
      description: Conflicts come first.
      items:
        type: object
        properties:
          path: { type: string, required: true }
          status: { type: string, enum: [added, modified, deleted, renamed, copied, typechanged, unmerged], required: true }
          oldPath: { type: string }
          conflict: { type: string, description: Such as both modified. }
          submodule: { type: boolean }
    untracked: { type: array, items: { type: string }, required: true, description: 'A wholly untracked folder is one entry, unless path is given.' }
    ignored: { type: array, items: { type: string } }
    totals:
      type: object
      required: true
      properties:
        staged: { type: integer, required: true }
        unstaged: { type: integer, required: true }
        unmerged: { type: integer, required: true }
        untracked: { type: integer, required: true }
        ignored: { type: integer }
    truncated: { type: boolean, required: true, description: 'A list was cut at 1,000 entries.' }
examples:
  - title: lists a rename with both names
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    setup: [[mv, a.txt, b.txt]]
    arguments: {}
    text: renamed a.txt -> b.txt
