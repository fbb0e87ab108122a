import { once } from 'node:events'
import type { RequestListener, Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { runServer } from 'verdaccio'
import { tempFolder, writeFiles } from '../../runtime/harness/folder.ts'

export interface TestRegistry extends AsyncDisposable {
  readonly url: string
  /** Points pnpm at this registry, logged in. */
  readonly env: NodeJS.ProcessEnv
  /** Names for which a publish is refused. */
  readonly refused: Set<string>
  versionsOf(name: string): Promise<string[]>
}

/** Verdaccio on loopback, empty and with no upstream. */
export async function startRegistry(): Promise<TestRegistry> {
  const folder = tempFolder()
  const server = (await runServer({
    configPath: join(folder.path, 'config.yaml'),
    storage: join(folder.path, 'storage'),
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
    web: { enable: false },
    max_body_size: '50mb',
    log: { type: 'stdout', level: 'silent' },
  } as never)) as Server
  const refused = new Set<string>()
  const [serve] = server.listeners('request') as RequestListener[]
  server.removeAllListeners('request').on('request', (request, response) => {
    if (request.method === 'PUT' && refused.has(decodeURIComponent(request.url ?? '').slice(1)))
      response.writeHead(403).end('{}')
    else serve?.(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`
  const url = `http://${host}/`
  writeFiles(folder.path, { npmrc: `registry=${url}\n//${host}/:_authToken=test\n` })
  const npmrc = join(folder.path, 'npmrc')
  return {
    url,
    refused,
    env: {
      npm_config_userconfig: npmrc,
      pnpm_config_userconfig: npmrc,
      npm_config_registry: url,
      pnpm_config_registry: url,
      pnpm_config_cache_dir: join(folder.path, 'cache'),
    },
    versionsOf: async (name) =>
      Object.keys(((await (await fetch(url + name)).json()) as { versions?: object }).versions ?? {}),
    async [Symbol.asyncDispose]() {
      server.closeAllConnections()
      await server[Symbol.asyncDispose]()
      folder[Symbol.dispose]()
    },
  }
}
