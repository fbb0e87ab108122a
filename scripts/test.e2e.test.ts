import { afterAll, beforeAll, expect, test } from 'vitest'
import { writeFiles } from '../runtime/harness/folder.ts'
import { scratchWorkspace } from './scratch-workspace.ts'

const workspace = scratchWorkspace()
const hostsIn = ({ stdout }) => [...new Set(stdout.match(/(?<=\|)0\.[^|]+(?=\|)/g))].toSorted()
const runTests = (...args) => workspace.kit('test', '--reporter=verbose', '--no-color', ...args)

beforeAll(() => workspace.kit('generate', 'tool', 'say', '--no-install'))
afterAll(() => workspace[Symbol.dispose]())

test('tests run on every host, or on those that --host names', async () => {
  expect(hostsIn(await runTests())).toEqual(['0.1.0-rc.8', '0.1.5', '0.2.0'])
  expect(hostsIn(await runTests('--host', '0.2.0', 'examples'))).toEqual(['0.2.0'])
  expect(await runTests('--host=0.2')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('0.1.5, 0.2.0') })
})

test("a workspace's own vitest config holds on every host, and a failure on a later one fails the run", async () => {
  writeFiles(workspace.root, {
    'vitest.config.ts': "export default { test: { env: { MINE: 'yes' } } }",
    'packages/say/test/mine.test.ts': `import { expect, inject, test } from 'vitest'
      test('mine', () => expect([process.env.MINE, inject('host') === '0.2.0']).toEqual(['yes', false]))`,
  })
  const { exitCode, stderr } = await runTests('mine')
  expect([exitCode, hostsIn({ stdout: stderr })]).toEqual([1, ['0.2.0']])
})
