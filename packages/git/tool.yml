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
    config:
      destructivePolicy:
        title: 破坏性操作的处理方式
        description: deny 拒绝，ask 先询问，allow 允许。无人可询问时，ask 等同于拒绝。
      rules:
        title: 单条规则
        description: 为单条规则指定处理方式，优先于上面的设置。
      extraDestructivePatterns:
        title: 额外的破坏性命令
        description: 匹配原始命令的正则表达式，不区分大小写。其规则 id 依次为 extra-1、extra-2 等。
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
  - git-gate
