import { text as readAll } from 'node:stream/consumers'
import { assertSupportedJsonSchema } from '@deepseek-ai/dsh-tools'
import * as fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { fits } from '../../../runtime/core/check.ts'
import { packSchemas } from '../../../runtime/openapi/schemas.ts'
import { Pipeline, loopbackServer, tempFolder } from '../../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../../scripts/scratch-workspace.ts'
import { applyPlan } from '../../plan/apply.ts'
import { planNewPackage } from '../../plan/package-plan.ts'
import { ApiDocument } from './document.ts'
import { sampleOf } from './sample.ts'
import { SchemaReader } from './schema-reader.ts'
import { shownArguments } from './shown-schema.ts'

afterEach(() => vi.unstubAllEnvs())

const TEXT = { type: 'string' }
const ref = (name) => ({ $ref: `#/components/schemas/${name}` })
const body = (schema, type = 'application/json', more = {}) => ({
  required: true,
  content: { [type]: { schema, ...more } },
})
const ID = { name: 'id', in: 'path', required: true, schema: { type: 'integer' } }
const PETS = {
  openapi: '3.0.3',
  servers: [{ url: 'https://api.example.com' }],
  security: [{ basic: [] }, { key: [] }],
  components: {
    securitySchemes: { basic: { type: 'http', scheme: 'basic' }, key: { type: 'apiKey', in: 'header', name: 'X-Key' } },
    schemas: {
      Named: {
        required: ['id', 'name'],
        properties: { id: { type: 'integer', readOnly: true }, name: { ...TEXT, minLength: 2 } },
      },
      Pet: {
        allOf: [
          ref('Named'),
          { properties: { kind: { ...TEXT, default: 'cat', nullable: true }, parent: ref('Pet') } },
        ],
      },
    },
  },
  paths: {
    '/pets': {
      get: {
        operationId: 'listPets',
        summary: 'List pets',
        parameters: [
          { name: 'filter[tag]', in: 'query', explode: false, schema: { type: 'array', items: TEXT } },
          { name: 'limit', in: 'query', schema: { type: 'integer', maximum: 50, default: 20 } },
          { name: 'Version', in: 'header', required: true, schema: { ...TEXT, default: '2' } },
          { name: 'X-Key', in: 'header', required: true, schema: TEXT },
        ],
      },
      post: { operationId: 'addPet', summary: 'Add a pet', requestBody: body(ref('Pet')) },
    },
    '/pets/{id}': {
      parameters: [ID],
      delete: { summary: '删除宠物', security: [], parameters: [{ name: 'id', in: 'query', schema: TEXT }] },
    },
    '/pets/{id}/photo': {
      put: {
        operationId: 'setPhoto',
        requestBody: body({ properties: { file: { ...TEXT, format: 'binary' } } }, 'multipart/form-data'),
      },
    },
    '/orders': {
      post: {
        operationId: 'order',
        requestBody: body({ properties: { card: { type: 'object' } } }, 'application/x-www-form-urlencoded', {
          encoding: { card: { style: 'deepObject' } },
        }),
      },
    },
    '/far': { get: { operationId: 'far', servers: [{ url: 'https://files.example.com' }] } },
  },
}

/** The imported package, loaded against a server that notes each request. */
async function imported(document, spec = {}, config = {}) {
  const [seen, asked] = [[], []]
  const server = await loopbackServer(async (request, response) => {
    seen.push({ line: `${request.method} ${request.url}`, headers: request.headers, body: await readAll(request) })
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end('{"pets": [{"id": 12345678901234567891, "name": "Rex"}]}')
  })
  const workspace = scratchWorkspace()
  const text = typeof document === 'string' ? document : JSON.stringify(document)
  const whole = { kind: 'openapi', name: 'api', description: 'Pets.', document: 'api.json', ...spec }
  applyPlan(
    workspace.root,
    await planNewPackage(workspace, { folder: 'api', spec: whole, files: { 'api.json': text } }),
  )
  const folder = tempFolder({ 'a.txt': 'picture' })
  const approve = (reason) => asked.push(reason) && 'allowed-once'
  const pipeline = await Pipeline.start({ workspace: folder.path, mode: 'workspace-write', approve })
  await pipeline.load(await import(`${workspace.root}/packages/api/src/index.ts`), { baseUrl: server.url, ...config })
  return {
    seen,
    asked,
    pipeline,
    call: (name, args) => pipeline.call(name, args),
    async [Symbol.asyncDispose]() {
      await Promise.all([pipeline[Symbol.asyncDispose](), server[Symbol.asyncDispose]()])
      for (const made of [workspace, folder]) made[Symbol.dispose]()
    },
  }
}

