# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_remote
description: List remotes and their URLs.
locale:
  zh:
    title: Git 远程仓库
    description: 列出远程仓库及其地址。
operation: remote
concurrencySafe: true
output:
  type: object
  properties:
    remotes:
      type: array
      required: true
      items:
        type: object
        properties:
          name: { type: string, required: true }
          url: { type: string, required: true, description: With any password masked. }
          pushUrl: { type: string, description: Only when it differs from url. }
          otherPushUrls: { type: array, items: { type: string } }
examples:
  - title: masks a password
    setup: [[remote, set-url, origin, 'https://ada:hunter2@example.com/a.git']]
    arguments: {}
    text: origin https://ada:***@example.com/a.git
