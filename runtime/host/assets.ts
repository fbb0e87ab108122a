import { createReadStream, globSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { Context } from '@deepseek-ai/cordis'
import { assetsPath } from './client-bundle.ts'

interface WebServer {
  register(route: {
    kind: 'prefix'
    path: string
    handler(request: IncomingMessage, response: ServerResponse): Promise<void>
  }): () => void
}

/**
 * Serves the modules that the build made from client/assets/. The host checks nothing on such a route, so a request
 * only ever picks from the list of those files, and no path is made from it. Without a web server this does nothing.
 */
export function serveAssets(ctx: Context, rowId: string, libFolder: string): void {
  const path = assetsPath(rowId)
  const folder = join(libFolder, 'assets')
  let files: Map<string, string> | undefined

  async function handler(request: IncomingMessage, response: ServerResponse): Promise<void> {
    files ??= new Map(
      globSync('*/*.js', { cwd: folder }).map((name) => [`${path}/${name.replaceAll('\\', '/')}`, join(folder, name)]),
    )
    const file = files.get(request.url?.split('?')[0] ?? '')
    if (!file) return void response.writeHead(404).end()
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { allow: 'GET, HEAD' }).end()
    response.writeHead(200, {
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': 'public, max-age=31536000, immutable',
      'x-content-type-options': 'nosniff',
    })
    await pipeline(createReadStream(file, { highWaterMark: 1 << 20 }), response)
  }

  ctx.inject(['webServer'], (web) => {
    web.effect(() => (web.get('webServer') as unknown as WebServer).register({ kind: 'prefix', path, handler }))
  })
}
