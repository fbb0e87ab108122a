import { defineKind } from '../kind.ts'
import { sampleArguments } from '../spec/sample.ts'
import { describeTool } from '../spec/tool.ts'
import { refuseSupplied } from '../spec/tools.ts'
import { type GitSpec, SHARED_OUTPUT, SHARED_PARAMETERS, gitSpec, sharedConfig } from './git/spec.ts'

const RUNTIME = '@dsh-kit/runtime/git'

export default defineKind<GitSpec>({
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
  describe({ operation, timeoutMs, ...spec }, { source }) {
    const { type, properties = {} } = spec.output
    if (type !== 'object') source.report(['output', 'type'], 'must be object, because repoDir is added to it.')
    refuseSupplied(spec.parameters, SHARED_PARAMETERS, ['parameters'], 'this git tool', source)
    refuseSupplied(properties, SHARED_OUTPUT, ['output', 'properties'], 'this git tool', source)
    const parameters = { ...SHARED_PARAMETERS, ...spec.parameters }
    const output = { ...spec.output, properties: { ...SHARED_OUTPUT, ...properties } }
    const description = describeTool({ ...spec, parameters, output }, source, {
      wiring: {
        factory: { from: RUNTIME, name: 'gitTool' },
        handler: operation ? { from: RUNTIME, name: operation } : { from: './handler.ts' },
        options: { readsOnly: spec.concurrencySafe },
      },
      config: sharedConfig(timeoutMs),
      files: operation ? [] : [{ path: 'src/handler.ts', template: 'git/handler.ts', isStarter: true }],
      exampleRunner: 'runGitExample',
    })
    return { ...description, diffCards: operation === 'diff' || operation === 'show' ? [spec.name] : [] }
  },
})
