import { z } from 'zod'
import { type FileDescription, TYPES_FILE, mainFiles } from '../description.ts'
import { defineKind } from '../kind.ts'
import { baseFields } from '../spec/fields.ts'
import { section } from '../spec/section.ts'

const fields = baseFields('plugin')
const schema = section({
  ...fields,
  name: fields.name.describe('A name for the plugin.'),
  description: fields.description.describe('What it does.'),
  tools: z.array(fields.name).default([]).describe('The tools that it always registers. A test checks each.'),
})

const ENTRY: FileDescription = { path: 'src/plugin.ts', template: 'plugin/plugin.ts', isStarter: true }

export default defineKind({
  summary: 'a plugin whose entry you write yourself, with an optional settings page',
  schema,
  takesParameters: false,
  questions: [{ flag: 'browser', type: 'switch', message: 'Add a section to the settings of dsh web?' }],
  starter: ({ name, answers }) => ({ tools: [name], browser: Boolean(answers.browser) }),
  describe: ({ tools, config }) => ({
    tools: [],
    toolNames: tools,
    config,
    files: [...mainFiles('plugin'), TYPES_FILE, ENTRY],
  }),
})
