# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_diff
description: "Show changed files with line counts, or their patch. By default: unstaged changes to tracked files."
locale:
  zh:
    title: Git 差异
    description: 显示改动的文件及增删行数，或显示补丁。
operation: diff
concurrencySafe: true
parameters:
  cached: { type: boolean, description: Show staged changes. }
  rev: { type: string, description: 'Compare with this commit, or give a range such as main...HEAD.' }
  path: { type: string, description: 'Limit to a file, folder or glob.' }
  patch: { type: boolean, description: Include the changed lines. }
  contextLines: { type: integer }
  offset: { type: integer, description: 'Patch lines to skip, to continue after a cut.' }
  skip: { type: integer, description: 'Files to skip, for the next page.' }
output:
  type: object
  properties:
    base: { type: string, required: true, description: 'worktree, index or the revision.' }
    inProgress: { type: string, enum: [merge, rebase, am, cherry-pick, revert, bisect], description: An operation that is not finished. }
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
config:
  diffContextLines: { type: integer, minimum: 0, default: 3, description: The default of contextLines. }
examples:
  - title: gives the patch
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    files: { a.txt: "two\n" }
    arguments: { patch: true }
    text: "-one\n+two"
  - title: refuses an option as the revision
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    arguments: { rev: --output=a.txt }
    error: is not a revision
