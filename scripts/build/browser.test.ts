import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { writeFiles } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../scratch-workspace.ts'

test("a new plugin's browser half type-checks, loads under its package's name and adds its section", async () => {
  using workspace = scratchWorkspace()
  const dir = join(workspace.root, 'packages/panel')
  await workspace.kit('generate', 'tool', 'panel', '--kind', 'plugin', '--browser', '--no-install')
  expect(await workspace.kit('typecheck')).toMatchObject({ exitCode: 0, stdout: '' })
  writeFiles(dir, {
    'client/assets/big.ts': "import './big.css'",
    'client/assets/big.css': '.big { background: url(./dot.svg) }',
    'client/assets/dot.svg': '<svg/>',
  })
  expect(await workspace.kit('build')).toMatchObject({ exitCode: 0, stderr: '' })

  const modules = []
  const window = { __ModuleLoader__: { load: (module) => modules.push(module) } }
  runInNewContext(readFileSync(join(dir, 'lib/client.js'), 'utf8'), { window })
  expect(modules).toMatchObject([{ id: '@scratch/panel' }])
  const sections = []
  const register = ({ name }, component) => sections.push([name, component()])
  modules[0].factory().apply({ slots: { inject: (_slot, add) => add(), register } })
  expect(sections).toEqual([['settings.section', 'Loaded.']])

  const [asset] = globSync(join(dir, 'lib/assets/*/big.js'))
  expect(readFileSync(asset, 'utf8')).toContain(`data:image/svg+xml;base64,${btoa('<svg/>')}`)
})
