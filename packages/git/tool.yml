# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/bundle.json
formatVersion: 1
kind: bundle
name: git
description: Eighteen git tools, and a gate that stops destructive git commands in the shell.
inheritedRowId: tool-git
members:
  - git-status
  - git-diff
  - git-log
  - git-show
  - git-blame
  - git-branch
  - git-remote
  - git-stage
  - git-unstage
  - git-commit
  - git-stash
  - git-checkout
  - git-merge
  - git-tag
  - git-worktree
  - git-fetch
  - git-pull
  - git-push
  - git-gate
