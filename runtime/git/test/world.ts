import { chmodSync } from 'node:fs'
import { join, sep } from 'node:path'
import { Pipeline, TestRepository, tempFolder, writeFiles } from '@dsh-kit/runtime/testing'
import { onTestFinished, vi } from 'vitest'
import * as bundle from '../../../packages/git/lib/index.js'

/** A repository with one commit, and the built bundle in the real pipeline, until the test ends. */
export async function world({
  files = { 'a.txt': 'one\n' },
  config = {},
  parent,
  workspace = 'repo',
  ...options
} = {}) {
  const folder = tempFolder({ 'global.gitconfig': '', 'system.gitconfig': '' }, parent)
  const at = (...path) => join(folder.path, ...path)
  vi.stubEnv('GIT_CONFIG_GLOBAL', at('global.gitconfig'))
  vi.stubEnv('GIT_CONFIG_SYSTEM', at('system.gitconfig'))
  const repo = TestRepository.create(at('repo'))
  if (files) repo.commit('First', files)
  const pipeline = await Pipeline.start({ workspace: at(workspace), ...options })
  await pipeline.load(bundle, config)
  onTestFinished(async () => {
    await pipeline[Symbol.asyncDispose]()
    folder[Symbol.dispose]()
    vi.unstubAllEnvs()
  })

  const call = (tool, args = {}, callOptions) => pipeline.call(`git_${tool}`, args, callOptions)
  const script = (path, body) => {
    writeFiles(folder.path, { [path]: `#!/bin/sh\n${body}\n` })
    chmodSync(at(path), 0o755)
    return portable(at(path))
  }
  return {
    at,
    repo,
    pipeline,
    call,
    script,
    hook: (name, body) => script(`repo/.git/hooks/${name}`, body),
    /** The value of a call that must succeed, with the model's text beside it. */
    async ok(tool, args, callOptions) {
      const { error, value, text } = await call(tool, args, callOptions)
      if (error) throw new Error(`git_${tool} failed: ${error}`)
      return Object.defineProperty({ ...value }, 'text', { value: text })
    },
    /** Gives the repository an upstream, and returns someone else's clone of it. */
    withRemote() {
      const origin = TestRepository.create(at('origin.git'), '--bare')
      repo.git('remote', 'add', 'origin', origin.path)
      repo.git('push', '--quiet', '--set-upstream', 'origin', 'main')
      return { origin, other: origin.clone(at('other')) }
    },
    /** Commits on a new branch, and comes back. */
    branch(name, changes) {
      repo.git('checkout', '--quiet', '-b', name)
      const hash = repo.commit(`On ${name}`, changes)
      repo.git('checkout', '--quiet', '-')
      return hash
    },
  }
}

/** A path that sh and git's config files read as it is meant, on Windows too. */
export const portable = (path) => path.replaceAll(sep, '/')

/** Leaves a merge open, with a.txt in conflict. */
export function startConflict({ repo, branch }) {
  branch('side', { 'a.txt': 'theirs\n' })
  repo.commit('Ours', { 'a.txt': 'ours\n' })
  try {
    repo.git('merge', 'side')
  } catch (error) {
    if (!error.stdout.includes('CONFLICT')) throw error
  }
}

export { manyFiles, numbered } from './files.ts'
