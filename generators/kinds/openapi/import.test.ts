import { existsSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { loopbackServer } from '../../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../../scripts/scratch-workspace.ts'

const SPLIT = {
  'api/main.yaml': `\uFEFFopenapi: 3.0\r
info: { title: "Pets <script> \`x\` {{a}}" }\r
servers: [{ url: /v1 }]\r
paths:\r
  /pets: { $ref: 'paths/pets.yaml' }\r
  /far: { post: { requestBody: { $ref: 'http://127.0.0.1:1/far.json' } } }\r
  /out: { $ref: '../outside.yaml' }\r
`,
  'api/paths/pets.yaml': `post: { operationId: addPet, summary: "<b>Add</b> | it", requestBody: { content: { application/json: { schema: { $ref: '../pet.json#/Pet' } } } } }`,
  'api/pet.json': '{"Pet": {"properties": {"nickname": {"type": "string"}, "parent": {"$ref": "#/Pet"}}}}',
  'outside.yaml': 'get: {}',
}
const importing = (workspace, ...args) =>
  workspace.kit('generate', 'openapi', ...args, '--name', 'pets', '--yes', '--no-install')
const read = (workspace, path) => readFileSync(join(workspace.root, 'packages/pets', path), 'utf8')

test('a split document is copied whole, what is left out is named, and sync keeps overrides', async () => {
  using workspace = scratchWorkspace(SPLIT)
  const { stdout, stderr } = await importing(workspace, 'api/main.yaml')
  expect(stderr).toBe('')
  expect(stdout).toMatch(/POST \/far is left out: .* is remote/)
  expect(stdout).toMatch(/\/out is left out: .* leaves the document's folder/)
  expect(read(workspace, 'README.md')).toMatch(/Add \\\| it[^]*### Left out[^]*POST \/far/)
  expect(read(workspace, 'src/index.ts')).toMatch(/pets_add_pet[^]*nickname/)

  const edit = (path, from, to) =>
    writeFileSync(join(workspace.root, 'packages/pets', path), read(workspace, path).replace(from, to))
  edit(
    'tool.yml',
    'operations: {}',
    'operations: { POST /pets: { name: adopt, description: Adopt one., effect: read } }',
  )
  edit('openapi/pet.json', 'nickname', 'alias')
  edit('openapi/paths/pets.yaml', 'post:', 'trace: {}\nget: {}\npost:')
  expect((await workspace.kit('generate', 'sync')).stdout).toContain('TRACE /pets is left out')
  expect(read(workspace, 'src/index.ts')).toMatch(
    /pets_get_pets[^]*'adopt',\s+description: 'Adopt one.'[^]*alias[^]*effect: 'read'/,
  )

  edit('openapi/paths/pets.yaml', 'post:', 'put:')
  expect((await workspace.kit('generate', 'sync')).stderr).toMatch(
    /tool.yml:\d+:\d+: operations.POST \/pets is not in the document/,
  )
})

test('a document at a URL brings the files beside it, and its relative server', async () => {
  const asked = []
  await using site = await loopbackServer(({ url }, response) => {
    asked.push(url)
    response.end(SPLIT[url.slice(1)])
  })
  using workspace = scratchWorkspace()
  expect((await importing(workspace, `${site.url}/api/main.yaml`, '--include', 'ADD*')).stderr).toBe('')
  expect(asked).toEqual(['/api/main.yaml', '/api/paths/pets.yaml', '/api/pet.json'])
  expect(parse(read(workspace, 'tool.yml'))).toMatchObject({
    baseUrl: `${site.url}/v1`,
    mode: 'tools',
    include: ['ADD*'],
  })
})

test('bad input is refused by name, and nothing is written', async () => {
  using workspace = scratchWorkspace({
    ...SPLIT,
    'page.html': '<html>swagger: ui',
    'list.json': '[1]',
    'cut.json': '{"openapi": "3.0.0", "pa',
    'big.json': '',
    'old.json': '{"swagger": "1.2"}',
    'api/linked.yaml': 'openapi: 3.1.0\npaths: { /a: { $ref: link.yaml } }',
  })
  truncateSync(join(workspace.root, 'big.json'), 50_000_001)
  symlinkSync(join(workspace.root, 'outside.yaml'), join(workspace.root, 'api/link.yaml'))
  for (const [args, message] of [
    [['page.html'], 'it is a web page'],
    [['list.json'], 'is not an OpenAPI document'],
    [['old.json'], 'its version is "1.2"'],
    [['cut.json'], 'is not valid JSON'],
    [['big.json'], 'over the limit of 50 MB'],
    [['api/linked.yaml'], 'link.yaml, which the document refers to, is missing'],
    [['api/main.yaml', '--include', 'cats'], '--include "cats" matches no tag'],
  ]) {
    expect(await importing(workspace, ...args)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(message) })
  }
  expect(existsSync(join(workspace.root, 'packages'))).toBe(false)
})
