import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as operations from '../../runtime/git/operations.ts'
import { runGitExample } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { packageFromText } from '../test/package-from-text.ts'
import { OPERATIONS } from './git/spec.ts'

const HEAD = 'formatVersion: 1\nkind: git\nname: git_x\ndescription: X.\n'

const WRITING_HANDLER = `import { type Git, refName } from '@dsh-kit/runtime/git'
import type { Args } from './types.ts'

export async function run({ name }: Args, git: Git): Promise<{ commits: number }> {
  const destructive = { rule: 'branch-delete', effect: 'delete a branch', instead: 'Keep it.' }
  await git.write(['branch', '-D', refName(name, 'name')], { destructive })
  return { commits: 0 }
}
`

test("a new git tool passes its tests untouched, and an author's write follows the policy", async () => {
  using workspace = scratchWorkspace()
  const flags = ['--kind', 'git', '--param', 'name:string', '--yes', '--no-install']
  expect(await workspace.kit('generate', 'tool', 'git-drop', ...flags)).toMatchObject({ exitCode: 0 })
  expect(await workspace.kit('test')).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('6 passed') })

  const file = (name) => join(workspace.root, 'packages/git-drop', name)
  const call = async (version, config) => {
    expect(await workspace.kit('build')).toMatchObject({ exitCode: 0 })
    const example = { commits: [{ message: 'First' }], setup: [['branch', 'old']], arguments: { name: 'old' }, config }
    return runGitExample(await import(`${file('lib/index.js')}?${version}`), 'git_drop', example)
  }
  writeFileSync(file('src/handler.ts'), WRITING_HANDLER)
  expect((await call('reads', {})).code).toBe('WRITE_IN_READ_TOOL')
  writeFileSync(file('tool.yml'), readFileSync(file('tool.yml'), 'utf8').replace('Safe: true', 'Safe: false'))
  await workspace.kit('generate', 'sync')
  expect((await call('writes', {})).code).toBe('DESTRUCTIVE_DENIED')
  expect((await call('writes', { rules: { 'branch-delete': 'allow' } })).value).toEqual({
    repoDir: '/repo',
    commits: 0,
  })
})

test("a spec can name each of the runtime's operations", () => {
  expect(OPERATIONS.toSorted()).toEqual(Object.keys(operations).toSorted())
})

test.each([
  ['operation: rebase', 'operation must be one of: status'],
  ['output: { type: string }', 'output.type must be object'],
  ['parameters: { repoDir: { type: string } }', 'parameters.repoDir is added to this git tool'],
  ['config: { gitPath: { type: integer } }', 'config.gitPath is added to this git tool'],
  ['examples: [{ arguments: { typo: 1 } }]', 'does not fit `parameters`'],
])('refuses %s', async (line, message) => {
  await expect(packageFromText(HEAD + line)).rejects.toThrow(message)
})
