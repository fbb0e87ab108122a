import { chmodSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { tempFolder } from '../harness/folder.ts'
import { IS_WINDOWS } from '../harness/platform.ts'
import { queryJsonText } from '../json/index.ts'
import { INLINE_SIZE } from '../json/run.ts'
import { valueOf } from '../sandbox/test/run-body.ts'
import { runProcess } from './process.ts'
import { shellWord } from './shell-word.ts'

describe.skipIf(IS_WINDOWS)('in the desktop app (not on Windows: the stand-in is an sh script)', () => {
  const node = process.execPath
  let folder
  const starts = () => readFileSync(join(folder.path, 'starts'), 'utf8')

  beforeAll(() => {
    // Like Electron, it is Node only when the variable says so.
    const electron = `#!/bin/sh
      [ "$ELECTRON_RUN_AS_NODE" = 1 ] || exit 9
      echo "$@" >> "\${0%/*}/starts"
      exec ${shellWord(node)} "$@"`
    folder = tempFolder({ electron })
    process.execPath = join(folder.path, 'electron')
    chmodSync(process.execPath, 0o755)
    process.versions.electron = '40.0.0'
    vi.stubEnv('ELECTRON_RUN_AS_NODE', undefined)
  })

  afterAll(() => {
    process.execPath = node
    delete process.versions.electron
    vi.unstubAllEnvs()
    folder[Symbol.dispose]()
  })

  test('a custom tool runs', async () => {
    expect(await valueOf('return 6 * 7')).toBe(42)
    expect(starts()).toContain('sandbox-child')
  })

  test('a large document is queried', async () => {
    const text = JSON.stringify({ padding: 'x'.repeat(INLINE_SIZE), answer: 'found' })
    expect(JSON.stringify(await queryJsonText(text, { query: 'answer' }))).toContain('found')
    expect(starts()).toContain('json-engine')
  })

  test('a launcher written for Node runs, and other programs do not get the variable', async () => {
    const variableIn = async (program) => {
      const argv = [program, '-p', 'process.env.ELECTRON_RUN_AS_NODE']
      return (await runProcess({ argv, cwd: folder.path, env: {}, signal: new AbortController().signal })).stdout
    }
    expect([await variableIn(process.execPath), await variableIn(node)]).toEqual(['1\n', 'undefined\n'])
  })
})
