import { z } from 'zod'
import type { Kind } from '../kind.ts'
import { render } from '../render/template.ts'
import { templateData, typesFile } from '../render/tool-files.ts'
import { baseFields } from '../spec/fields.ts'
import { section } from '../spec/section.ts'

const fields = baseFields('plugin')
const schema = section({
  ...fields,
  name: fields.name.describe('A name for the plugin.'),
  description: fields.description.describe('What it does.'),
  tools: z.array(fields.name).default([]).describe('The tools that it always registers. A test checks each.'),
  browser: z.boolean().default(false).describe('Whether client/index.ts is loaded into the page of dsh web.'),
  usage: z.string().optional().describe('Markdown for the README.'),
})

const BROWSER_MANIFEST = {
  exports: { './client': './lib/client.js' },
  dsh: { client: { platform: 'web', inject: ['@deepseek-ai/dsh-client-ui-settings'] } },
}

export const kind: Kind<z.output<typeof schema>> = {
  summary: 'a plugin whose entry you write yourself, with an optional settings page',
  schema,
  takesParameters: false,
  questions: [{ flag: 'browser', type: 'switch', message: 'Add a section to the settings of dsh web?' }],
  starter: ({ name, answers }) => ({ tools: [name], browser: Boolean(answers.browser) }),
  emit(pkg) {
    const { tools, browser, config } = pkg.spec
    const data = templateData(pkg)
    return {
      tools,
      emitted: {
        'src/index.ts': render('plugin/index.ts', data),
        'src/types.ts': typesFile({ PluginConfig: config }),
        'test/examples.test.ts': render('plugin/examples.test.ts', data),
        'README.md': render('plugin/README.md', data),
      },
      authored: {
        'src/plugin.ts': render('plugin/plugin.ts', data),
        ...(browser && {
          'client/index.ts': render('plugin/client.ts', data),
          'client/tsconfig.json': render('plugin/client-tsconfig.json', data),
        }),
      },
      manifest: browser ? BROWSER_MANIFEST : undefined,
    }
  },
}
