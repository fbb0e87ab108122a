# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/toolset.json
formatVersion: 1
kind: toolset
name: notes
package: dsh-tool-notes
description: Keep notes in a SQLite database.
config:
  file: { type: string, default: notes.db, description: "The database. A relative path starts in the plugin's own folder." }
prompt: Use notes_add for anything that the user asks you to note down.
tools:
  notes_add:
    description: Save a note, and give its id.
    effect: write
    parameters:
      text: { type: string, required: true }
    output: { type: integer }
    examples:
      - { title: numbers the first note 1, arguments: { text: Buy tea }, result: 1 }
  notes_find:
    description: Find the notes that contain a text, newest first.
    effect: read
    concurrencySafe: true
    parameters:
      text: { type: string, default: '', description: 'Left out, every note matches.' }
    output:
      type: array
      items:
        type: object
        properties:
          id: { type: integer, required: true }
          text: { type: string, required: true }
    examples:
      - title: finds a saved note
        before: [{ tool: notes_add, arguments: { text: Buy tea } }]
        arguments: { text: tea }
        result: [{ id: 1, text: Buy tea }]
  notes_delete:
    description: Delete a note for good.
    effect: destroy
    parameters:
      id: { type: integer, required: true }
    examples:
      - { title: refuses an unknown id, arguments: { id: 7 }, error: There is no note 7 }
