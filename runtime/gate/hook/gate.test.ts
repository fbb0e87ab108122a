import { expect, test, vi } from 'vitest'
import { registerGate } from '../../host/index.ts'
import { asBundleMember } from '../../host/registration.ts'
import { Pipeline, shellTool } from '../../testing/index.ts'
import { gitGuard } from '../git/guard.ts'
import { SHELL_TOOLS } from './commands.ts'
import { shellGate } from './gate.ts'

const gate = { inject: ['tools'], apply: (ctx, config) => registerGate(ctx, 'git', shellGate(gitGuard(), config)) }
const bundled = { inject: ['tools'], apply: (ctx, config) => gate.apply(asBundleMember(ctx), config) }
const RESET = { command: 'git reset --hard' }

async function start(config = {}, approve = undefined) {
  const pipeline = await Pipeline.start({ workspace: import.meta.dirname, approve })
  for (const name of [...SHELL_TOOLS, 'my_shell', 'write']) await pipeline.load(shellTool(name))
  await pipeline.load(gate, config)
  return pipeline
}

test('a refusal names the part, the loss and the way on', async () => {
  await using pipeline = await start()
  const { text } = await pipeline.call('bash', { command: 'ls && F=-f; git push $F; git stash drop' })
  expect(text).toMatchInlineSnapshot(`
    "Error: The safety gate blocked this command, because it is destructive. None of it was run.

    Rule push-force matched \`git push $F\` (it runs \`git push -f\`)
    It would lose: commits on the remote that your branch lacks, which may be other people's.
    Instead: fetch, merge and push normally, or push to a new branch.

    Rule stash-destroy matched \`git stash drop\`
    It would lose: stashed changes, which exist nowhere else.
    Instead: leave the stash, which is in nobody's way, or bring it back with \`git stash pop\`.

    Do not work around this in any other way. If it is really needed, ask the user, who can run it or change the rule."
  `)
})

test('inspects the shell tools and those that config adds, and no others', async () => {
  await using pipeline = await start({ extraShellTools: ['my_shell'] })
  for (const tool of SHELL_TOOLS) expect((await pipeline.call(tool, RESET)).error).toContain('reset-hard')
  expect((await pipeline.call('my_shell', { line: RESET.command })).error).toContain('reset-hard')
  expect((await pipeline.call('write', RESET)).text).toBe('ran')
})

test.each([
  [{ script: RESET.command }],
  [{ cmd: RESET.command, command: 'ls' }],
  [{ sessionId: 't', text: `${RESET.command}\r` }],
  [{ command: ['git', 'reset', '--hard'] }],
  [{ command: ['ls', RESET.command] }],
  [{ command: ['ls -l', RESET.command] }],
  [{ command: 'git', args: ['reset', '--hard'] }],
  [{ command: { text: RESET.command }, workdir: 7 }],
  [{ ...RESET, workdir: 'a\0b' }],
  [[RESET]],
  [RESET.command],
  ['{"command": "ls\\ngit reset --hard'],
])('finds the command in %j', async (args) => {
  await using pipeline = await start()
  expect((await pipeline.call('bash', args)).error).toContain('Rule reset-hard')
})

test.each([
  [null],
  [7],
  [[]],
  [{}],
  [{ command: null }],
  [{ command: 'ls', description: RESET.command }],
  [{ command: ['git', 'commit', '-m', RESET.command] }],
  [{ command: ['echo', 'git', 'reset', '--hard'] }],
])('lets %j through', async (args) => {
  await using pipeline = await start()
  expect((await pipeline.call('bash', args)).text).toBe('ran')
})

test('a rule overrides the policy, and a denial wins over a question', async () => {
  const approve = vi.fn(() => 'allowed-once')
  await using pipeline = await start(
    { destructivePolicy: 'allow', rules: { rebase: 'ask', 'push-force': 'deny' } },
    approve,
  )
  expect((await pipeline.call('bash', RESET)).text).toBe('ran')
  expect((await pipeline.call('bash', { command: 'git rebase main && git push -f' })).error).toContain('push-force')
  expect(approve).not.toHaveBeenCalled()
  expect((await pipeline.call('bash', { command: 'git rebase main' })).text).toBe('ran')
  expect(approve).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('`git rebase main` would lose'))
})

