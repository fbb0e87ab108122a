import { join } from 'node:path'
import { TestRepository } from '../../../../runtime/testing/index.ts'
import { fileName } from './cases.ts'

export interface Shape {
  readonly files: number
  readonly commits: number
  /** Adds a last commit that gives every file this many new lines. */
  readonly rewrite?: { readonly lines: number }
}

function linesOf(count: number, label: string): string {
  return Array.from({ length: count }, (_, line) => `${label}: line ${line} of a file that is made up\n`).join('')
}

/** One commit on main, in the format of git fast-import. */
function commitText(number: number, files: readonly (readonly [string, string])[]): string {
  const data = (text: string): string => `data ${text.length}\n${text}\n`
  const changes = files.map(([path, content]) => `M 100644 inline ${path}\n${data(content)}`).join('')
  const committer = `committer Ada <ada@example.com> ${1_600_000_000 + number * 60} +0000`
  return `commit refs/heads/main\n${committer}\n${data(`Change ${number}`)}${changes}`
}

/** A checkout of main with an upstream that has the same commits. Each commit after the first changes one file. */
function madeUpRepository(folder: string, { files, commits, rewrite }: Shape): void {
  const repository = TestRepository.create(join(folder, 'work'))
  const first = Array.from({ length: files }, (_, index) => [fileName(index), linesOf(10, `file ${index}`)] as const)
  const later = Array.from({ length: commits - 1 }, (_, number) => {
    const index = (number * 7919) % files
    return commitText(number + 1, [[fileName(index), `${linesOf(10, `file ${index}`)}change ${number}\n`]])
  })
  if (rewrite)
    later.push(
      commitText(
        commits,
        first.map(([path], index) => [path, linesOf(rewrite.lines, `new text ${index}`)]),
      ),
    )
  repository.feed(commitText(0, first) + later.join(''), 'fast-import', '--quiet')
  repository.git('reset', '--hard', '--quiet')
  // As in most checkouts, there are ignored files: one that a snapshot saves, and a folder that is too large for that.
  const dependencies = Array.from({ length: 300 }, (_, index) => [`node_modules/${index % 30}/${index}.js`, ''])
  repository.write({
    '.git/info/exclude': '.env\nnode_modules/\n',
    '.env': 'A=1\n',
    ...Object.fromEntries(dependencies),
  })
  repository.git('remote', 'add', 'origin', repository.clone(join(folder, 'origin.git'), '--bare').path)
  repository.git('push', '--quiet', '--set-upstream', 'origin', 'main')
}

const [, , folder = '', shape = ''] = process.argv
madeUpRepository(folder, JSON.parse(shape) as Shape)
