# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_stage
description: Stage changes for the next commit, or mark conflicts resolved. Give paths, all or update.
locale:
  zh:
    title: Git 暂存
    description: 为下一次提交暂存改动，或将冲突标记为已解决。
operation: stage
parameters:
  paths: { type: array, items: { type: string }, description: 'Files, folders or globs.' }
  all: { type: boolean, description: 'Everything, new files too.' }
  update: { type: boolean, description: Tracked files only. }
  lines: { type: string, description: 'For one file: stage only the changes at these lines of it, as in "3,10-20".' }
output:
  type: object
  properties:
    mode: { type: string, enum: [paths, all, update], required: true }
    paths: { type: array, items: { type: string }, required: true, description: 'The first 1,000 files whose staged state changed.' }
    total: { type: integer, required: true }
    insertions: { type: integer, description: 'With lines: how many were staged.' }
    deletions: { type: integer }
    conflictMarkers: { type: array, items: { type: string }, description: Staged files that still hold conflict markers. }
    warning: { type: string, description: 'Git''s own, such as about ignored paths.' }
examples:
  - title: takes a file name literally
    files: { 'app/[id].tsx': x, app/i.tsx: y }
    arguments: { paths: ['app/[id].tsx'] }
    result: { repoDir: /repo, mode: paths, paths: ['app/[id].tsx'], total: 1 }
