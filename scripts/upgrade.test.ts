// What the model reads when a plugin's files are replaced between dsh's boot and the first call.
import { cpSync, globSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { KIT_ROOT } from '../generators/files.ts'
import { Pipeline, shellTool, tempFolder } from '../runtime/testing/index.ts'

const NEW_TOOL = { name: 'one', description: 'One.', parameters: { type: 'object' }, code: 'return 1' }

test.each([
  ['git', 'git_status', {}],
  ['git', 'bash', { command: 'git status' }],
  ['json', 'json', { input: '[1]', query: '[0]' }],
  ['custom-tool', 'one', {}],
])('after an upgrade of %s, %s asks for a restart', async (folder, tool, args) => {
  // Node itself must import it, and find the host's packages from there.
  const installed = tempFolder({ 'package.json': '{"type":"module"}' }, join(KIT_ROOT, 'node_modules'))
  onTestFinished(() => installed[Symbol.dispose]())
  const lib = join(installed.path, 'lib')
  cpSync(join(KIT_ROOT, 'packages', folder, 'lib'), lib, { recursive: true, filter: (path) => !/assets/.test(path) })
  using home = tempFolder({ 'custom-tools/global/one.json': JSON.stringify(NEW_TOOL) })
  await using pipeline = await Pipeline.start({ workspace: home.path })
  await pipeline.load(shellTool('bash'))
  await pipeline.load(await import(join(lib, 'index.js')), folder === 'custom-tool' ? { dshHome: home.path } : {})

  for (const file of globSync('*-*.js', { cwd: lib })) renameSync(join(lib, file), join(lib, `new-${file}`))
  expect((await pipeline.call(tool, args)).error).toMatch(/was upgraded.*Ask the user to restart dsh\.$/)
})