test('each operation is a tool that builds its request, with the credential where it suits', async () => {
  vi.stubEnv('PETS_KEY', 'plain-key')
  await using api = await imported(PETS, { credential: { name: 'PETS_KEY' } })
  await api.call('api_list_pets', { 'filter[tag]': ['a', 'b c'] })
  await api.call('api_add_pet', { body: { name: 'Rex', parent: { name: 'Max', kind: null } } })
  await api.call('api_delete_pets_id', { id: '12345678901234567891', id_query: 'x' })
  await api.call('api_set_photo', { id: '7', body: { file: 'a.txt' } })
  vi.stubEnv('PETS_KEY', 'me:password')
  await api.call('api_order', { body: { card: { number: 4, tags: ['x'] } } })
  expect(api.seen).toMatchObject([
    { line: 'GET /pets?filter%5Btag%5D=a,b%20c', headers: { version: '2', 'x-key': 'plain-key' } },
    { line: 'POST /pets', body: '{"name":"Rex","parent":{"name":"Max","kind":null}}' },
    { line: 'DELETE /pets/12345678901234567891?id=x', headers: expect.not.objectContaining({ 'x-key': 'plain-key' }) },
    { line: 'PUT /pets/7/photo', body: expect.stringMatching(/filename="a.txt"[^]*picture/) },
    { body: 'card%5Bnumber%5D=4&card%5Btags%5D%5B0%5D=x', headers: { authorization: `Basic ${btoa('me:password')}` } },
  ])
  expect(api.asked).toHaveLength(4)
  expect((await api.call('api_far', {})).error).toContain('another server, https://files.example.com')
})

test('search mode finds, describes and checks an operation, and asks by its own effect', async () => {
  await using api = await imported(PETS, { mode: 'search', operations: { order: { effect: 'read' } } })
  const first = async (query) => (await api.call('api_search', { query })).value.operations[0].route
  expect(await first('show me all the pets')).toBe('GET /pets')
  expect(await first('帮我删掉这只宠物')).toBe('DELETE /pets/{id}')
  expect(await first('新增宠物')).toBe('POST /pets')
  expect((await api.call('api_search', { query: 'zzz' })).text).toContain('Nothing matches')

  const { value } = await api.call('api_describe', { operation: 'post /pets' })
  expect(value.arguments.$defs[0]).toMatchObject({
    required: ['name'],
    properties: { name: { minLength: 2 }, parent: { $ref: '#/$defs/0' } },
  })
  expect((await api.call('api_describe', { operation: 'addPet', part: 'body.parent.name' })).value.arguments).toEqual({
    ...TEXT,
    minLength: 2,
  })

  const call = (operation, args) => api.call('api_call', { operation, arguments: args })
  expect((await call('addPet', { body: { name: 'Rex', parent: { name: 'x' } } })).error).toContain(
    '"body.parent.name" must',
  )
  expect((await call('addPet', { name: 'Rex' })).error).toContain('Accepted: body')
  expect((await call('addPets', {})).error).toContain('the nearest is "addPet"')
  await call('order', { body: {} })
  expect([api.asked.length, api.seen.length]).toEqual([0, 1])
  await call('DELETE /pets/{id}', { id: 1 })
  expect(api.asked).toEqual([expect.stringContaining('deletes')])

  const shown = ['search', 'describe', 'call'].map((name) => api.pipeline.ctx.tools.get(`api_${name}`))
  expect(
    JSON.stringify(shown, ['name', 'description']).length +
      JSON.stringify(shown.map(({ parameters }) => parameters)).length,
  ).toBeLessThan(1500)
})

test("the model's query narrows what the author's leaves, and a bad one loses nothing", async () => {
  await using api = await imported(PETS, { mode: 'search', operations: { addPet: { response: { query: 'pets' } } } })
  const select = (query) =>
    api.call('api_call', { operation: 'addPet', arguments: { body: { name: 'Rex' } }, select: query })
  expect((await select('[*].{n: id}')).text).toBe('[{"n":12345678901234567891}]')
  expect((await select('$[0].name')).text).toBe('"Rex"')
  expect((await select('abs(@)')).text).toMatch(/"Rex"[^]*The request succeeded/)
  expect((await select('[[')).error).toContain('no request was made')
  expect(api.seen).toHaveLength(3)
})

