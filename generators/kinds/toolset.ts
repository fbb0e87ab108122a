import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import type { Description } from '../description.ts'
import { defineKind } from '../kind.ts'
import { typeNameOf } from '../names.ts'
import { baseFields } from '../spec/fields.ts'
import { echoExample } from '../spec/sample.ts'
import { section } from '../spec/section.ts'
import type { SpecView } from '../spec/source.ts'
import { SHARED_FILES } from '../spec/tools.ts'
import { namedValues } from '../spec/value.ts'
import { sharedConfig } from './toolset/config.ts'
import { Defaults } from './toolset/defaults.ts'
import { leftoverNotices } from './toolset/leftovers.ts'
import { describeMember } from './toolset/member.ts'

const fields = baseFields('toolset')
const toolKeys = z.record(z.string(), z.unknown())

const schema = section({
  ...fields,
  name: fields.name.describe('A name for the plugin.'),
  description: fields.description.describe('What it does.'),
  defaults: toolKeys
    .default({})
    .describe('Keys that tools share: under the name of a kind, or for every tool that has the key.'),
  tools: namedValues(toolKeys)
    .default({})
    .describe(
      'The tools, by the name that the model calls. Each has the keys of its kind, which is function unless it says.',
    ),
})

export default defineKind<z.output<typeof schema>>({
  summary: 'several tools of any kind in one package, with shared config and state',
  schema,
  takesParameters: true,
  starter({ name, parameters }) {
    const examples = [echoExample(parameters)]
    return { tools: { [name]: { description: `The ${name} tool.`, parameters, examples } } }
  },
  async describe(spec, site) {
    const { source } = site
    const names = Object.keys(spec.tools)
    const offersMore =
      spec.prompt || spec.skills || Object.keys(spec.commands).length > 0 || existsSync(join(site.dir, 'src/setup.ts'))
    if (names.length === 0 && !offersMore)
      source.report(['tools'], 'is empty. Add a tool, with at least a description.')
    checkNamesDiffer(names, source)

    const defaults = new Defaults(site)
    const members: Description[] = []
    for (const name of names) members.push(...(await describeMember(name, spec.config, defaults, site)))
    if (!source.hasProblems) defaults.reportUnused()

    const { config, tools } = sharedConfig(spec.config, members)
    const files = [...SHARED_FILES, ...members.flatMap((member) => member.files)]
    return {
      tools,
      toolNames: names,
      config,
      credentials: members.flatMap((member) => member.credentials ?? []),
      files,
      diffCards: members.flatMap((member) => member.diffCards ?? []),
      notices: leftoverNotices(files, site),
    }
  },
})

function checkNamesDiffer(names: readonly string[], source: SpecView): void {
  for (const [first, second] of Map.groupBy(names, typeNameOf).values()) {
    if (second) source.report(['tools', second], `is too like ${first}: their types would have one name. Rename one.`)
  }
}
