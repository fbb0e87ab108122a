# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/plugin.json
formatVersion: 1
kind: plugin
name: custom_tool
description: Write, run and manage sandboxed JavaScript tools in the settings of dsh web, and let the model make its own.
title: Custom tools
locale:
  zh:
    title: 自定义工具
    description: 在 dsh web 的设置中编写、运行和管理沙箱内的 JavaScript 工具，模型也可以自行创建工具。
inheritedRowId: dsh-custom-tool
tools:
  - custom_tool_create
  - custom_tool_remove
  - custom_tools_list
browser: true
usage: |-
  ## Use

  In `dsh web`, open Settings, then **Custom Tool**. A tool is a name, a description, a JSON Schema for its arguments, and the body of `async (args, env) => value`. It runs in a sandbox with `fetch`, and with `fs` in workspace scope. Tools are kept in `$DSH_HOME/custom-tools`.

  | The model's tool | Does |
  |---|---|
  | `custom_tool_create` | Makes or replaces a tool for its workspace. If you approve, it can be global or use an API key. |
  | `custom_tool_remove` | Removes a tool that a model made. One that you approved needs your approval again. |
  | `custom_tools_list` | Lists the tools, or shows one with its code and schema. |

  This package replaces dsh-custom-tool: remove that one first. Its tools are copied in on the first start, and its files stay as they are.
config:
  timeoutMs:
    type: integer
    minimum: 1
    default: 30000
    description: How long one call may run, in milliseconds.
  memoryLimitMb:
    type: integer
    minimum: 1
    default: 128
    description: How much memory one call may use, in megabytes.
  maxResultChars:
    type: integer
    minimum: 1
    default: 16000
    description: How many characters of a result the model sees.
  maxCodeBytes:
    type: integer
    minimum: 1
    default: 65536
    description: The largest body that will run, in bytes.
  allowNetwork:
    type: boolean
    default: true
    description: Whether a body may use fetch.
  allowHosts:
    type: array
    items:
      type: string
    default: []
    description: Local or private hosts that fetch may reach, such as localhost:3000 or *.corp.example.
  dshHome:
    type: string
    default: ""
    description: The DSH home, which holds the tools and which fs never reaches. Empty means $DSH_HOME, then ~/.dsh.
  maxTools:
    type: integer
    minimum: 0
    default: 100
    description: How many tools one location may hold.
  tools:
    type: array
    default: []
    description: Global tools, each with name, description, parameters, code, and optionally scope and enabled. A stored tool of the same name overrides one.
