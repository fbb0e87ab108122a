import { expect, test } from 'vitest'
import { packageFromText } from '../test/package-from-text.ts'

const HEAD = 'formatVersion: 1\nkind: function\nname: probe\ndescription: Probes.\n'
const specOf = async (text) => (await packageFromText(text)).spec

test.each([
  ['paramaters: {}', /5:1: paramaters is not a known key. Use one of: .*parameters/],
  ['parameters:\n  a:\n    type: text', '7:5: parameters.a.type must be one of: string'],
  ['parameters:\n  a: string', '6:3: parameters.a must be a mapping'],
  ['parameters:\n  a: {description: x}', 'needs either `type` or `oneOf`'],
  ['parameters:\n  a:\n    type: string\n    pattern: x', '8:5: parameters.a.pattern is not a known key'],
  ['parameters:\n  a: {type: integer, default: many}', /6:22: parameters.a.default does not fit/],
  ['parameters:\n  a: {type: integer, enum: [1, a]}', 'parameters.a.enum.1 does not fit'],
  ['parameters:\n  a: {type: string, enum: [a], const: b}', 'parameters.a.const does not fit'],
  ['parameters:\n  a: {type: string, items: {type: string}}', 'only goes with the type array'],
  ['parameters:\n  a: {type: object, required: [b]}', 'Put `required: true` on each required property'],
  ['parameters:\n  a: {oneOf: [{type: string}]}', 'needs at least 2'],
  ['parameters:\n  a: {type: array, items: {type: nope}, default: [1]}', 'parameters.a.items.type must be one of'],
  ['parameters:\n  __proto__: {type: string}', 'cannot be a name'],
  ['config:\n  key: {type: string, required: true}', 'would stop dsh from booting'],
  ['config:\n  n: {type: integer, minimum: 2, default: 1}', 'outside minimum and maximum'],
  ['config:\n  key: {type: string, secret: true, default: abc}', '6:37: config.key.default holds a secret'],
  [
    'config:\n  db: {type: object, properties: {key: {type: string, secret: true}}}',
    'config.db.properties.key.secret is not a known key',
  ],
  ['parameters:\n  key: {type: string, secret: true}', 'parameters.key.secret is not a known key'],
  ['parameters:\n  a: {type: string, default: null}', 'parameters.a.default does not fit'],
  ['effect: delete', '5:1: effect must be one of: read, write, destroy'],
  ['askBefore: write', '5:1: askBefore only goes with the effect write or destroy'],
  ['locale: {zh-CN: {title: x}}', 'locale.zh-CN is not a known key. Use one of: en, zh.'],
  ["title: ' '", '5:1: title is empty'],
  ['icon: logo.gif', '5:1: icon must be an SVG, PNG, JPEG or WebP file'],
  ['icon: logo.png', '5:1: icon is not a file'],
  ['icon: ../logo.png', 'stays in its folder'],
  ['timeoutMs: 0', '5:1: timeoutMs must be at least 1'],
  ['timeoutMs: 5s', 'timeoutMs must be a number, not "5s"'],
  ['examples:\n  - arguments: {a: 1}', '6:5: examples.0.arguments does not fit `parameters`'],
  ['output: {type: string}\nexamples:\n  - result: [1]', '7:5: examples.0.result does not fit `output`'],
  ['examples:\n  - files: {../x: y}', 'stays in its folder'],
  ['examples:\n  - result: 12345678901234567891', '6:13: A JSON number cannot hold'],
  ['examples:\n  - result: .inf', '6:13: A JSON number cannot hold .inf'],
  ['examples: &loop\n  - result: *loop', '6:13: *loop is a YAML alias'],
  ['name: again', '5:1: Map keys must be unique'],
  ['Name: again', 'Name is not a known key'],
  ['parameters:\n\ta: {type: string}', /6:1: .*indent with spaces/],
  ['---\nname: second', 'tool.yml:5:1'],
])('%j is refused with its line and a remedy', async (rest, message) => {
  await expect(specOf(HEAD + rest)).rejects.toThrow(message)
})

test.each([
  [HEAD.replace('probe', 'bash'), '3:1: name "bash" is a built-in tool'],
  [HEAD.replace('probe', 'my-tool'), '3:1: name must start with a letter'],
  [HEAD.replace('formatVersion: 1', 'formatVersion: 2'), 'Upgrade dsh-kit'],
  [HEAD.replace('formatVersion: 1\n', ''), 'formatVersion must be 1'],
  [HEAD.replace('description: Probes.\n', ''), 'description is missing'],
  [`${HEAD}#${'x'.repeat(1_000_000)}`, 'over 1,000,000 characters'],
])('a bad head is refused: %#', async (text, message) => {
  await expect(specOf(text)).rejects.toThrow(message)
})

test('letter case, line endings, empty lines and empty keys change nothing', async () => {
  const clean = `${HEAD}parameters:\n  Path: {type: string, description: "a"}\n  n: {type: "null"}\ntimeoutMs: 5\n`
  const typed = `\uFEFF\n\nFormatVersion: 1\nKIND: Function\nName: probe\n\ndescription: Probes.\nconfig:\nexamples:\nParameters:\n  Path: {Type: String, Description: a, required: false}\n  n: {type: null}\ntimeoutms: 5`
  expect(await specOf(typed.replaceAll('\n', '\r\n'))).toEqual(await specOf(clean))
})

test('an object always says whether it is open, which the host needs to boot', async () => {
  const { parameters } = await specOf(
    `${HEAD}parameters:\n  any: {type: object}\n  some: {type: array, items: {type: object, properties: {}}}`,
  )
  expect(parameters.any.additionalProperties).toBe(true)
  expect(parameters.some.items.additionalProperties).toBe(false)
})
