// Asks Prism, as a mock on loopback, whether a request is valid for its operation.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Node, nodeOf, referencesIn } from '../../../../generators/kinds/openapi/document.ts'
import { tempFolder } from '../../../../runtime/harness/folder.ts'
import { loopbackServer } from '../../../../runtime/harness/loopback-server.ts'
import type { FilledRequest } from '../../../../runtime/http/request.ts'
import { peerFile } from './peers.ts'

const START_LIMIT_MS = 60_000

export interface Prism extends Disposable {
  /** Undefined if Prism accepts the request. A crash counts as a refusal. */
  refusalOf(request: FilledRequest): Promise<string | undefined>
}

/** It starts at the first request, and again after each crash. */
export function prismFor(document: Node, routes: readonly string[]): Prism {
  const folder = tempFolder({ 'api.json': JSON.stringify(narrowedTo(routes, document)) })
  let running: { url: string; child: ChildProcess } | undefined
  return {
    async refusalOf({ method, url, headers, body }) {
      running ??= await start(join(folder.path, 'api.json'))
      try {
        const response = await fetch(running.url + url.pathname + url.search, { method, headers, body })
        const text = await response.text()
        return response.ok
          ? undefined
          : ((/"message":"(.*?)"\}/.exec(text) ?? /"detail":"(.*?)"/.exec(text))?.[1] ?? text)
      } catch {
        running.child.kill()
        running = undefined
        return 'Prism crashed'
      }
    },
    [Symbol.dispose]() {
      running?.child.kill()
      folder[Symbol.dispose]()
    },
  }
}

async function start(path: string): Promise<{ url: string; child: ChildProcess }> {
  const free = await loopbackServer(() => {})
  await free[Symbol.asyncDispose]()
  const address = ['-h', '127.0.0.1', '-p', new URL(free.url).port]
  const args = [peerFile('@stoplight/prism-cli/dist/index.js'), 'mock', path, ...address, '--no-multiprocess']
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] })
  const listening = new Promise((resolve) =>
    child.stdout.on('data', (text) => String(text).includes('is listening') && resolve(true)),
  )
  await Promise.race([listening, once(child, 'exit'), sleep(START_LIMIT_MS, false, { ref: false })])
  return { url: free.url, child }
}

/** Only these operations, with no answers or logins: Prism does not start on some whole documents. */
function narrowedTo(routes: readonly string[], document: Node): Node {
  const paths: Record<string, Node> = {}
  for (const [method = '', path = ''] of routes.map((route) => route.split(/ (.*)/))) {
    const pathItem = nodeOf(nodeOf(document.paths)[path])
    const operation = {
      ...nodeOf(pathItem[method.toLowerCase()]),
      security: [],
      responses: { 200: { description: 'OK' } },
    }
    const plainPath = path.replace(/[?#].*/, '')
    paths[plainPath] = { parameters: pathItem.parameters, ...paths[plainPath], [method.toLowerCase()]: operation }
  }
  return {
    ...document,
    paths,
    webhooks: undefined,
    'x-webhooks': undefined,
    components: componentsUsedBy(paths, document),
  }
}

function componentsUsedBy(paths: Node, { components }: Node): Node | undefined {
  if (components === undefined) return undefined
  const used: Record<string, Node> = {}
  const parts = new Set<unknown>([paths])
  for (const part of parts) {
    for (const { $ref } of referencesIn(part)) {
      const [, , section = '', name = ''] = $ref.split('/')
      const component = nodeOf(nodeOf(components)[section])[name]
      used[section] = Object.assign(used[section] ?? {}, { [name]: component })
      parts.add(component)
    }
  }
  return used
}
