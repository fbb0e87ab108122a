# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/gate.json
formatVersion: 1
kind: gate
name: git_gate
description: Stops destructive git commands in the shell, such as reset --hard and push --force, and tells the model the safe way.
title: Git safety gate
locale:
  zh:
    title: Git 安全防护
    description: 拦截 shell 中的破坏性 Git 命令（如 reset --hard 和 push --force），并告诉模型安全的做法。
builtin: git
examples:
  - command: git reset --hard
    blockedBy: reset-hard
  - command: git checkout src/app.ts
    blockedBy: checkout-discard
  - command: git branch --merged | xargs git branch -d
    blockedBy: branch-delete-merged
  - command: git -c alias.up='push -f' up
    blockedBy: push-force
  - command: '& git.exe clean -fd'
    tool: pwsh
    blockedBy: clean-force
  - command: git commit -m "Explain why git push --force is banned"
  - command: git clean -fd --dry-run
  - command: git restore --staged .
  - command: git commit --amend --no-edit
    config:
      rules:
        commit-amend: allow
  - command: terraform destroy
    config:
      extraDestructivePatterns: ['terraform\s+destroy']
    blockedBy: extra-1
