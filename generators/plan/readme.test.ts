import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { applyPlan } from './apply.ts'
import { planSync } from './sync-plan.ts'

const head = (kind, name) => `formatVersion: 1\nkind: ${kind}\nname: ${name}\ndescription: Does.\n`

async function synced(files) {
  const workspace = scratchWorkspace(files)
  const sync = async () => applyPlan(workspace.root, await planSync(workspace))
  const read = (path) => readFileSync(join(workspace.root, path), 'utf8')
  const edit = (path, change) => writeFileSync(join(workspace.root, path), change(read(path)))
  await sync()
  return { ...workspace, sync, read, edit }
}

test("an author's added paragraphs are no drift, and outlast a change of the spec", async () => {
  using workspace = await synced({ 'packages/a/tool.yml': head('function', 'a') })
  const own = 'Mine.\n\n```sh\none\n\n\ntwo\n```'
  workspace.edit('packages/a/README.md', (text) =>
    `${text.replace('## Install', `${own}\n\n## Install`)}Last.\n`.replaceAll('\n', '\r\n'),
  )
  expect(await planSync(workspace)).toEqual({ changes: [], keptEdits: [] })

  workspace.edit(
    'packages/a/tool.yml',
    (text) => `${text.replace('Does.', 'Does more.')}config: { b: { type: string } }\n`,
  )
  await workspace.sync()
  expect(workspace.read('packages/a/README.md')).toContain(`Does more.\n\`\`\`\n\n${own}\n\n## Install`)
  expect(workspace.read('packages/a/README.md')).toMatch(/`b`.*\n\nLast\.\n$/)
  expect(await planSync(workspace)).toEqual({ changes: [], keptEdits: [] })
})

test('a README has the prose, the credentials and the Chinese link, and a bundle names no private member', async () => {
  using workspace = await synced({
    '.changeset/one.md': '---\n"@scratch/a": minor\n---\n\nFirst.\n',
    'packages/a/package.json': '{ "name": "@scratch/a", "private": true }',
    'packages/a/tool.yml': `${head('http', 'a')}package: dsh-a\nusage: usage.md\nrequest: { url: 'https://example.com' }\ncredential: { name: A_KEY }\n`,
    'packages/a/usage.md': '\uFEFF## Why\r\n\r\nBecause {{x}}.\r\n',
    'packages/a/README.zh-CN.md': '中文',
    'packages/all/tool.yml': `${head('bundle', 'all')}members: [a]\n`,
  })
  expect(workspace.read('packages/a/README.md')).toMatch(
    /\(README\.zh-CN\.md\).*add dsh-a\n.*`A_KEY`.*## Why\n\nBecause \{\{x}}\./s,
  )
  expect(JSON.parse(workspace.read('packages/a/package.json')).files).toEqual(
    expect.arrayContaining(['CHANGELOG.md', 'README.zh-CN.md']),
  )
  expect(workspace.read('packages/all/README.md')).toContain('`A_KEY`')
  expect(workspace.read('packages/all/README.md')).not.toContain('dsh-a')
  expect(workspace.read('.changeset/one.md')).toContain('dsh-a: minor')
})
