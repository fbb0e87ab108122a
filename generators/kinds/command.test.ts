import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { OUTSIDE_TMP, tempFolder } from '../../runtime/testing/index.ts'
import { toolFromSpec } from '../test/tool-from-spec.ts'
import { splitRun } from './command/split.ts'

const TEXT = { type: 'string', required: true }

async function call(spec, args = {}, options = {}) {
  using folder = tempFolder({ 'a.txt': 'one\ntwo\n' })
  await using pipeline = await toolFromSpec({ kind: 'command', ...spec }, { workspace: folder.path, ...options })
  return await pipeline.call('probe', args)
}
/** Node, because Windows has none of the usual small programs. */
const node = (script, ...args) => ['node', '-e', script, ...args]
const printing = (text, stdout) =>
  call(
    { run: node('process.stdin.pipe(process.stdout)'), parameters: { text: TEXT }, stdin: '{text}', stdout },
    { text },
  )

test.each([
  ['wc -l -- {path}', ['wc', '-l', '--', '{path}']],
  [
    `awk '{print $1}' "a b" [-n {n}] {v?-v} [{x}] [a-z]`,
    ['awk', '{print $1}', 'a b', ['-n', '{n}'], '{v?-v}', ['{x}'], '[a-z]'],
  ],
  ['git log --format=%h -- *.md {}', ['git', 'log', '--format=%h', '--', '*.md', '{}']],
])('--run %s', (text, run) => {
  expect(splitRun(text)).toEqual(run)
})

test.each(['', 'a | b', 'a > b', 'a; b', 'a && b', 'a $HOME', 'a "$(b)"', 'X=1 a', 'a "open', 'a &'])(
  '--run %j needs a shell',
  (text) => {
    expect(() => splitRun(text)).toThrow('one program and its arguments')
  },
)

test.each([
  [{ run: 'wc -l' }, 'run must be a list'],
  [{ run: ['wc', '{paht}'] }, 'has {paht}, which is not declared'],
  [{ run: ['wc'], parameters: { a: TEXT } }, 'parameters.a is not used'],
  [{ run: ['{a}'], parameters: { a: TEXT } }, 'must be fixed'],
  [{ run: ['env', 'bash', '-lc', 'echo {a}'], parameters: { a: TEXT } }, 'would run as code'],
  [{ run: ['ls', '--{a}'], parameters: { a: TEXT } }, 'name an option'],
  [{ run: ['ls', '{a?-l}'], parameters: { a: TEXT } }, 'not a boolean'],
  [{ run: ['head', '-n', '{n}', 'a.txt'], parameters: { n: { type: 'integer' } } }, 'group them as [-n {n}]'],
  [{ run: ['ls'], stdout: { query: 'a[' } }, 'stdout.query is not valid'],
  [{ run: ['ls'], stdout: { format: 'text', query: 'a' } }, 'cannot trim text'],
])('the spec %j is refused', async (spec, message) => {
  await expect(call(spec)).rejects.toThrow(message)
})

test('it runs in the workspace, and a value cannot become an option', async () => {
  const spec = { run: ['git', 'hash-object', '{path}'], parameters: { path: TEXT } }
  expect(await call(spec, { path: 'a.txt' })).toMatchObject({
    text: '814f4a422927b82f5f8a43f8fab6d3839e3983f2',
    value: { exitCode: 0, text: '814f4a422927b82f5f8a43f8fab6d3839e3983f2\n' },
  })
  expect(await call(spec, { path: '--version' })).toMatchObject({ code: 'INVALID_ARGS' })
  expect((await call(spec, { path: 'a.txt; ls' })).error).toMatch(/^git failed with exit code 128:\n.*a.txt; ls/)
})

test('the spec says which exit codes are results', async () => {
  expect(await call({ run: node('process.exit(1)'), exitCodes: [0, 1] })).toMatchObject({
    text: '(no output)\n[exit code 1]',
  })
  expect(await call({ run: node('process.exit(1)') })).toMatchObject({ code: 'COMMAND_FAILED' })
})

test('output is read as lines or JSON, and trimmed by a query', async () => {
  expect((await printing('a\r\n\nb\n', { format: 'lines' })).value.data).toEqual(['a', '', 'b'])
  expect((await printing('a\nb\n', { format: 'lines', query: '[-1]' })).text).toBe('"b"')
  expect((await printing('[{"id":12345678901234567891,"x":1}]', { query: '[*].id' })).text).toBe(
    '[12345678901234567891]',
  )
  expect((await printing('[1,5]', { query: '[?@ > `2`]', syntax: 'jmespath' })).value.data).toEqual([5])
  expect((await printing('{"a":', { format: 'json' })).error).toContain('line 1')
})

test('long output is cut with a note, and JSON over the limit is an error', async () => {
  const lines = await printing('line\n'.repeat(100_000), { format: 'lines', maxTextLength: 12 })
  expect(lines).toMatchObject({
    text: expect.stringMatching(/^line\nline\n\[Cut here/),
    value: { data: ['line', 'line'], truncated: true },
  })
  expect((await printing('[1,2,3,4,5,6]', { format: 'json', maxTextLength: 5 })).text).toMatch(/^\[1,2.*\n\[Cut here/)
  expect(await printing('[1,2,3]', { format: 'json', maxBytes: 5 })).toMatchObject({ code: 'OUTPUT_TOO_LARGE' })
})

test('the deadline ends a program that never stops printing', async () => {
  expect((await call({ run: node('setInterval(() => console.log(1))'), timeoutMs: 200 })).error).toContain(
    'timed out after 200ms',
  )
})

test('secrets are not inherited', async () => {
  vi.stubEnv('PROBE_TOKEN', 'hidden')
  const { text } = await call(
    {
      run: node('console.log(Object.entries(process.env).join(`\\n`))'),
      parameters: { who: TEXT },
      env: { WHO: '{who}' },
    },
    { who: 'me' },
  )
  vi.unstubAllEnvs()
  expect(text).toContain('WHO,me')
  expect(text).not.toContain('hidden')
})

test('a missing program is named, inside the sandbox too', async () => {
  const outcome = await call({ run: ['no-such-program'] }, {}, { mode: 'workspace-write' })
  expect(outcome).toMatchObject({ code: 'PROGRAM_NOT_FOUND', error: expect.stringContaining('no-such-program') })
})

test.each([
  [{ mode: 'read-only' }, false, false],
  [{ mode: 'workspace-write' }, false, true],
  [{ approve: () => 'rejected' }, true, false],
  [{ approve: () => 'allowed-once' }, true, true],
])('the permission mode and approval decide whether it writes: %#', async (options, needsApproval, writes) => {
  using folder = tempFolder({}, OUTSIDE_TMP)
  await call({ run: node('fs.writeFileSync("made", "")'), needsApproval }, {}, { ...options, workspace: folder.path })
  expect(existsSync(join(folder.path, 'made'))).toBe(writes)
})
