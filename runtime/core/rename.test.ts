import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../harness/folder.ts'
import { renamePatiently, renamePatientlySync } from './rename.ts'

test.each([renamePatiently, renamePatientlySync])('%o replaces a file that is open for a moment', async (rename) => {
  using folder = tempFolder({ draft: 'new', target: 'old' })
  const target = join(folder.path, 'target')
  const holdOpen = `const fs = require('fs'), file = fs.openSync(process.argv[1])
    console.log('open'); setTimeout(() => fs.closeSync(file), 300)`
  const reader = spawn(process.execPath, ['-e', holdOpen, target])
  const ended = once(reader, 'exit')
  await once(reader.stdout, 'data')
  await rename(join(folder.path, 'draft'), target)
  expect(readFileSync(target, 'utf8')).toBe('new')
  await ended
})
