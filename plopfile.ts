// Registers the kit's generators, for `pnpm generate` and `pnpm exec plop`. Other workspaces load it as `dsh-kit/plop`.
import type { NodePlopAPI } from 'node-plop'
import { planGenerator } from './generators/generator.ts'

export default function (plop: Pick<NodePlopAPI, 'setGenerator'>): void {
  const register = (name: string, description: string, load: Parameters<typeof planGenerator>[2]): void => {
    plop.setGenerator(name, planGenerator(name, description, load))
  }
  register('tool', 'make a new package', () => import('./generators/commands/tool.ts'))
  register('openapi', 'import an API from its OpenAPI document', () => import('./generators/commands/openapi.ts'))
  register('eject', 'turn a custom tool into a package', () => import('./generators/commands/eject.ts'))
  register('rename', 'rename a package', () => import('./generators/commands/rename.ts'))
  register('remove', 'remove a package', () => import('./generators/commands/remove.ts'))
  register('sync', 're-emit every package from its spec', () => import('./generators/commands/sync.ts'))
}