test('Swagger 2.0 has its lists, forms and client credentials', async () => {
  vi.stubEnv('CLIENT', 'ready-token')
  const list = (name, place, collectionFormat) => ({
    name,
    in: place,
    type: 'array',
    items: { type: 'string', enum: [1, 2] },
    collectionFormat,
  })
  const parameters = [
    list('a', 'query'),
    list('b', 'query', 'multi'),
    list('c', 'formData', 'pipes'),
    list('d', 'header'),
  ]
  const document = {
    swagger: '2.0',
    securityDefinitions: { oauth: { type: 'oauth2', flow: 'application', tokenUrl: '/token' } },
    paths: {
      '/x/:id?fixed={a}': {
        post: { operationId: 'x', parameters: [...parameters, { name: 'id', in: 'path', type: 'string' }] },
      },
    },
  }
  await using api = await imported(document, {
    credential: { name: 'CLIENT', tokenUrl: '/token' },
    headers: { 'X-App': 'kit' },
  })
  const both = ['1', '2']
  await api.call('api_x', { id: 'i', a: both, b: both, d: both, body: { c: both } })
  vi.stubEnv('CLIENT', 'id:secret')
  expect((await api.call('api_x', { id: 'i' })).error).toContain('has no access_token')
  expect(api.seen).toMatchObject([
    {
      line: 'POST /x/i?fixed=%7Ba%7D&a=1,2&b=1&b=2',
      body: 'c=1%7C2',
      headers: { d: '1,2', 'x-app': 'kit', authorization: 'Bearer ready-token' },
    },
    { line: 'POST /token' },
  ])
})

test('the habits of generated documents give the requests that their servers take', async () => {
  vi.stubEnv('KEY', 'Bearer pasted-token')
  const parameter = (name, place, schema, more) => ({ name, in: place, schema, ...more })
  const post = (operationId, ...parameters) => ({ post: { operationId, parameters } })
  const [NUMBER, OBJECT] = [{ type: 'integer' }, { type: 'object', properties: { size: TEXT } }]
  const document = {
    openapi: '3.0.1',
    security: [{ basic: [], bearer: [] }],
    components: {
      securitySchemes: { basic: { type: 'http', scheme: 'basic' }, bearer: { type: 'http', scheme: 'bearer' } },
    },
    paths: {
      '/{book}/{+rest}/{one}': post('spans', parameter('book', 'path', { ...TEXT, pattern: 'shelves/[^/]+' })),
      '/optional': post(
        'optional',
        parameter('limit', 'query', { anyOf: [NUMBER, { type: 'null' }] }),
        parameter('since', 'query', { ...TEXT, format: 'date-time' }),
      ),
      '/spring': post('pageUsingPOST', parameter('page', 'body', NUMBER), parameter('filter', 'body', OBJECT)),
      '/swag': post('fields', parameter('name', 'body', TEXT), parameter('age', 'body', NUMBER)),
      '/mixed': post('mixed', parameter('name', 'formData', TEXT), parameter('data', 'body', OBJECT)),
      '/build': post(
        'build',
        parameter('Content-type', 'header', TEXT, { enum: ['application/x-tar'] }),
        parameter('stream', 'body', { ...TEXT, format: 'binary' }),
      ),
    },
  }
  await using api = await imported(document, { credential: { name: 'KEY' } })
  await api.call('api_spans', { book: 'shelves/a b', rest: 'x/y', one: 'x/y' })
  await api.call('api_optional', { limit: null, since: '2025-01-31 09:30:00' })
  await api.call('api_optional', { limit: '12345678901234567891' })
  await api.call('api_page_using_post', { page: 2, body: { size: 's' } })
  await api.call('api_fields', { body: { name: 'Rex', age: 3 } })
  await api.call('api_mixed', { body: { name: 'Rex', size: 's' } })
  await api.call('api_build', { body: 'a.txt' })
  expect(api.seen).toMatchObject([
    { line: 'POST /shelves/a%20b/x/y/x%2Fy', headers: { authorization: 'Bearer pasted-token' } },
    { line: 'POST /optional?since=2025-01-31%2009%3A30%3A00' },
    { line: 'POST /optional?limit=12345678901234567891' },
    { line: 'POST /spring?page=2', body: '{"size":"s"}' },
    { body: '{"name":"Rex","age":3}' },
    { body: 'name=Rex&size=s' },
    { body: 'picture', headers: { 'content-type': 'application/x-tar' } },
  ])
  for (const rest of ['x/../y', 'x//y', '/x'])
    expect((await api.call('api_spans', { book: 'shelves/1', rest, one: 'x' })).error).toContain('another path')
  expect((await api.call('api_optional', { since: 'yesterday' })).error).toContain('must be a date and time')
})

