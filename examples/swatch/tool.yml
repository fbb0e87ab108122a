# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/function.json
formatVersion: 1
kind: function
name: swatch
description: Draw colours side by side, to see how they go together.
parameters:
  colors: { type: array, items: { type: string }, required: true, description: 'Up to 16, each like #3f63d9.' }
output:
  type: object
  properties:
    path: { type: string, required: true, description: The PNG file. }
concurrencySafe: true
examples:
  - { title: draws two colours, arguments: { colors: ['#3f63d9', '#ffffff'] }, text: swatch.png }
  - { title: refuses a name, arguments: { colors: [red] }, error: 'like #3f63d9' }
