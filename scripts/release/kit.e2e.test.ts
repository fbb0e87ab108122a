import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { KIT_ROOT } from '../../generators/files.ts'
import { run } from '../../generators/programs.ts'
import { tempFolder, writeFiles } from '../../runtime/testing/index.ts'
import { KIT_BIN } from '../scratch-workspace.ts'
import { copyCheckout } from '../test-setup/kit-install.ts'
import { startRegistry } from '../test-setup/registry.ts'

test('a changeset for dsh-kit releases the kit itself, once', async () => {
  using folder = tempFolder()
  const root = join(folder.path, 'checkout')
  await copyCheckout(root)
  symlinkSync(join(KIT_ROOT, 'node_modules'), join(root, 'node_modules'), 'junction')
  await run('git', ['rm', '--quiet', '.changeset/*.md'], root)
  writeFiles(root, { '.changeset/kit.md': '---\n"dsh-kit": major\n---\n\nMore.\n' })

  await using registry = await startRegistry()
  const release = () => run(process.execPath, [KIT_BIN, 'release'], root, { env: registry.env })
  const [, version] = /released {2}dsh-kit@(\S+)/.exec(await release())
  expect(await registry.versionsOf('dsh-kit')).toEqual([version])
  expect(await release()).toBe('Nothing to release.\n')
})
