import { text as readAll } from 'node:stream/consumers'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Pipeline, loopbackServer } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { applyPlan } from '../plan/apply.ts'
import { planSync } from '../plan/sync-plan.ts'
import { packageFromText } from '../test/package-from-text.ts'

const head = (kind) => `formatVersion: 1\nkind: ${kind}\nname: probe\ndescription: Probes.\n`

const scalar = fc.oneof(
  fc.constantFrom(
    '3.10',
    '007',
    'true',
    'False',
    'null',
    '~',
    '0x10',
    '0o17',
    '1e3',
    '.inf',
    '.NaN',
    '-0',
    '+86',
    '1.',
  ),
  fc.stringMatching(/^[-+]?\d{1,25}(\.\d{1,4})?(e\d{1,3})?$/),
)

test('any scalar stays as it was written, wherever a command wants text', async () => {
  await fc.assert(
    fc.asyncProperty(scalar, async (word) => {
      const { spec } = await packageFromText(
        `${head('command')}RUN: [${word}, ${word}, [-n, ${word}]]\nenv: {A: ${word}}\n` +
          `examples: [{files: {${word}: ${word}}, mock: {expectArguments: [${word}]}}]`,
      )
      expect(spec).toMatchObject({
        run: [word, word, ['-n', word]],
        env: { A: word },
        examples: [{ files: { [word]: word }, mock: { expectArguments: [word] } }],
      })
    }),
    { seed: 1, numRuns: 100 },
  )
})

test.each([
  [
    'git',
    'examples: [{commits: [{message: 1.10}], setup: [[tag, 1.0]], text: 007}]',
    { examples: [{ commits: [{ message: '1.10' }], setup: [['tag', '1.0']], text: '007' }] },
  ],
  ['json', 'file: 2024.10', { file: '2024.10' }],
  [
    'gate',
    'program: k\nrules: [{id: a, command: 010, loses: 1.0, instead: true}]',
    { rules: [{ command: '010', loses: '1.0', instead: 'true' }] },
  ],
  ['command', 'parameters: {a: {type: string}}\nrun: [cat, {a}]\nstdin: 1e3', { run: ['cat', '{a}'], stdin: '1e3' }],
  [
    'command',
    'timeoutMs: &n 0100\nrun: [echo, *n]\nenv: {<<: {A: 1.0}}',
    { timeoutMs: 100, run: ['echo', '0100'], env: { A: '1.0' } },
  ],
])('a %s keeps the text of %j', async (kind, rest, expected) => {
  expect((await packageFromText(head(kind) + rest)).spec).toMatchObject(expected)
})

test('a value that is declared as text is text, in defaults, choices and examples', async () => {
  const { tools } = await packageFromText(`${head('function')}parameters:
  python: {type: string, enum: [3.9, 3.10], default: 3.10}
  ids: {type: array, items: {type: string}, default: [007]}
  either: {oneOf: [{type: string}, {type: number}]}
output: {type: string}
examples:
  - {arguments: {ids: [12345678901234567891], either: 1.50}, result: 1.0}
  - {arguments: {python: 3.10}, error: must be a string}
`)
  expect(tools[0]).toMatchObject({
    parameters: { python: { enum: ['3.9', '3.10'], default: '3.10' }, ids: { default: ['007'] } },
    examples: [
      { arguments: { ids: ['12345678901234567891'], either: 1.5 }, result: '1.0' },
      { arguments: { python: 3.1 } },
    ],
  })
})

test('a request goes out as it was written', async () => {
  let seen
  await using api = await loopbackServer(async (request, response) => {
    seen = [request.url, request.headers['x-version'], await readAll(request)]
    response.end()
  })
  using workspace = scratchWorkspace({
    'packages/probe/tool.yml': `${head('http')}request:
  method: POST
  url: ${api.url}/a
  query: {zip: 01234}
  headers: {X-Version: 1.0}
  body: {id: 1234567890123456789, v: [3.10, 1e3, .5, 2], zip: 01234, on: True, none: null}
`,
  })
  applyPlan(workspace.root, await planSync(workspace))
  await using pipeline = await Pipeline.start()
  await pipeline.load(await import(`${workspace.root}/packages/probe/src/index.ts`))
  await pipeline.call('probe', {})
  expect(seen).toEqual([
    '/a?zip=01234',
    '1.0',
    '{"id":1234567890123456789,"v":[3.10,1e3,0.5,2],"zip":"01234","on":true,"none":null}',
  ])
})
