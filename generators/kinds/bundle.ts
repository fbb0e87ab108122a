import { z } from 'zod'
import { TYPES_FILE, mainFiles } from '../description.ts'
import { defineKind } from '../kind.ts'
import { folderNameProblem, toolNameOf } from '../names.ts'
import { manifestIn } from '../plan/manifest.ts'
import { baseFields } from '../spec/fields.ts'
import { section } from '../spec/section.ts'
import { bundleConfig, knownKeysOf, readMembers } from './bundle/members.ts'

const { config: _config, ...fields } = baseFields('bundle')
const schema = section({
  ...fields,
  name: fields.name.describe('A name for the bundle.'),
  description: fields.description.describe('What it installs.'),
  members: z.array(z.string()).default([]).describe('The folders, under packages/, of the plugins that it holds.'),
})

export default defineKind({
  summary: "one package that installs several of this workspace's plugins",
  schema,
  takesParameters: false,
  questions: [{ flag: 'member', type: 'list', message: 'Member, by its folder name', problem: folderNameProblem }],
  starter: ({ answers }) => ({ members: answers.member ?? [] }),
  async describe(spec, site) {
    const packages = await readMembers(spec.members, site)
    const members = packages.map(({ folder, dir, name, toolNames, usage, spec: { description } }) => ({
      folder,
      name,
      toolNames,
      description,
      usage,
      isPrivate: manifestIn(dir).private,
      binding: `${toolNameOf(folder)}_plugin`,
    }))
    return {
      tools: [],
      toolNames: [...new Set(packages.flatMap((member) => member.toolNames))],
      memberTools: packages.flatMap((member) => member.memberTools ?? member.tools),
      credentials: packages.flatMap((member) => member.credentials),
      memberFields: packages.flatMap((member) => member.page ?? []),
      knownKeys: knownKeysOf(packages),
      config: bundleConfig(packages),
      diffCards: [...new Set(packages.flatMap((member) => member.diffCards ?? []))],
      files: [...mainFiles('bundle', { members }), TYPES_FILE],
    }
  },
})
