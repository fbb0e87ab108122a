import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { readJson } from '../files.ts'
import { editJson } from '../test/folders.ts'
import { applyPlan } from './apply.ts'
import { webUrlOf } from './repository.ts'
import { planSync } from './sync-plan.ts'

const FILES = { 'packages/a/tool.yml': 'formatVersion: 1\nkind: function\nname: a\ndescription: A.\n' }
const manifestIn = ({ root }) => readJson(join(root, 'packages/a/package.json'))

test.each([
  ['git@github.com:acme/tools.git', 'https://github.com/acme/tools'],
  ['git+ssh://git@github.com:acme/tools.git', 'https://github.com/acme/tools'],
  ['ssh://git@ssh.github.com:443/acme/tools.git', 'https://github.com/acme/tools'],
  ['git@gitee.com:123/tools.git', 'https://gitee.com/123/tools'],
  ['https://ann:p@ss@gitlab.com/a/b/tools.git/?private_token=x#y', 'https://gitlab.com/a/b/tools'],
  ['https://token@git.example.com:8443/tools', 'https://git.example.com:8443/tools'],
  ['acme/tools', 'https://github.com/acme/tools'],
  ['gitlab:acme/tools', 'https://gitlab.com/acme/tools'],
  ...[
    '/srv/tools.git',
    '../tools',
    'my.dir/a/tools',
    'C:\\src\\tools',
    'file:///srv/tools',
    'work:acme/tools',
    'git@github.com-work:a/b',
    'http://127.0.0.1:3000/a/b',
    '',
  ].map((address) => [address, undefined]),
])('the address %j is published as %s', (address, expected) => {
  expect(webUrlOf(address)).toBe(expected)
})

test('the remote fills in a missing repository once, and no clone or fork is out of step', async () => {
  using workspace = scratchWorkspace(FILES)
  const git = (...args) => execFileSync('git', args, { cwd: workspace.root, stdio: 'pipe' })
  await workspace.kit('generate', 'sync')
  git('init')
  git('remote', 'add', 'origin', 'https://ann:hunter2@github.com/acme/tools.git')
  expect((await workspace.kit('generate', 'sync', '--check')).exitCode).toBe(0)

  await workspace.kit('generate', 'sync')
  expect(manifestIn(workspace)).toMatchObject({
    repository: { type: 'git', url: 'git+https://github.com/acme/tools.git', directory: 'packages/a' },
    homepage: 'https://github.com/acme/tools/tree/HEAD/packages/a#readme',
    bugs: { url: 'https://github.com/acme/tools/issues' },
  })
  git('remote', 'set-url', 'origin', 'git@github.com:fork/tools.git')
  expect((await workspace.kit('generate', 'sync')).stdout).toContain('in step')
  expect((await workspace.kit('generate', 'sync', '--check')).exitCode).toBe(0)
})

test('a package follows the root, but for the keys that its author has set', async () => {
  using workspace = scratchWorkspace(FILES)
  const sync = async () => applyPlan(workspace.root, await planSync(workspace))
  editJson(workspace.root, 'package.json', { author: 'Ann', repository: 'acme/tools' })
  await sync()
  editJson(workspace.root, 'packages/a/package.json', { homepage: 'https://example.com/a' })
  const repository = { url: 'https://gitlab.com/acme/all.git', directory: 'dsh' }
  editJson(workspace.root, 'package.json', { author: { name: 'Bo' }, repository, homepage: 'https://example.com' })
  await sync()
  expect(manifestIn(workspace)).toMatchObject({
    author: { name: 'Bo' },
    repository: { url: 'git+https://gitlab.com/acme/all.git', directory: 'dsh/packages/a' },
    homepage: 'https://example.com/a',
    bugs: { url: 'https://gitlab.com/acme/all/issues' },
  })
  expect((await planSync(workspace)).changes).toEqual([])
})
