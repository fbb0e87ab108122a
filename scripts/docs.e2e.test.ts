import { existsSync, globSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { KIT_ROOT } from '../generators/files.ts'
import { run } from '../generators/programs.ts'
import { parseSpec } from '../generators/spec/parse.ts'
import { editJson } from '../generators/test/folders.ts'
import { writeFiles } from '../runtime/testing/index.ts'
import { scratchWorkspace } from './scratch-workspace.ts'
import { blocksOf, commandsIn, followPage, textOf } from './test-setup/doc-pages.ts'

const pages = globSync(['README*.md', 'docs/*.md'], { cwd: KIT_ROOT })

/** init.e2e.test.ts follows the tutorial, in a real workspace. */
const hasCommands = (page) => !page.includes('tutorial') && blocksOf(page).flatMap(commandsIn).length > 0

/** What a page takes for granted. */
const STORED_TOOL = { name: 'tag_word', description: 'Tags a word.', code: 'return `<${args.word}>`' }
const EARLIER_STEPS = {
  'docs/bundles.md': ['pnpm generate tool first-tool', 'pnpm generate tool kubectl-gate --kind gate'],
}

test.each(pages.filter(hasCommands))('the commands in %s work', async (page) => {
  using workspace = scratchWorkspace({
    'README.md': textOf('README.md'),
    'home/custom-tools/global/tag_word.json': JSON.stringify(STORED_TOOL),
  })
  const { root } = workspace
  editJson(root, 'package.json', {
    scripts: Object.fromEntries(['generate', 'try', 'test', 'build'].map((name) => [name, `dsh-kit ${name}`])),
  })
  writeFiles(root, { 'pnpm-workspace.yaml': 'packages: [packages/*]\nverifyDepsBeforeRun: false' })
  const type = (command) => {
    const isShipped = existsSync(join(KIT_ROOT, 'packages', /^pnpm try (\S+)/.exec(command)?.[1] ?? 'none'))
    // The scratch workspace borrows the checkout's dependencies.
    const script = command.replace(/^pnpm generate (tool|eject|openapi)/, '$& --no-install')
    return run('sh', ['-c', script], isShipped ? KIT_ROOT : root, { env: { DSH_HOME: join(root, 'home') } })
  }
  for (const command of EARLIER_STEPS[page] ?? []) await type(command)
  await followPage(page, root, type)
  expect(await workspace.kit('build')).toMatchObject({ exitCode: 0 })
})

test('the Chinese tutorial has the code and the commands of the English one', () => {
  expect(blocksOf('docs/tutorial.zh-CN.md')).toEqual(blocksOf('docs/tutorial.md'))
})

test('every spec in the docs is valid', async () => {
  const specs = pages.flatMap((page) =>
    blocksOf(page)
      .filter(({ text }) => text.startsWith('formatVersion'))
      .map(({ text }) => parseSpec(page, text)),
  )
  expect((await Promise.all(specs)).length).toBeGreaterThan(4)
})

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (page) =>
    textOf(page)
      .match(/^#+ .*/gm)
      .map((heading) =>
        heading
          .replace(/^#+ /, '')
          .toLowerCase()
          .replace(/[^\p{L}\d _-]/gu, '')
          .replaceAll(' ', '-'),
      )
  const broken = pages.flatMap((page) =>
    [
      ...textOf(page)
        .replace(/^```.*?^```$|`[^`\n]*`/gms, '')
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page
      return existsSync(join(KIT_ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : [`${page}: ${link}`]
    }),
  )
  expect(broken).toEqual([])
})

test('the install guide gives the overrides that the tested host runs on', () => {
  const { text } = blocksOf('docs/installing.md').find((block) => block.text.includes('overrides:'))
  expect(textOf('pnpm-workspace.yaml').split('\n')).toEqual(expect.arrayContaining(text.split('\n')))
})
