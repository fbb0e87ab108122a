import { execFileSync } from 'node:child_process'
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type FileMap, tempFolder, writeFiles } from '../harness/folder.ts'
import type { Outcome, Plugin } from '../harness/pipeline.ts'
import { type Example, runExample } from './example.ts'

/** The inputs of one example in the spec of a git tool. */
export interface GitExample extends Example {
  readonly commits?: readonly { readonly message: string; readonly files?: FileMap }[]
  readonly setup?: readonly (readonly string[])[]
}

/** In the repository's own config, so that it also holds for the tool under test, whatever the user's says. */
const SETTINGS = {
  'user.name': 'Ada',
  'user.email': 'ada@example.com',
  'commit.gpgSign': 'false',
  'tag.gpgSign': 'false',
  'gc.auto': '0',
}

const DATE = '2024-01-02T03:04:05+01:00'

/** A real repository, driven by git with its default settings and a fixed date. */
export class TestRepository {
  readonly path: string

  constructor(path: string) {
    this.path = path
  }

  /** Makes one on the branch main. `options` go to `git init`. */
  static create(path: string, ...options: string[]): TestRepository {
    mkdirSync(path, { recursive: true })
    const repository = new TestRepository(path)
    repository.git('init', '--quiet', '--initial-branch=main', ...options)
    return repository.#configured()
  }

  clone(path: string, ...options: string[]): TestRepository {
    this.git('clone', '--quiet', ...options, this.path, path)
    return new TestRepository(path).#configured()
  }

  /** Returns what git printed, without the last line break. */
  git(...args: string[]): string {
    return this.feed('', ...args)
  }

  feed(input: string | Uint8Array, ...args: string[]): string {
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))
    const env = {
      ...Object.fromEntries(inherited),
      // Git knows this name on Windows too, and refuses the one that Node has for it there.
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_AUTHOR_DATE: DATE,
      GIT_COMMITTER_DATE: DATE,
      LANGUAGE: 'en',
    }
    const options = { cwd: this.path, env, input, stdio: 'pipe', encoding: 'utf8', maxBuffer: Infinity } as const
    return execFileSync('git', args, options).replace(/\n$/, '')
  }

  write(files: FileMap): void {
    writeFiles(this.path, files)
  }

  read(path: string): string {
    return readFileSync(join(this.path, path), 'utf8')
  }

  /** Commits all changes, and these files even if they are ignored. Returns the hash. */
  commit(message: string, files: FileMap = {}): string {
    this.write(files)
    this.git('add', '--all')
    const names = Object.keys(files).join('\0')
    if (names)
      this.feed(names, '--literal-pathspecs', 'add', '--force', '--pathspec-from-file=-', '--pathspec-file-nul')
    this.feed(message, 'commit', '--quiet', '--allow-empty', '--allow-empty-message', '--file=-')
    return this.git('rev-parse', 'HEAD')
  }

  #configured(): this {
    const config = join(this.git('rev-parse', '--absolute-git-dir'), 'config')
    const sections = Object.entries(SETTINGS).map(([key, value]) => `[${key.replace('.', ']\n\t')} = ${value}\n`)
    appendFileSync(config, sections.join(''))
    return this
  }
}

/** Calls a git tool in a new repository that has an empty remote, origin. The value has `/repo` as its repoDir. */
export async function runGitExample(plugin: Plugin, tool: string, example: GitExample): Promise<Outcome> {
  const { commits = [], setup = [], files = {}, ...call } = example
  using origin = tempFolder()
  const outcome = await runExample(plugin, tool, call, (workspace) => {
    const repository = TestRepository.create(workspace)
    repository.git('remote', 'add', 'origin', TestRepository.create(origin.path, '--bare').path)
    for (const commit of commits) repository.commit(commit.message, commit.files)
    repository.write(files)
    for (const args of setup) repository.git(...args)
  })
  return outcome.value ? { ...outcome, value: { ...(outcome.value as object), repoDir: '/repo' } } : outcome
}
