// The process's side of guest/path.ts.
import native, { type PlatformPath } from 'node:path'
import type { Operations } from './realm.ts'

const METHODS = [
  'basename',
  'dirname',
  'extname',
  'format',
  'isAbsolute',
  'join',
  'normalize',
  'parse',
  'relative',
  'resolve',
]

function pathFor(platform: string): PlatformPath {
  return platform === 'posix' || platform === 'win32' ? native[platform] : native
}

/** `folder` takes the place of the process's own working folder, which a body must not learn. */
export function pathOperations(folder: string): Operations {
  return {
    describePath(platform: string) {
      const { sep, delimiter } = pathFor(platform)
      return JSON.stringify({ sep, delimiter, methods: METHODS })
    },
    path(platform: string, method: string, json: string) {
      if (!METHODS.includes(method)) throw new TypeError(`path has no ${method}.`)
      const path = pathFor(platform)
      const resolve = (...parts: string[]): string => path.resolve('/', folder, ...parts)
      const given = JSON.parse(json) as string[]
      if (method === 'resolve') return JSON.stringify(resolve(...given))
      const args = method === 'relative' ? given.map((one) => resolve(one)) : given
      return JSON.stringify(Reflect.apply(Reflect.get(path, method), path, args))
    },
  }
}
