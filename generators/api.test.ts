import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'tsdown'
import { expect, test } from 'vitest'
import * as shipped from '../index.js'
import * as host from '../runtime/host/index.ts'
import * as testing from '../runtime/testing/index.ts'
import { KIT_ROOT } from './files.ts'
import * as source from './index.ts'

const namesOf = (module) => Object.keys(module).toSorted()

test('index.js passes on every export', () => {
  expect(namesOf(shipped)).toEqual(namesOf(source))
})

// Refresh with: pnpm test generators/api --update
test('the record of the public API is current', async () => {
  using folder = testing.tempFolder()
  await build({
    config: false,
    cwd: KIT_ROOT,
    entry: 'generators/index.ts',
    outDir: folder.path,
    fixedExtension: false,
    dts: { emitDtsOnly: true },
    logLevel: 'silent',
  })
  const declarations = readFileSync(join(folder.path, 'index.d.ts'), 'utf8').replace(
    /^\s*(\/\*\*.*?\*\/|\/\/#[^\n]*)\n/gms,
    '',
  )
  const record = [
    `== dsh-kit\n${declarations.trim()}`,
    `== @dsh-kit/runtime/host\n${namesOf(host).join('\n')}`,
    `== @dsh-kit/runtime/testing\n${namesOf(testing).join('\n')}`,
  ]
  await expect(`${record.join('\n\n')}\n`).toMatchFileSnapshot('api.txt')
})
