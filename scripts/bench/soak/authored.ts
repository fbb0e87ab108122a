// Two plugins as an author makes them: the notes example, and an API that is imported from its document.
import assert from 'node:assert'
import { cpSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { KIT_ROOT } from '../../../generators/files.ts'
import { packPackage } from '../../build/pack.ts'
import { scratchWorkspace } from '../../scratch-workspace.ts'

export const API_ENV = { PETS_TOKEN: 'the-token-of-the-soak' }

const numberAt = (place: string, name: string): object => ({
  name,
  in: place,
  required: true,
  schema: { type: 'integer' },
})
const PET = { type: 'object', required: ['name'], properties: { name: { type: 'string' } } }
const PATHS = {
  '/pets/{id}': { get: { operationId: 'getPet', parameters: [numberAt('path', 'id')] } },
  '/pets': {
    post: { operationId: 'addPet', requestBody: { required: true, content: { 'application/json': { schema: PET } } } },
  },
  '/export': { get: { operationId: 'export', parameters: [numberAt('query', 'size')] } },
  '/token': { get: { operationId: 'token' } },
  '/stall': { get: { operationId: 'stall' } },
  '/drop': { get: { operationId: 'drop' } },
}

export async function servePets(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1')
  const answer = (status: number, body: unknown): void =>
    void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))

  if (request.headers.authorization !== `Bearer ${API_ENV.PETS_TOKEN}`) return answer(401, { message: 'No token' })
  switch (pathname) {
    case '/pets':
      return answer(201, { added: await text(request).catch(() => '') })
    case '/pets/0':
      return answer(404, { message: 'No such pet' })
    case '/export':
      return answer(200, 'x'.repeat(Number(searchParams.get('size')) - 2))
    case '/token':
      return answer(200, { token: API_ENV.PETS_TOKEN })
    case '/stall':
      return void response.writeHead(200).write('[')
    case '/drop':
      return void response.writeHead(200).write('[', () => response.destroy())
    default:
      return answer(200, { name: `Pet ${pathname.split('/').at(-1)}` })
  }
}

/** Hands the tarballs to `install`, and then removes them. */
export async function withAuthoredPlugins(
  apiUrl: string,
  install: (tarballs: string[]) => Promise<void>,
): Promise<void> {
  const document = { openapi: '3.1.0', info: { title: 'Pets', version: '1' }, servers: [{ url: apiUrl }], paths: PATHS }
  using workspace = scratchWorkspace({ 'pets.json': JSON.stringify(document) })
  cpSync(join(KIT_ROOT, 'examples/notes'), join(workspace.root, 'packages/notes'), { recursive: true })
  for (const args of [
    ['sync'],
    ['openapi', 'pets.json', '--name', 'pets', '--credential', 'PETS_TOKEN', '--yes', '--no-install'],
  ]) {
    const { exitCode, stderr } = await workspace.kit('generate', ...args)
    assert.equal(exitCode, 0, stderr)
  }
  await install([await packPackage('notes', workspace), await packPackage('pets', workspace)])
}
