import { expect, test } from 'vitest'
import { kitManifest } from '../generators/files.ts'
import { snapshot } from '../generators/test/folders.ts'
import { scratchWorkspace } from './scratch-workspace.ts'

test.each([
  [['--version'], `dsh-kit/${kitManifest().version} `],
  [[], 'call a package in the real dsh'],
  [['build', '--help'], 'Usage: pnpm build'],
  [['build', '--', '--help'], 'Usage: pnpm build'],
])('dsh-kit %j answers', async (args, text) => {
  using workspace = scratchWorkspace()
  expect(await workspace.kit(...args)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining(text) })
})

test.each([
  [['biuld'], 'There is no command "biuld". Use one of: init'],
  [['constructor'], 'There is no command'],
  [['--colour'], 'There is no command'],
  [['try', 'say', '--config', 'false'], '--config must be a JSON object'],
  [['release', '--no-publish', '--git'], '--git would do nothing'],
  [['generate', 'eject', '--dsh-home', ''], '--dsh-home is empty'],
  [['build', '--version'], "Unknown option '--version'"],
])('dsh-kit %j is refused', async (args, text) => {
  using workspace = scratchWorkspace()
  expect(await workspace.kit(...args)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(text) })
})

test('a value that looks like a number stays as typed', async () => {
  using workspace = scratchWorkspace()
  await workspace.kit('generate', 'tool', '--no-install', 'agent', '--description', '007')
  expect(snapshot(workspace.root)['packages/agent/tool.yml']).toContain('description: "007"')
})
