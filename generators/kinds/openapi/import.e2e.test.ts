import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Dsh, loopbackServer, tempFolder } from '../../../runtime/testing/index.ts'
import { packPackage } from '../../../scripts/build/pack.ts'
import { scratchWorkspace } from '../../../scripts/scratch-workspace.ts'

const id = { name: 'id', in: 'path', required: true, schema: { type: 'integer', minimum: 1 } }
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const DOCUMENT = {
  openapi: '3.0.3',
  paths: {
    '/pets/{id}': { parameters: [id], get: { summary: '查询宠物 {{name}}' }, delete: { operationId: 'removePet' } },
    '/photo': { get: { operationId: 'photo' } },
    '/report': { get: { operationId: 'report' } },
  },
}

test('an imported API works in the real dsh, in both modes', async () => {
  const seen = []
  await using api = await loopbackServer(({ method, url, headers }, response) => {
    seen.push(`${method} ${url} ${headers.authorization}`)
    if (url === '/report') response.writeHead(200, { 'content-type': 'application/pdf' }).end('%PDF')
    else if (url === '/photo')
      response.writeHead(200, { 'content-type': 'image/png' }).end(Buffer.from(PIXEL, 'base64'))
    else
      response
        .writeHead(200, { 'content-type': 'application/json', 'x-total-count': '1' })
        .end('{"name": "Rex", "age": 3}')
  })
  using workspace = scratchWorkspace({ 'api.json': JSON.stringify(DOCUMENT) })
  const tarballs = []
  for (const [name, mode] of [
    ['each', 'tools'],
    ['any', 'search'],
  ]) {
    const flags = [
      '--name',
      name,
      '--mode',
      mode,
      '--credential',
      'PETS_TOKEN',
      '--base-url',
      api.url,
      '--yes',
      '--no-install',
    ]
    expect(await workspace.kit('generate', 'openapi', 'api.json', ...flags)).toMatchObject({ exitCode: 0 })
    tarballs.push(await packPackage(name, workspace))
  }
  using folder = tempFolder()
  await using dsh = await Dsh.create({ workspace: folder.path, seesImages: true })
  await dsh.install(tarballs)
  writeFileSync(join(dsh.home, '.credentials.yaml'), 'PETS_TOKEN: stored-secret\n', { mode: 0o600 })

  const { results, last } = await dsh.run([
    { name: 'each_get_pets_id', arguments: { id: 7, select: 'name' } },
    { name: 'each_report', arguments: {} },
    { name: 'any_search', arguments: { query: '我想看看宠物' } },
    { name: 'any_describe', arguments: { operation: 'GET /pets/{id}' } },
    {
      name: 'any_call',
      arguments: { operation: 'GET /pets/{id}', arguments: { id: '12345678901234567891' }, select: 'age' },
    },
    { name: 'any_call', arguments: { operation: 'removePet', arguments: { id: 7 } } },
    { name: 'each_photo', arguments: {} },
  ])
  expect(results).toEqual([
    '"Rex"\n[x-total-count: 1]',
    expect.stringContaining('saved as downloads/report.pdf'),
    expect.stringMatching(/^get_pets_id \| GET \/pets\/\{id\} \| 查询宠物/),
    expect.stringContaining('"minimum":1'),
    '3\n[x-total-count: 1]',
    expect.stringContaining("needs the user's approval"),
    expect.stringContaining('photo.png'),
  ])
  expect(JSON.stringify(last)).toContain('data:image/png;base64,')
  expect(seen).toEqual(
    ['/pets/7', '/report', '/pets/12345678901234567891', '/photo'].map((url) => `GET ${url} Bearer stored-secret`),
  )
  expect(readFileSync(join(folder.path, 'downloads/report.pdf'), 'utf8')).toBe('%PDF')
})
