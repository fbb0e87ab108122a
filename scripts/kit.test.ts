import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { x } from 'tinyexec'
import { expect, test } from 'vitest'
import { KIT_ROOT } from '../generators/files.ts'
import { tempFolder, writeFiles } from '../runtime/testing/index.ts'

/** Stands where set-up puts pnpm, so that nothing is downloaded. It prints its arguments. */
const PNPM = `const args = process.argv.slice(4)
if (args[0] === 'install') (await import('node:fs')).mkdirSync(process.argv[3] + '/node_modules', { recursive: true })
console.log(JSON.stringify(args))
if (args[0] === 'fail') process.exitCode = 7`

test('set-up installs when a manifest changed, and hands on arguments and the exit code as they are', async () => {
  using folder = tempFolder({
    'my tools/package.json': '{ "packageManager": "pnpm@11.0.0+sha512.abc" }',
    'my tools/scripts/kit.mjs': readFileSync(join(KIT_ROOT, 'scripts/kit.mjs')),
    'my tools/.toolchain/pnpm/node_modules/pnpm/package.json': '{ "version": "11.0.0" }',
    'my tools/.toolchain/pnpm/node_modules/pnpm/bin/pnpm.mjs': PNPM,
  })
  const kit = async (...args) => x(process.execPath, [join(folder.path, 'my tools/scripts/kit.mjs'), ...args])
  const args = ['try', '{"text":"a & b %PATH% $HOME"}', '']
  expect(await kit(...args)).toMatchObject({
    exitCode: 0,
    stdout: `${JSON.stringify(args)}\n`,
    stderr: expect.stringContaining('installing dependencies'),
  })
  expect(await kit('fail')).toMatchObject({ exitCode: 7, stderr: '' })
  writeFiles(folder.path, { 'my tools/packages/new/package.json': '{}' })
  expect((await kit('build')).stderr).toContain('installing dependencies')
  expect(await kit()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('usage') })
})
