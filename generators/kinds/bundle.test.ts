import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { Pipeline } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { planSync } from '../plan/sync-plan.ts'

const spec = (folder, kind, rest = {}) => ({
  [`packages/${folder}/tool.yml`]: JSON.stringify({ formatVersion: 1, kind, name: folder, description: 'X.', ...rest }),
})

const echoingConfig = (folder, config) => ({
  ...spec(folder, 'function', { config }),
  [`packages/${folder}/src/handler.ts`]: `import type { Call } from './types.ts'
export const run = (_args: object, { config }: Call): string => \`\${config.size} \${config.shared}\``,
})

test('holds members of any kind, nested bundles too, and each keeps its own defaults', async () => {
  const shared = { type: 'string', default: 'same' }
  using workspace = scratchWorkspace({
    ...echoingConfig('first', { size: { type: 'integer', default: 1 }, shared }),
    ...echoingConfig('second', { size: { type: 'integer', default: 2 }, shared }),
    ...spec('manual', 'plugin', { tools: ['manual'] }),
    ...spec('inner', 'bundle', { members: ['second', 'manual'] }),
  })
  await workspace.kit('generate', 'sync')
  const generate = (...args) => workspace.kit('generate', 'tool', ...args, '--kind', 'bundle', '--yes', '--no-install')
  expect(await generate('outer', '--member', 'first', '--member', 'inner')).toMatchObject({ exitCode: 0 })
  expect(await generate('empty')).toMatchObject({ exitCode: 0 })
  expect(await workspace.kit('test', 'outer', 'empty')).toMatchObject({ exitCode: 0 })

  const outer = await import(join(workspace.root, 'packages/outer/lib/index.js'))
  const answers = async (config) => {
    await using pipeline = await Pipeline.start()
    await pipeline.load(outer, config)
    return await Promise.all(['first', 'second', 'manual'].map(async (name) => (await pipeline.call(name, {})).value))
  }
  expect(await answers({})).toEqual(['1 same', '2 same', 'Loaded.'])
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  expect(await answers({ size: 7, tools: ['Second', 'typo'] })).toEqual([undefined, '7 same', undefined])
  expect(warn.mock.calls).toEqual([[expect.stringContaining('names typo')]])
})

test.each([
  [['missing'], 'is not a folder under packages/'],
  [['all'], 'would hold itself'],
  [['loop'], 'would hold itself'],
  [['plain', 'plain'], 'listed twice'],
  [['page'], 'has a browser half'],
  [['clash'], 'config key `tools`'],
])('refuses the members %j', async (members, message) => {
  using workspace = scratchWorkspace({
    ...spec('all', 'bundle', { members }),
    ...spec('loop', 'bundle', { members: ['all'] }),
    ...spec('plain', 'function'),
    ...spec('page', 'plugin', { browser: true }),
    ...spec('clash', 'function', { config: { tools: { type: 'string' } } }),
  })
  await expect(planSync(workspace)).rejects.toThrow(message)
})
