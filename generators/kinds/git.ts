import { shellWord } from '../flags.ts'
import type { Kind } from '../kind.ts'
import { withDiffCards } from '../render/diff-cards.ts'
import { fenced } from '../render/markdown.ts'
import { render, yamlText } from '../render/template.ts'
import { templateData, toolFiles } from '../render/tool-files.ts'
import { sampleArguments } from '../spec/sample.ts'
import { type GitSpec, gitSpec } from './git/spec.ts'

export const kind: Kind<GitSpec> = {
  summary: "a git tool on the kit's runner: confined, queued and bounded",
  schema: gitSpec,
  takesParameters: true,
  starter: ({ parameters }) => ({
    parameters,
    output: { type: 'object', properties: { commits: { type: 'integer', required: true } } },
    concurrencySafe: true,
    examples: [
      {
        title: 'counts the commits',
        commits: [{ message: 'First', files: { 'a.txt': 'one\n' } }, { message: 'Second' }],
        arguments: sampleArguments(parameters),
        text: '2 commits',
      },
    ],
  }),
  emit(pkg) {
    const { name, operation } = pkg.spec
    const data = templateData(pkg) as { examples: GitSpec['examples'] }
    const examples = data.examples.map((example) => ({ ...example, setting: settingOf(example) }))
    const emission = {
      tools: [name],
      emitted: toolFiles(pkg, { operation: operation ?? false, examples }),
      authored: operation ? undefined : { 'src/handler.ts': render('git/handler.ts', {}) },
    }
    return withDiffCards(emission, operation === 'diff' || operation === 'show' ? [name] : [])
  },
}

function settingOf({ commits, setup }: GitSpec['examples'][number]): string {
  const commands = setup?.map((args) => `git ${args.map(shellWord).join(' ')}`).join('\n')
  return [
    commits && `In a repository with these commits:\n\n${fenced(yamlText(commits), 'yaml')}`,
    commands && `Just before the call:\n\n${fenced(commands, 'sh')}`,
  ]
    .filter(Boolean)
    .join('\n\n')
}
