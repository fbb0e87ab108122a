# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/bundle.json
formatVersion: 1
kind: bundle
name: git
description: Git tools for a day's work, and a gate that stops destructive git commands in the shell.
title: Git tools
locale:
  zh:
    title: Git 工具集
    description: 日常工作所需的 Git 工具，以及一个拦截 shell 中破坏性 Git 命令的安全防护。
settingsPage: [destructivePolicy, rules, extraDestructivePatterns]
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
  - git-restore
  - git-merge
  - git-revert
  - git-cherry-pick
  - git-tag
  - git-worktree
  - git-fetch
  - git-pull
  - git-push
  - git-undo
  - git-gate
