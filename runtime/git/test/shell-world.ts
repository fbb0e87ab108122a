import { execFile } from 'node:child_process'
import { lstatSync, readFileSync, readdirSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { TestRepository } from '@dsh-kit/runtime/testing'
import { vi } from 'vitest'
import { world } from './world.ts'

/** Runs a command in bash, and gives all that it printed and its exit code. */
export function runBash(command, cwd) {
  return new Promise((resolve) => {
    const env = { ...process.env, GIT_EDITOR: 'true' }
    const child = execFile('bash', ['-c', command], { cwd, env }, (error, stdout, stderr) =>
      resolve(`${stdout}${stderr}[exit code: ${error?.code ?? 0}]`),
    )
    child.stdin.end()
  })
}

/** A plugin with one tool that answers in text. */
export const textTool = (name, execute) => ({
  inject: ['tools'],
  apply: (ctx) =>
    ctx.tools.register({
      name,
      description: 'For tests.',
      parameters: { type: 'object' },
      output: { schema: {}, render: (_, value) => [{ type: 'text', text: String(value) }] },
      execute,
    }),
})

/** `world` with a bash tool that really runs, and a DSH home of its own. */
export async function shellWorld(options) {
  const made = await world(options)
  const { at, pipeline, repo } = made
  vi.stubEnv('DSH_HOME', at('home'))
  vi.stubEnv('GIT_ALLOW_PROTOCOL', 'file')
  await pipeline.load(textTool('bash', ({ command }, exec) => runBash(command, exec.agent.session.header.cwd)))
  return {
    ...made,
    /** What the model reads after running a command. */
    bash: async (command) => (await pipeline.call('bash', { command, description: 'Test' })).text,
    /** Runs a command as the user would, past the gate. */
    user: (command) => runBash(command, repo.path),
  }
}

/** Every file's bytes and mode, the index, HEAD, local refs, stashes and any open operation. */
export function stateOf(root) {
  const repository = new TestRepository(root)
  const gitDir = repository.git('rev-parse', '--absolute-git-dir')
  return {
    files: Object.fromEntries(filesIn(Buffer.from(root), '')),
    index: repository.git('ls-files', '-v', '--stage'),
    status: repository
      .git('--no-optional-locks', 'status', '--porcelain=v2', '--branch')
      .replace(/# branch\.ab .*/, ''),
    refs: repository.git('for-each-ref', 'refs/heads', 'refs/tags'),
    stashes: repository.git('stash', 'list', '--format=%H %gs'),
    open: readdirSync(gitDir).filter((name) => /^(MERGE_HEAD|CHERRY_PICK_HEAD|REVERT_HEAD|rebase-\w+)$/.test(name)),
  }
}

function filesIn(folder, prefix) {
  return readdirSync(folder, 'buffer').flatMap((entry) => {
    const [path, name] = [Buffer.concat([folder, Buffer.from(join('/')), entry]), prefix + entry.toString('latin1')]
    const stats = lstatSync(path)
    if (name.endsWith('.git')) return []
    if (stats.isDirectory()) return filesIn(path, `${name}/`)
    if (stats.isSymbolicLink()) return [[name, `link to ${readlinkSync(path)}`]]
    return [[name, `${(stats.mode & 0o777).toString(8)} ${readFileSync(path, 'latin1')}`]]
  })
}

/** Deletes all that no ref or stash holds. */
export const PURGE =
  'git reflog expire --expire=now HEAD $(git rev-parse --symbolic-full-name --branches); git gc -q --prune=now'
