import { readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect } from 'vitest'
import { KIT_ROOT } from '../../generators/files.ts'
import { readPackage } from '../../generators/package.ts'
import { applyPlan, settleWorkspace } from '../../generators/plan/apply.ts'
import { planNewPackage } from '../../generators/plan/package-plan.ts'
import { editJson, snapshot } from '../../generators/test/folders.ts'
import { killedAtEachStep } from '../../generators/test/killed.ts'
import { findWorkspace, packageFolders } from '../../generators/workspace.ts'
import { writeFiles } from '../../runtime/testing/index.ts'
import { cacheDir, inlinedFiles } from '../build/cache.ts'
import { scratchWorkspace } from '../scratch-workspace.ts'
import { planVersions } from './versions.ts'

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  workspace: async ({}, use) => {
    using workspace = scratchWorkspace({
      'pnpm-workspace.yaml': 'packages: [., packages/*]',
      '.changeset/config.json': readFileSync(join(KIT_ROOT, '.changeset/config.json')),
    })
    editJson(workspace.root, 'package.json', { name: 'scratch' })
    await add(workspace, 'one', { kind: 'function' })
    await add(workspace, 'two', { kind: 'function', package: 'dsh-two' })
    await use(workspace)
  },
})
const add = async (workspace, folder, keys) =>
  applyPlan(
    workspace.root,
    await planNewPackage(workspace, { folder, spec: { name: folder, description: 'A package.', ...keys } }),
  )
const changeset = (name, type, summary) => `---\n"${name}": ${type}\n---\n\n${summary}\n`

async function version(root) {
  const workspace = findWorkspace(root)
  const packages = await Promise.all(packageFolders(workspace).map((folder) => readPackage(workspace, folder)))
  const plan = await planVersions(workspace, packages)
  await plan.apply()
  return plan.versions.filter(({ from, to }) => from !== to).map(({ pkg, to }) => `${pkg.name}@${to}`)
}

test('a release that is killed at any step and run again bumps once', async ({ workspace }) => {
  const withoutDigests = (root) =>
    Object.entries(snapshot(root)).filter(([path]) => !/\/lib\/|released.json/.test(path))
  let steps = 0
  for await (const root of killedAtEachStep(workspace.root, ['release', '--no-publish'])) {
    // The copy stands for a built workspace.
    for (const folder of ['packages/one', 'packages/two']) {
      const inlined = inlinedFiles(join(workspace.root, folder)).join('\n')
      writeFiles(cacheDir(join(root, folder)), { inlined: inlined.replaceAll(workspace.root, root) })
    }
    settleWorkspace(root, [])
    await version(root)
    expect(withoutDigests(root)).toEqual(withoutDigests(workspace.root))
    steps++
  }
  expect(steps).toBeGreaterThan(8)
  expect(snapshot(workspace.root)['packages/two/package.json']).toContain('"version": "0.1.0"')
})

test("a private member's changeset releases its bundle, through a private bundle too", async ({ workspace }) => {
  await add(workspace, 'inner', { kind: 'bundle', members: ['two'] })
  await add(workspace, 'all', { kind: 'bundle', members: ['inner'] })
  for (const folder of ['two', 'inner']) editJson(workspace.root, `packages/${folder}/package.json`, { private: true })
  await version(workspace.root)
  writeFiles(workspace.root, { '.changeset/fix.md': changeset('dsh-two', 'patch', 'Mend it.') })
  expect(await version(workspace.root)).toEqual(['@scratch/all@0.1.1'])
  expect(snapshot(workspace.root)['packages/all/CHANGELOG.md']).toContain('Mend it.')
  expect(await version(workspace.root)).toEqual([])
})

test('one message names every package that was deleted or renamed by hand, and its remedy works', async ({
  workspace,
}) => {
  const at = (folder) => join(workspace.root, 'packages', folder)
  writeFiles(workspace.root, { '.changeset/fix.md': changeset('dsh-two', 'patch', 'Mend it.') })
  renameSync(at('one'), at('uno'))
  rmSync(at('two'), { recursive: true })
  expect((await workspace.kit('release')).stderr).toContain(
    '  @scratch/one, in .changeset/add-one.md\n  dsh-two, in .changeset/add-two.md, .changeset/fix.md\n',
  )
  await workspace.kit('generate', 'rename', '@scratch/one', 'uno', '--no-install')
  await workspace.kit('generate', 'remove', 'dsh-two', '--no-install')
  expect(await version(workspace.root)).toEqual(['@scratch/uno@0.1.0'])
})

test('the kit is versioned only by a changeset, and its unreleased notes join the entry', async ({ workspace }) => {
  const { root } = workspace
  editJson(root, 'package.json', { name: 'dsh-kit', version: '0.1.0', private: false })
  expect(await version(root)).toEqual(['@scratch/one@0.1.0', 'dsh-two@0.1.0'])
  writeFiles(root, {
    'CHANGELOG.md': '# dsh-kit\n\nAbout.\n\n## Unreleased\n\n- Do this.\n',
    '.changeset/kit.md': changeset('dsh-kit', 'minor', 'More.'),
  })
  expect(await version(root)).toEqual(['dsh-kit@0.2.0'])
  expect(snapshot(root)['CHANGELOG.md']).toMatch(
    /^# dsh-kit\n\nAbout.\n\n## 0.2.0\n.*More.\n\n### Upgrading\n\n- Do this.\n$/s,
  )
})
