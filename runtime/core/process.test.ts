import { chmodSync, existsSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { tempFolder } from '../harness/folder.ts'
import { isRunning } from '../harness/is-running.ts'
import { IS_WINDOWS } from '../harness/platform.ts'
import { runProcess } from './process.ts'
import { findProgram, startableArgv } from './program.ts'

const SCRIPT = IS_WINDOWS ? '.cmd' : ''
const node = (source, ...args) => [process.execPath, '-e', source, ...args]
const run = (argv, more = {}) =>
  runProcess({ argv, cwd: process.cwd(), env: process.env, signal: new AbortController().signal, ...more })

/** The environment with only these folders on PATH. */
function withPath(...folders) {
  const others = Object.entries(process.env).filter(([name]) => name.toUpperCase() !== 'PATH')
  return { ...Object.fromEntries(others), PATH: folders.join(delimiter) }
}

/** A folder of scripts, each printing its own path in it. */
function programs(...names) {
  const text = (name) => (IS_WINDOWS ? `@echo ${name}\r\n` : `#!/bin/sh\necho ${name}\n`)
  const folder = tempFolder(Object.fromEntries(names.map((name) => [name + SCRIPT, text(name)])))
  for (const name of names) chmodSync(join(folder.path, name + SCRIPT), 0o755)
  return folder
}

describe('finding a program', () => {
  test('a bare name is taken from PATH, never from the working folder', async () => {
    using folder = programs('tool', 'bin/tool')
    const env = withPath('.', '', join(folder.path, 'bin'))
    expect((await run(['tool'], { cwd: folder.path, env })).stdout.trim()).toBe('bin/tool')
    await expect(run(['tool'], { cwd: folder.path, env: withPath('.', '', 'bin') })).rejects.toMatchObject({
      code: 'PROGRAM_NOT_FOUND',
    })
  })

  test('a path is taken from the working folder', async () => {
    using folder = programs('tool', 'bin/tool')
    expect((await run(['./tool'], { cwd: folder.path })).stdout.trim()).toBe('tool')
  })

  test('a folder or a file that may not be run is passed over', () => {
    using others = tempFolder({ 'a/tool/file': '', 'b/tool': '' })
    using folder = programs('tool')
    const env = withPath(join(others.path, 'a'), join(others.path, 'b'), folder.path)
    expect(dirname(findProgram('tool', others.path, env))).toBe(folder.path)
  })

  test('with no folder to start from, a relative path stays as it is', () => {
    expect(startableArgv(['./tool', 'a'])).toEqual(['./tool', 'a'])
  })
})

test('arguments that no command line can hold are refused with the remedy', async () => {
  await expect(run(node('', 'x'.repeat(3_000_000)))).rejects.toThrow(/too long for a command line.*shorter/)
})

test('a cancel ends the whole tree, whatever PATH holds', async () => {
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('PATH', '')
  // On Windows, Node itself ends a child that is not detached.
  const parent = `const { pid } = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { detached: ${IS_WINDOWS} })
    process.stdout.write(String(pid))`
  const cancel = new AbortController()
  let grandchild
  const onStdout = (chunk) => {
    grandchild = Number(chunk)
    cancel.abort(new Error('cancelled'))
  }
  await expect(run(node(parent), { signal: cancel.signal, onStdout })).rejects.toThrow('cancelled')
  expect(grandchild).toBeGreaterThan(0)
  await expect.poll(() => isRunning(grandchild), { timeout: 10_000 }).toBe(false)
})

describe.runIf(IS_WINDOWS)('a batch file (only on Windows)', () => {
  /** Like the shims that npm writes. */
  const shim = () =>
    tempFolder({
      'my bin/tool.cmd': '@node "%~dp0tool.js" %*\r\n',
      'my bin/tool.js': `const input = require('fs').readFileSync(0, 'utf8')
        console.log(JSON.stringify([input, ...process.argv.slice(2)])); process.exitCode = 3`,
    })
  const optionsIn = ({ path }) => ({
    cwd: path,
    env: withPath(join(path, 'my bin'), dirname(process.execPath)),
    stdin: 'input',
  })

  test.each([
    ['words', ['a b', '', '中文', 'C:\\my folder\\']],
    ['operators', ['a&echo>made', 'a|b', '(a)', '^', '<a', '!PATH!']],
    ['quotes', ['"', 'a" & echo>made & "b', '{"a": "b"}']],
    ['percent signs', ['%PATH%', '100%']],
  ])('gets %s as text, with its input, and keeps its exit code', async (_kind, args) => {
    using folder = shim()
    const { stdout, exitCode } = await run(['tool', ...args], optionsIn(folder))
    expect([JSON.parse(stdout), exitCode]).toEqual([['input', ...args], 3])
    expect(existsSync(join(folder.path, 'made'))).toBe(false)
  })

  test('starts through a launcher that quotes arguments again, as the sandbox does', async () => {
    using folder = shim()
    const { cwd, env } = optionsIn(folder)
    const launcher = `require('child_process').spawnSync(process.argv[1], process.argv.slice(2), { stdio: 'inherit' })`
    const { stdout } = await run(node(launcher, ...startableArgv(['tool', 'a & b'], cwd, env)), optionsIn(folder))
    expect(JSON.parse(stdout)).toEqual(['input', 'a & b'])
  })

  test('is not run with a line break in an argument', async () => {
    using folder = shim()
    await expect(run(['tool', 'a\nb'], optionsIn(folder))).rejects.toThrow('Keep each argument on one line.')
  })
})
