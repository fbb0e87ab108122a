import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { connect } from '../../runtime/harness/web-api.ts'
import { writeFiles } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../scratch-workspace.ts'
import { startDev } from '../test-setup/dev-process.ts'

const HANDLER = 'packages/say/src/handler.ts'
const SPEC = 'packages/say/tool.yml'
const handler = (...lines) => `import type { Args, Result } from './types.ts'

export function run(args: Args): Result {
  ${lines.join('\n  ')}
}
`
const THROWING = handler("console.log('got', args.text)", "if (args.text) throw new Error('no good')", 'return 1')
const workspace = scratchWorkspace()
let spec

beforeAll(async () => {
  await workspace.kit('generate', 'tool', 'say', '--param', 'text:string', '--no-install')
  spec = readFileSync(join(workspace.root, SPEC), 'utf8').replace(/^examples:.*/ms, '')
})
afterAll(() => workspace[Symbol.dispose]())

test('dev answers after each save, and outlives every kind of broken one', async () => {
  await using dev = startDev(workspace.root, 'say', '{"text":"hi"}')
  await dev.until('{"text":"hi"}')
  const saves = [
    [HANDLER, handler('return `first ${args.text}`'), 'first hi'],
    [HANDLER, handler('return ('), 'did not build'],
    [HANDLER, handler('return args.txet'), "Property 'txet' does not exist"],
    [HANDLER, `${handler('return args')}JSON.parse('{oops')`, 'src/handler.ts:6:'],
    [HANDLER, handler('process.exit(3)'), 'dsh stopped'],
    [HANDLER, handler("console.log('looping')", 'for (;;);'), 'looping'],
    [HANDLER, handler('return args'), '{"text":"hi"}'],
    [SPEC, `${spec}nonsense: 1\n`, 'nonsense'],
    [SPEC, spec.replace('parameters:\n', 'parameters:\n  times: { type: integer, default: 7 }\n'), '"times":7'],
  ]
  for (const [path, content, expected] of saves) {
    dev.save(path, content)
    expect(await dev.until(expected)).toContain(`Saved: ${path}\n`)
  }
  dev.save(HANDLER, THROWING)
  await dev.until('src/handler.ts:5:')
  expect(await dev.until('got hi')).not.toContain('lib')

  // A kind of the workspace's own is loaded anew, with its helpers.
  onTestFinished(() => rmSync(join(workspace.root, 'generators'), { recursive: true }))
  writeFiles(workspace.root, { 'generators/kinds/function/helper.ts': "throw new Error('first kind')" })
  dev.save('generators/kinds/function.ts', "import './function/helper.ts'")
  await dev.until('first kind')
  dev.save('generators/kinds/function/helper.ts', "throw new Error('second kind')")
  await dev.until('second kind')
})

test('dev --web reloads the plugin in the running dsh', async () => {
  writeFiles(workspace.root, { [HANDLER]: handler('return args') })
  await using dev = startDev(workspace.root, 'say', '{"text":"hi"}', '--web', '--no-open')
  const web = await connect(/http:\S+/.exec(await dev.until('Watching'))[0])
  dev.save(HANDLER, handler("console.log('reloaded', args.text)", 'return 1'))
  await dev.until('Loaded @scratch/say.')
  const { sessionId } = await web.api('session.create', { cwd: workspace.root })
  await web.api('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text: 'Go.' }] })
  expect(await dev.until('reloaded hi')).not.toContain('dsh web is at')
})

test('try and the tests show the line that threw and the logs, and the model gets only the message', async () => {
  writeFiles(workspace.root, { [HANDLER]: THROWING })
  const tried = await workspace.kit('try', 'say', '{"text":"hi"}')
  expect(tried).toMatchObject({ exitCode: 1, stdout: 'Error: no good\n' })
  expect(tried.stderr).toContain('got hi\n')
  expect(tried.stderr).toMatch(/handler.ts:5:\d+\)\n\s+5 \| if \(args.text\) throw/)

  writeFiles(workspace.root, { [SPEC]: `${spec}examples:\n  - arguments: { text: ho }\n` })
  await workspace.kit('generate', 'sync')
  const { stdout, stderr } = await workspace.kit('test', '--host', '0.1.0-rc.8')
  expect(stdout + stderr).toContain('got ho')
  expect(stdout + stderr).toMatch(/packages.say.src.handler.ts:5:/)
})
