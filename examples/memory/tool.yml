# yaml-language-server: $schema=../../node_modules/dsh-kit/generators/schemas/toolset.json
formatVersion: 1
kind: toolset
name: memory
description: Remember facts about the user, and show them to the model in every session.
config:
  maxFacts: { type: integer, minimum: 1, default: 20, description: The most facts to put in the prompt. }
  scope: { type: string, enum: [global, workspace], default: global, description: Where facts are shared. }
settingsPage: true
locale:
  zh:
    title: 记忆
    config:
      maxFacts: { title: 条数上限, description: 放入提示词的最多条数。 }
      scope: { title: 范围, description: 记忆在哪些工作区之间共享。 }
prompt: When the user states a lasting preference, save it with memory_save.
skills: skills
commands:
  memory: { description: Show what is remembered. }
tools:
  memory_save:
    description: Remember a fact under a topic, in place of any earlier one. An empty fact forgets the topic.
    effect: write
    parameters:
      topic: { type: string, required: true }
      fact: { type: string, required: true }
    examples:
      - { title: saves a fact, arguments: { topic: drink, fact: Likes tea }, text: Remembered }
