// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { Pipeline, runExample } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import * as plugin from '../lib/index.js'

test('registers its tool', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(plugin)
  expect(pipeline.ctx.tools.get('json')?.description).toBe('Query a JSON, JSON Lines, YAML or TOML document and get back only the match as JSON. Use it in place of reading a large file. Large numbers stay exact.')
})

test('picks a field from every element', async () => {
  const outcome = await runExample(plugin, 'json', { arguments: { input: { items: [{ name: 'pen' }, { name: 'ink' }] }, query: 'items[*].name' } })
  expect(outcome.error).toBeUndefined()
  expect(outcome.value).toEqual(['pen', 'ink'])
})

test('reads a file with comments', async () => {
  const outcome = await runExample(plugin, 'json', {
    arguments: { file: 'tsconfig.json', query: 'compilerOptions.lib[-1]' },
    files: {
      'tsconfig.json': '{\n  // Shared by every package\n  "compilerOptions": { "lib": ["es2024", "dom"], },\n}\n',
    },
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.value).toEqual('dom')
})

test('filters JSON Lines with JMESPath', async () => {
  const outcome = await runExample(plugin, 'json', {
    arguments: { file: 'requests.jsonl', query: '[?status >= `500`].path' },
    files: { 'requests.jsonl': '{"path": "/", "status": 200}\n{"path": "/pay", "status": 502}\n' },
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.value).toEqual(['/pay'])
})

test('finds a key at any depth of a YAML file', async () => {
  const outcome = await runExample(plugin, 'json', {
    arguments: { file: 'compose.yml', query: "find_key(@, 'image')" },
    files: { 'compose.yml': 'services:\n  web: { image: nginx }\n' },
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.value).toEqual([{ path: 'services.web.image', value: 'nginx' }])
})

test('keeps a large number exact', async () => {
  const outcome = await runExample(plugin, 'json', { arguments: { input: '{"id": 1234567890123456789}', query: 'id' } })
  expect(outcome.error).toBeUndefined()
  expect(outcome.value).toEqual('1234567890123456789')
})

test('outlines a document', async () => {
  const outcome = await runExample(plugin, 'json', {
    arguments: {
      input: { users: [{ id: 1, email: null }, { id: 2, email: 'b@example.com', admin: true }] },
      outline: true,
    },
  })
  expect(outcome.error).toBeUndefined()
  expect(outcome.value).toEqual('{users: [2 × {id: number, email: null | string, admin?: boolean}]}')
})

test('lists the keys where a path fails', async () => {
  const outcome = await runExample(plugin, 'json', {
    arguments: { input: { user: { id: 1, fullName: 'Ada' } }, query: 'user.name' },
    error: 'json: property "name" not found at user, which is an object with the keys "fullName", "id".',
  })
  expect(outcome.error).toContain('json: property "name" not found at user, which is an object with the keys "fullName", "id".')
})
