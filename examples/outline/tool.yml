# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/function.json
formatVersion: 1
kind: function
name: outline
description: List a Markdown file's headings with their line numbers, to find a section without reading it all.
parameters:
  path: { type: string, required: true, description: 'The file, relative to the workspace.' }
  depth: { type: integer, default: 3, description: The deepest heading level to list. }
output:
  type: array
  items:
    type: object
    properties:
      line: { type: integer, required: true }
      level: { type: integer, required: true }
      title: { type: string, required: true }
timeoutMs: 5000
concurrencySafe: true
examples:
  - title: skips comments in code blocks
    files:
      notes.md: "# Notes\n```sh\n# not a heading\n```\n## Later\n"
    arguments: { path: notes.md }
    result:
      - { line: 1, level: 1, title: Notes }
      - { line: 5, level: 2, title: Later }
