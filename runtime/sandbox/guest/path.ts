import type { Guest } from './guest.ts'

/** `node:path`, answered by Node's own. It only works on text, and opens nothing. */
export function pathModule({ host }: Guest): { path: object } {
  function pathFor(platform: 'native' | 'posix' | 'win32'): Record<string, unknown> {
    const { methods, ...constants } = JSON.parse(host<string>('describePath', platform)) as { methods: string[] }
    const path: Record<string, unknown> = constants
    for (const method of methods) {
      path[method] = (...args: unknown[]): unknown =>
        JSON.parse(host<string>('path', platform, method, JSON.stringify(args)))
    }
    return path
  }

  return { path: { ...pathFor('native'), posix: pathFor('posix'), win32: pathFor('win32') } }
}
