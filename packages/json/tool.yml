# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/json.json
formatVersion: 1
kind: json
name: json
description: >-
  Query a JSON, JSON Lines, YAML or TOML document and get back only the match as JSON. Use it in place of reading a
  large file. Large numbers stay exact.
title: JSON query
locale:
  zh:
    title: JSON 查询
    description: 查询 JSON、JSON Lines、YAML 或 TOML 文档，只返回匹配的部分，无需读入整个大文件。大数字不丢失精度。
inheritedRowId: tool-json
examples:
  - title: picks a field from every element
    arguments:
      input: { items: [{ name: pen }, { name: ink }] }
      query: items[*].name
    result: [pen, ink]
  - title: reads a file with comments
    files:
      tsconfig.json: |
        {
          // Shared by every package
          "compilerOptions": { "lib": ["es2024", "dom"], },
        }
    arguments: { file: tsconfig.json, query: 'compilerOptions.lib[-1]' }
    result: dom
  - title: filters JSON Lines with JMESPath
    files:
      requests.jsonl: |
        {"path": "/", "status": 200}
        {"path": "/pay", "status": 502}
    arguments: { file: requests.jsonl, query: '[?status >= `500`].path' }
    result: [/pay]
  - title: finds a key at any depth of a YAML file
    files:
      compose.yml: |
        services:
          web: { image: nginx }
    arguments: { file: compose.yml, query: "find_key(@, 'image')" }
    result: [{ path: services.web.image, value: nginx }]
  - title: keeps a large number exact
    arguments: { input: '{"id": 1234567890123456789}', query: id }
    result: '1234567890123456789'
  - title: outlines a document
    arguments:
      input: { users: [{ id: 1, email: null }, { id: 2, email: b@example.com, admin: true }] }
      outline: true
    result: '{users: [2 × {id: number, email: null | string, admin?: boolean}]}'
  - title: lists the keys where a path fails
    arguments:
      input: { user: { id: 1, fullName: Ada } }
      query: user.name
    error: 'json: property "name" not found at user, which is an object with the keys "fullName", "id".'
