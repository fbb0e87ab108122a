import { symlinkSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import LocalFileSystem from '@deepseek-ai/dsh-fs-local'
import { describe, expect, test } from 'vitest'
import * as plugin from '../../../packages/json/lib/index.js'
import { Pipeline, runExample, tempFolder } from '../../../runtime/testing/index.ts'

const call = (args, config, files) => runExample(plugin, 'json', { arguments: args, config, files })
const large = (last) => `{"rows":[${'{"id":1,"name":"some name"},'.repeat(50_000)}{"id":${last}}]}`

async function start(files, service) {
  const folder = tempFolder(files)
  const pipeline = await Pipeline.start({ workspace: folder.path })
  if (service) await pipeline.ctx.plugin(service, {})
  await pipeline.load(plugin)
  return {
    ctx: pipeline.ctx,
    path: (name) => join(folder.path, name),
    ask: (args, options) => pipeline.call('json', args, options),
    async [Symbol.asyncDispose]() {
      await pipeline[Symbol.asyncDispose]()
      folder[Symbol.dispose]()
    },
  }
}

describe.each([
  ['without', undefined],
  ['with', LocalFileSystem],
])('files %s the file service', (_name, service) => {
  test('paths reach beyond the workspace, and what is no file is an error', async () => {
    await using tool = await start({ 'a.json': '1', 'sub/B.NDJSON': '2' }, service)
    const options = { workspace: tool.path('sub') }
    symlinkSync(tool.path('a.json'), tool.path('sub/link'))
    for (const file of ['../a.json', tool.path('a.json'), 'link'])
      expect((await tool.ask({ file }, options)).value).toBe(1)
    expect((await tool.ask({ file: 'B.NDJSON' }, options)).value).toEqual([2])
    expect(await tool.ask({ file: 'nope' })).toMatchObject({
      code: 'FS_NOT_FOUND',
      error: expect.stringMatching(/^json: /),
    })
    expect((await tool.ask({ file: 'sub' })).code).toBe('FS_NOT_REGULAR_FILE')
  })

  test.each([
    ['a.json', large('1234567890123456789')],
    ['a.yaml', `rows:\r\n${'  - id: 1\r\n'.repeat(9000)}  - id: 1234567890123456789\r\n`],
    ['a.TOML', `${'[[rows]]\r\nid = 1\r\n'.repeat(9000)}[[rows]]\r\nid = 1234567890123456789\r\n`],
  ])('a large %s is read in UTF-16', async (file, text) => {
    await using tool = await start({}, service)
    writeFileSync(tool.path(file), `\uFEFF${text}`, 'utf16le')
    expect((await tool.ask({ file, query: 'rows[-1].id' })).text).toBe('1234567890123456789')
  })

  test('a large file is exact, never stale, and refused past the limit', async () => {
    await using tool = await start({ 'a.json': '' }, service)
    for (const id of ['1234567890123456789', '1234567890123456788']) {
      writeFileSync(tool.path('a.json'), large(id))
      utimesSync(tool.path('a.json'), 1000, 1000)
      expect(await tool.ask({ file: 'a.json', query: 'rows[-1].id' })).toMatchObject({ text: id, value: id })
      expect((await tool.ask({ file: 'a.json', query: 'max(rows[*].id)', syntax: 'jmespath' })).text).toBe(id)
    }
    truncateSync(tool.path('a.json'), 1_200_000)
    expect((await tool.ask({ file: 'a.json', query: 'rows[0]' })).error).toContain('line 1, column 1200001')
    truncateSync(tool.path('a.json'), 256_000_001)
    expect(await tool.ask({ file: 'a.json' })).toMatchObject({
      code: 'INVALID_QUERY',
      error: expect.stringContaining('maxFileBytes'),
    })
  })
})

test('a file service that refuses, or whose files are elsewhere, is obeyed', async () => {
  class Refusing extends LocalFileSystem {
    streamText = () => Promise.reject(new Error('not for you'))
  }
  class Elsewhere extends LocalFileSystem {
    stat = async () => ({ type: 'file', version: 'remote', size: 2_000_000 })
    readBytes = async () => Buffer.from(large(8))
  }
  await using refusing = await start({ 'a.json': large(7) }, Refusing)
  expect((await refusing.ask({ file: 'a.json' })).error).toBe('json: not for you')
  await using elsewhere = await start({ 'a.json': large(7) }, Elsewhere)
  expect((await elsewhere.ask({ file: 'a.json', query: 'rows[-1].id' })).value).toBe(8)
})

test('a huge match from a file is marked as cut, and Code Mode gets an error', async () => {
  await using tool = await start({ 'a.json': large(7) })
  const args = { file: tool.path('a.json'), query: 'rows' }
  const { text, value } = await tool.ask(args)
  expect(text).toContain('an array of 50001 elements. Narrow the query')
  expect(value).toEqual({ truncated: true, text })
  const exec = { parent: Symbol('run_code'), signal: new AbortController().signal }
  await expect(tool.ctx.tools.get('json').execute(args, exec)).rejects.toThrow('maxValueItems')
})

test('the lines that a log lost are named in an answer, in an error, after a cut and to Code Mode', async () => {
  await using tool = await start({ 'a.log': `starting\n${'{"id":1,"name":"some name"}\n'.repeat(50_000)}{"id":` })
  const file = tool.path('a.log')
  const note = 'Left out lines 1, 50002'
  expect(await tool.ask({ file, query: 'length(@)' })).toMatchObject({
    value: 50_000,
    text: expect.stringContaining(note),
  })
  expect((await tool.ask({ file, query: 'id' })).error).toContain(note)
  expect((await tool.ask({ file })).text).toContain(note)
  const exec = { parent: Symbol('run_code'), signal: new AbortController().signal }
  expect(await tool.ctx.tools.get('json').execute({ file, query: '[0].id' }, exec)).toEqual({
    match: 1,
    leftOut: expect.stringContaining(note),
  })
})

test('the definition that the model reads stays under 1,200 bytes', async () => {
  await using tool = await start({})
  const { name, description, parameters } = tool.ctx.tools.get('json')
  expect(
    Buffer.byteLength(JSON.stringify({ type: 'function', function: { name, description, parameters } })),
  ).toBeLessThan(1200)
})

test('a match from inline input is always whole', async () => {
  const { value, text } = await call({ input: large(7), query: 'rows[*].id' })
  expect(value).toHaveLength(50_001)
  expect(text.length).toBeLessThan(41_000)
})

test('the text follows a value that another plugin replaced', async () => {
  await using tool = await start({})
  tool.ctx.on('tools/post-execute', async () => ({ kind: 'accept', value: 'redacted' }))
  expect((await tool.ask({ input: '"secret"' })).text).toBe('"redacted"')
})

test('the deadline stops a runaway query on a small input', async () => {
  const args = { input: Array(1000).fill(0), query: '[?$[?$[?$[?a]]]]', syntax: 'jmespath' }
  expect((await call(args, { timeoutMs: 300 })).code).toBe('TOOL_TIMEOUT')
})

test.each([
  [{ input: '"ééé"' }, { maxInputBytes: 7 }],
  [{ input: ['abcdef'] }, { maxInputBytes: 9 }],
  [{ file: 'a.yml' }, { maxYamlBytes: 3 }],
  [{ file: 'a.yml' }, { maxAliasItems: 1 }],
  [{ input: [[[1]]] }, { maxNesting: 2 }],
  [{ input: '1', query: 'abc' }, { maxQueryLength: 2 }],
  [{ input: '1', query: 'a.b' }, { maxPathDepth: 1 }],
  [{ input: '[1,2]', query: '[*]' }, { maxProjectionItems: 1 }],
])('%j is refused under %j', async (args, config) => {
  const error = expect.stringMatching(`^json: .*${Object.keys(config)[0]}`)
  expect(await call(args, config, { 'a.yml': '[&a 1, *a, *a]' })).toMatchObject({ code: 'INVALID_QUERY', error })
})

test('it takes exactly one of input and file', async () => {
  expect((await call({ query: 'a' })).error).toContain('either')
  expect((await call({ input: '1', file: 'a.json' })).error).toContain('either')
  expect((await call({ input: null })).value).toBeNull()
  expect((await call({ input: null, file: 'a.json' }, {}, { 'a.json': '5' })).value).toBe(5)
})

test('a key named __proto__ comes back as a key', async () => {
  expect(JSON.stringify((await call({ input: '{"__proto__":{"a":1}}' })).value)).toBe('{"__proto__":{"a":1}}')
})

test('a long number in an input given as a value keeps the digits that the model wrote', async () => {
  expect((await call('{"input":{"id":1152921504606846977},"query":"id"}')).text).toBe('1152921504606846977')
})

test('an unknown argument is refused, and does not give the whole document', async () => {
  expect((await call({ input: { a: 1 }, path: 'a' })).error).toMatch(
    /unknown argument "path".*Accepted: input, file, query/,
  )
})
