import { expect, test } from 'vitest'
import { renderFiles } from '../render/package-files.ts'
import { packageFromText } from '../test/package-from-text.ts'

const read = (kind, rest) =>
  packageFromText(`formatVersion: 1\nkind: ${kind}\nname: probe\ndescription: Probes.\n${rest}`)
const request = (method) => `request: {url: 'https://example.com/a', method: ${method}}\n`

test.each([
  ['function', '', undefined, undefined],
  ['function', 'effect: Write', 'write', 'destroy'],
  ['sandbox', 'effect: destroy\naskBefore: never', 'destroy', 'never'],
  ['command', 'run: [ls]\neffect: read', 'read', undefined],
  ['json', '', 'read', undefined],
  ['http', request('OPTIONS'), 'read', undefined],
  ['http', `${request('PUT')}askBefore: write`, 'write', 'write'],
  ['http', request('delete'), 'destroy', 'destroy'],
  ['http', `${request('POST')}effect: read`, 'read', undefined],
])('a %s with %j has the effect %s, and asks before %s', async (kind, rest, effect, askBefore) => {
  const { tools, config } = await read(kind, rest)
  expect([tools[0].effect, config.askBefore?.default]).toEqual([effect, askBefore])
})

test.each([
  ['command', 'run: [ls]\nconfig:\n  program: {type: string}', '7:3: config.program is added to this command tool'],
  ['http', `${request('GET')}config:\n  baseUrl: {type: string}`, '7:3: config.baseUrl is added to this http tool'],
  ['http', `${request('GET')}response:\n  query: 'a['`, '7:3: response.query is not valid'],
  ['json', "\nquery: 'a['", '6:1: query is not valid'],
  ['git', 'effect: write', '5:1: effect is not a known key'],
])('a %s with %j is refused at its line', async (kind, rest, message) => {
  await expect(read(kind, rest)).rejects.toThrow(message)
})

test('a secret reaches the test and the config schema, and never the README', async () => {
  const pkg = await read(
    'function',
    `config:
  token: {type: string, secret: true}
  user: {type: string}
  pin: {type: integer, secret: true}
examples:
  - {config: {token: hunter2, user: ann, pin: 90210}, text: Bearer hunter2}`,
  )
  const files = renderFiles(pkg, pkg.files)
  expect(files['README.md']).not.toMatch(/hunter2|90210/)
  expect(files['README.md']).toMatch(/user: ann[^]*Bearer <secret>/)
  expect(files['test/examples.test.ts']).toContain("token: 'hunter2'")
  expect(files['src/index.ts']).toContain("token: { type: 'string', secret: true }")
})
