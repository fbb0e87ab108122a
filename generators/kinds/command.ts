import { z } from 'zod'
import { type RunList, argumentsOf } from '../../runtime/command/argv.ts'
import type { PropertySpecs } from '../../runtime/core/schema.ts'
import { valuesOf } from '../../runtime/recipe/placeholders.ts'
import { defineKind } from '../kind.ts'
import { exampleFields } from '../spec/fields.ts'
import { sampleArguments } from '../spec/sample.ts'
import { section } from '../spec/section.ts'
import { describeTool } from '../spec/tool.ts'
import { freeKey } from '../spec/tools.ts'
import { namedValues } from '../spec/value.ts'
import { checkCommand } from './command/check.ts'
import { splitRun } from './command/split.ts'
import {
  APPROVAL,
  FORMATS,
  checkReading,
  readingSpec,
  recipeFields,
  resultSpec,
  withForeignBracesAsText,
  withPlaceholderParameters,
} from './recipe/fields.ts'

const OUTPUT = resultSpec({
  exitCode: { type: 'integer', required: true },
  stderr: { type: 'string', description: 'What the program wrote to standard error, if anything.' },
})

const OUTPUT_ENCODING = {
  type: 'string',
  default: 'utf-8',
  description: 'The encoding that the program prints in, such as gbk or latin1.',
} as const

const mock = section({
  expectArguments: z.array(z.string()).optional(),
  stdout: z.string().optional(),
  exitCode: z.int().min(0).max(254).optional(),
})
const listError = 'must be a list of the program and its arguments, as in [wc, -l, --, "{path}"].'

const schema = section({
  ...recipeFields('command'),
  run: z
    .tuple([z.string().min(1)], z.union([z.string(), z.array(z.string()).min(1)]), listError)
    .describe('The program, then its arguments.'),
  stdin: z.string().optional().describe('What the program reads, such as "{text}".'),
  env: namedValues(z.string()).default({}).describe('Variables to add to the scrubbed environment.'),
  exitCodes: z
    .array(z.int().min(0).max(255))
    .min(1)
    .default([0])
    .describe('The exit codes that are results, not failures.'),
  stdout: readingSpec,
  examples: z.array(section({ ...exampleFields, mock: mock.optional() })).default([]),
})

export default defineKind({
  summary: 'a tool that runs a program, with no code',
  schema,
  takesParameters: true,
  questions: [
    { flag: 'run', message: "The command, as in 'wc -l -- {path}'" },
    { flag: 'stdin', message: "What it reads, as in '{text}', if anything", fallback: '' },
    {
      flag: 'format',
      message: `How to read its output: ${FORMATS.join(', ')}`,
      fallback: 'text',
      choices: async () => FORMATS.map((value) => ({ name: value, value })),
    },
    APPROVAL,
  ],
  starter({ parameters: declared, answers }) {
    const run = splitRun(String(answers.run))
    const parameters = withPlaceholderParameters(declared, [...run.flat(), String(answers.stdin)])
    const sample = sampleArguments(parameters)
    const expectArguments = argumentsOf(
      templatesOf({ parameters, run, env: {} }).run,
      valuesOf(sample, {}),
      Object.keys(parameters),
    )
    return {
      parameters,
      run,
      ...(answers.stdin && { stdin: answers.stdin }),
      stdout: { format: answers.format },
      exitCodes: [0],
      timeoutMs: 30_000,
      needsApproval: answers.approval,
      examples: [
        { title: 'passes its arguments', arguments: sample, mock: { expectArguments, stdout: '42' }, text: '42' },
      ],
    }
  },
  async describe(spec, { source }) {
    const { parameters, exitCodes, timeoutMs } = spec
    const { run, stdin, env } = templatesOf(spec)
    const encodingKey = freeKey(spec.config, 'outputEncoding')
    const config: PropertySpecs = {
      program: { type: 'string', default: run[0], description: 'The program to run, by name or path.' },
      [encodingKey]: OUTPUT_ENCODING,
    }
    const settings = { ...spec.config, ...config }
    const stdout = { ...spec.stdout, format: spec.stdout.format ?? (spec.stdout.query === undefined ? 'text' : 'json') }
    checkCommand({ ...spec, run, stdin, env, config: settings }, source)
    await checkReading(stdout, ['stdout'], source)

    const choices = Object.keys(parameters).filter((key) => parameters[key]?.enum)
    const fixedChoices = [...choices, ...Object.keys(settings).map((key) => `config.${key}`)].filter((key) =>
      run.flat().some((word) => word.includes(`{${key}}`)),
    )
    return describeTool({ ...spec, output: OUTPUT }, source, {
      wiring: {
        factory: { from: '@dsh-kit/runtime/command', name: 'commandTool' },
        options: { run, fixedChoices, stdin, env, exitCodes, stdout, timeoutMs, encodingKey },
      },
      config,
      readme: { run: spec.run },
      exampleRunner: 'runCommandExample',
    })
  },
})

interface Templates {
  readonly run: RunList
  readonly stdin?: string
  readonly env: Readonly<Record<string, string>>
}

function templatesOf({ parameters, run, stdin, env }: Templates & { parameters: PropertySpecs }): Templates {
  const read = (text: string): string => withForeignBracesAsText(parameters, text)
  const [program, ...words] = run
  return {
    run: [program, ...words.map((word) => (typeof word === 'string' ? read(word) : word.map(read)))],
    stdin: stdin && read(stdin),
    env: Object.fromEntries(Object.entries(env).map(([name, text]) => [name, read(text)])),
  }
}
