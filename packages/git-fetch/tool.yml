# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_fetch
description: Download new commits from a remote. Local branches and files stay as they are.
locale:
  zh:
    title: Git 获取
    description: 从远程仓库下载新的提交，本地分支和文件保持不变。
operation: fetch
parameters:
  remote: { type: string, description: 'Default: the upstream''s, or origin.' }
  prune: { type: boolean, description: Forget remote branches that were deleted. }
  tags: { type: boolean, description: Fetch all tags. }
  unshallow: { type: boolean, description: Complete a shallow clone's history. }
output:
  type: object
  properties:
    remote: { oneOf: [{ type: string }, { type: 'null' }], required: true }
    output: { type: string, required: true, description: Empty when nothing was new. }
examples:
  - title: names what is new
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    setup: [[push, origin, main], [branch, -dr, origin/main]]
    arguments: {}
    text: -> origin/main