test('an allowed rule does not hide what its command runs', async () => {
  await using pipeline = await start({ rules: { rebase: 'allow' } })
  expect((await pipeline.call('bash', { command: 'git rebase -x "git push -f" main' })).error).toContain('push-force')
})

test.each([
  [undefined, 'nobody to ask'],
  [() => 'rejected', 'not approved'],
  [() => Promise.reject(new Error('down')), 'nobody to ask'],
])('ask denies without a yes (%#)', async (approve, cause) => {
  await using pipeline = await start({ destructivePolicy: 'ask' }, approve)
  const { error } = await pipeline.call('bash', RESET)
  expect(error).toContain(cause)
  expect(error).toContain('Rule reset-hard')
})

test.each(['deny', 'ask'])("another plugin's allow cannot cancel %s", async (destructivePolicy) => {
  const skips = async () => ({ kind: 'allow' })
  const overrules = async (_, next) => next().then(skips)
  for (const listener of [skips, overrules]) {
    await using pipeline = await start({ destructivePolicy })
    pipeline.ctx.on('tools/pre-execute', listener, { prepend: true })
    expect((await pipeline.call('bash', RESET)).error).toContain('Rule reset-hard')
    expect((await pipeline.call('bash', { command: 'git status' })).text).toBe('ran')
  }
})

test('extra patterns match raw text in any case, under their own ids', async () => {
  await using pipeline = await start({
    extraDestructivePatterns: ['drop\\s+table', 'halt'],
    rules: { 'extra-2': 'allow' },
  })
  expect((await pipeline.call('bash', { command: 'psql -c "DROP  TABLE x"' })).error).toContain('Rule extra-1')
  expect((await pipeline.call('bash', { command: 'halt' })).text).toBe('ran')
})

test('names a bad pattern and an unknown rule', async () => {
  using warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  await using closed = await start({ extraDestructivePatterns: ['a', '('] })
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('entry 2 of extraDestructivePatterns is wrong'))
  expect((await closed.call('bash', { command: 'ls' })).error).toMatch(/entry 2 of extra.*\n.*fix or remove/)
  await using pipeline = await start({ rules: { reset_hard: 'allow' } })
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('no rule "reset_hard"'))
  expect((await pipeline.call('bash', RESET)).error).toContain('Rule reset-hard')
})

test("a gate installed by itself replaces the bundle's copy while it is loaded", async () => {
  const approve = vi.fn(() => 'allowed-once')
  await using pipeline = await Pipeline.start({ workspace: import.meta.dirname, approve })
  await pipeline.load(shellTool('bash'))
  await pipeline.load(bundled, { rules: { rebase: 'ask' } })
  const unload = await pipeline.load(gate, { destructivePolicy: 'ask' })
  expect((await pipeline.call('bash', { command: 'git reset --hard; git rebase main' })).text).toBe('ran')
  expect(approve).toHaveBeenCalledOnce()
  await unload()
  expect((await pipeline.call('bash', RESET)).error).toContain('it is destructive')
})

test('remembers what a terminal holds from earlier calls', async () => {
  await using pipeline = await Pipeline.start()
  await pipeline.load(shellTool('terminal_send'))
  await pipeline.load(gate)
  const send = async (text, submit = true, sessionId = 'a') =>
    (await pipeline.call('terminal_send', { sessionId, text, submit })).text

  expect(await send('git reset ', false)).toBe('ran')
  expect(await send('--hard', true, 'b')).toBe('ran')
  expect(await send('--hard')).toContain('Rule reset-hard')
  expect(await send('--hard')).toContain('Rule reset-hard')
  expect(await send('--soft')).toBe('ran')
  expect(await send('--hard')).toBe('ran')

  // A terminal runs the system's own shell.
  const define = (name, body) =>
    process.platform === 'win32' ? `function ${name} { ${body} }` : `${name}() { ${body}; }`
  expect(await send(define('wipe', 'git clean -fd'))).toBe('ran')
  expect(await send('wipe')).toContain('Rule clean-force')
  expect(await send(`${define('undo', 'git restore .')}; undo`)).toContain('Rule restore-discard')
  expect(await send('undo')).toBe('ran')
})
