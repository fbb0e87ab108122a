# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/git.json
formatVersion: 1
kind: git
name: git_tag
description: List, create or delete local tags. delete is destructive.
locale:
  zh:
    title: Git 标签
    description: 列出、创建或删除本地标签。
operation: tag
parameters:
  action: { type: string, enum: [list, create, delete], required: true }
  name: { type: string, description: 'For list, a glob.' }
  rev: { type: string, description: 'Default: HEAD.' }
  message: { type: string, description: Makes it annotated. }
  force: { type: boolean, description: Move an existing tag. Destructive. }
output:
  type: object
  properties:
    action: { type: string, enum: [list, create, delete], required: true }
    tags:
      type: array
      description: 'The newest 1,000.'
      items:
        type: object
        properties:
          name: { type: string, required: true }
          hash: { type: string, required: true, description: Of what it points to. }
          annotated: { type: boolean, required: true }
          date: { type: string, required: true }
          subject: { type: string, required: true }
    total: { type: integer }
    name: { type: string }
    message: { type: string }
examples:
  - title: creates a tag
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    arguments: { action: create, name: v1.0, message: First release }
    text: Tagged HEAD as v1.0.
  - title: does not delete by default
    commits: [{ message: Add a, files: { a.txt: "one\n" } }]
    setup: [[tag, v1.0]]
    arguments: { action: delete, name: v1.0 }
    error: rule tag-delete
