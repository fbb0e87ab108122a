import { type LoopbackServer, loopbackServer } from '../runtime/harness/loopback-server.ts'

const BOOKS = [
  { id: 1, title: 'Call to Arms', author: 'Lu Xun' },
  { id: 2, title: 'Frankenstein', author: 'Mary Shelley' },
]

const DOCUMENT = {
  openapi: '3.1.0',
  info: { title: 'A small library', version: '1' },
  paths: {
    '/books': {
      get: {
        operationId: 'listBooks',
        summary: 'List the books.',
        parameters: [{ name: 'author', in: 'query', schema: { type: 'string' } }],
      },
    },
    '/books/{id}': {
      get: {
        operationId: 'getBook',
        summary: 'Get one book.',
        parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }],
      },
    },
  },
}

/** An API on loopback, with its document at /openapi.json. */
export function demoApi(): Promise<LoopbackServer> {
  return loopbackServer((request, response) => {
    const answer = answerTo(new URL(request.url ?? '/', 'http://localhost'))
    response.writeHead(answer ? 200 : 404, { 'content-type': 'application/json' }).end(JSON.stringify(answer ?? {}))
  })
}

function answerTo({ pathname, searchParams }: URL): object | undefined {
  if (pathname === '/openapi.json') return DOCUMENT
  if (pathname === '/books') return BOOKS.filter(({ author }) => author === (searchParams.get('author') ?? author))
  return BOOKS.find(({ id }) => pathname === `/books/${id}`)
}
