import { z } from 'zod'
import type { Kind } from '../kind.ts'
import { folderNameProblem, toolNameOf } from '../names.ts'
import { withDiffCards } from '../render/diff-cards.ts'
import { render } from '../render/template.ts'
import { typesFile } from '../render/tool-files.ts'
import { baseFields } from '../spec/fields.ts'
import { section } from '../spec/section.ts'
import { type BundleSpec, contentsOf } from './bundle/members.ts'

const { config: _config, ...fields } = baseFields('bundle')
const schema = section({
  ...fields,
  name: fields.name.describe('A name for the bundle.'),
  description: fields.description.describe('What it installs.'),
  members: z.array(z.string()).default([]).describe('The folders, under packages/, of the plugins that it holds.'),
}).transform((spec) => ({ ...spec, config: {} }))

export const kind: Kind<BundleSpec> = {
  summary: "one package that installs several of this workspace's plugins",
  schema,
  takesParameters: false,
  questions: [{ flag: 'member', type: 'list', message: 'Member, by its folder name', problem: folderNameProblem }],
  starter: ({ answers }) => ({ members: answers.member ?? [] }),
  async emit(pkg) {
    const { members, tools, diffCards, config } = await contentsOf(pkg)
    const data = {
      ...pkg,
      spec: { ...pkg.spec, config },
      members: members.map((member) => ({ ...member, binding: `${toolNameOf(member.folder)}_plugin` })),
      tools,
    }
    const emission = {
      tools,
      emitted: {
        'src/index.ts': render('bundle/index.ts', data),
        'src/types.ts': typesFile({ PluginConfig: config }),
        'test/examples.test.ts': render('bundle/examples.test.ts', data),
        'README.md': render('bundle/README.md', data),
      },
    }
    return withDiffCards(emission, diffCards)
  },
}