test('awkward names, YAML numbers, discriminators and long integers reach the server as meant', async () => {
  const document = `openapi: 3.0.3
components:
  schemas:
    Cat: { properties: { kind: { type: string }, lives: { type: integer, minimum: 1.0 }, pal: { $ref: '#/components/schemas/Pet' } } }
    Dog: { properties: { kind: { type: string }, ids: { additionalProperties: { type: integer } } } }
    Pet:
      oneOf: [{ $ref: '#/components/schemas/Cat' }, { $ref: '#/components/schemas/Dog' }]
      discriminator: { propertyName: kind, mapping: { cat: Cat, dog: '#/components/schemas/Dog' } }
paths:
  /{id}:
    servers: [{ url: '/v{version}', variables: { version: { default: 2.0 } } }]
    post:
      operationId: add
      parameters:
        - { name: id, in: query, schema: { type: string, enum: [007, 1.10] } }
        - { name: id_query, in: query, schema: { type: number } }
        - { name: Version, in: header, required: true, schema: { type: string, default: 1.0 } }
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/Pet' } } } }
servers: [{ url: 'https://api.example.com' }]`
  await using api = await imported(document, { mode: 'search' })
  const add = (rest) => api.call('api_call', `{"operation":"add","arguments":{"id":"x",${rest}}}`)
  const ids = '"a":1234567890123456789,"b":1000000000000000000'
  await add(`"id_query":0.0000001,"id_query_query":"007","body":{"kind":"dog","ids":{${ids},"c":"12345678901234567"}}`)
  expect(api.seen).toMatchObject([
    {
      line: 'POST /v2.0/x?id=007&id_query=0.0000001',
      headers: { version: '1.0' },
      body: `{"kind":"dog","ids":{${ids},"c":12345678901234567}}`,
    },
  ])
  expect((await add('"body":{"kind":"cat","lives":0}')).error).toContain('"body.lives" must be at least 1')
  expect((await add('"body":{"kind":"Cat"}')).error).toContain('must be one of ["cat"]')
})

test('a made-up value suits the pattern of an id, and a description that only repeats its name is not shown', () => {
  const sid = { ...TEXT, pattern: '^(SM|MM)[0-9a-f]{32}$', description: 'The unique identifier of the message.' }
  const whole = {
    type: 'object',
    properties: { message_id: sid, to: { ...TEXT, description: 'A number.' } },
    required: ['message_id'],
  }
  expect(sampleOf(whole, { text: '', wantsOptional: () => false })).toEqual({ message_id: `SM${'a'.repeat(32)}` })
  expect(shownArguments(whole).properties).toMatchObject({
    message_id: { description: `(pattern: ${sid.pattern})` },
    to: { description: 'A number.' },
  })
})

test('a schema that is very deep, or that multiplies at each level, stays small enough to handle', () => {
  const names = [...'abcdefghijklmnopqrst']
  let [deep, wide] = [TEXT, TEXT]
  for (let level = 0; level < 10_000; level++) deep = { items: deep }
  for (let level = 0; level < 10; level++)
    wide = { type: 'object', required: names, properties: Object.fromEntries(names.map((name) => [name, wide])) }
  expect(packSchemas([deep]).definitions.length).toBeGreaterThan(100)
  expect(JSON.stringify(sampleOf(wide, { text: '', wantsOptional: () => false })).length).toBeLessThan(50_000)
})

test("any schema, cyclic or sloppy, is shown within dsh's subset, and that accepts what the whole one does", async () => {
  const key = fc.constantFrom('a', 'b')
  const scalar = fc.constantFrom('a', 1, 1.5, true, null)
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        key.map(ref),
        fc.record(
          {
            type: fc.constantFrom('string', 'integer', 'number', 'file', 'odd', ['string', 'null']),
            enum: fc.array(scalar, { maxLength: 2 }),
            nullable: fc.boolean(),
          },
          { requiredKeys: [] },
        ),
      ),
      fc.record({ properties: fc.dictionary(key, tie('schema')), required: fc.array(key, { maxLength: 1 }) }),
      fc.record({ items: tie('schema') }),
      fc.dictionary(fc.constantFrom('oneOf', 'anyOf', 'allOf'), fc.array(tie('schema'), { maxLength: 2 })),
    ),
  }))
  const value = fc.oneof(scalar, fc.array(scalar, { maxLength: 1 }))
  const property = fc.property(schema, schema, fc.array(value, { minLength: 10 }), (a, b, values) => {
    const document = new ApiDocument(
      'api.json',
      { openapi: '3.1.0', components: { schemas: { a, b } } },
      () => undefined,
    )
    const whole = { type: 'object', properties: { body: new SchemaReader(document).read(ref('a')) } }
    const shown = shownArguments(whole)
    assertSupportedJsonSchema(shown)
    for (const given of values.map((item) => ({ body: item })).filter((item) => fits(whole, item)))
      expect(fits(shown, given)).toBe(true)
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})
