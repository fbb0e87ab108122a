import { ToolError } from '../core/errors.ts'
import { refuseInsideSubmodule } from './inside-submodule.ts'
import { lineChoice, withChosenLines } from './parse/chosen-lines.ts'
import { entryAt, literal } from './paths.ts'
import { invalidArgument } from './run/failure.ts'
import type { Git } from './run/git.ts'

const MAX_FILE_BYTES = 16 << 20
const WHOLE_FILE_PATCH = ['diff-files', '--patch', '--no-textconv', '--no-ext-diff', `--unified=${MAX_FILE_BYTES}`]
const STAGE_WHOLE = 'Leave out lines to stage all of it.'

/** Stages the changes at some lines of a file, byte for byte, and leaves the file as it is. */
export async function stageLines(
  git: Git,
  path: string,
  lines: string,
): Promise<{ insertions: number; deletions: number }> {
  const isChosen = lineChoice(lines)
  await refuseInsideSubmodule(git, path)
  const file = entryAt(git.root, path)
  if (!file?.isFile() || file.size > MAX_FILE_BYTES)
    throw invalidArgument(`lines needs a file of up to 16 MiB, and ${path} is not one.`, STAGE_WHOLE)
  await git.permit(['add', '--patch', path])
  const entryOf = async (): Promise<string[]> =>
    (await git.read(['ls-files', '--stage', '--', literal(path)])).split(/\s/, 3)
  let [mode, , stage] = await entryOf()
  if (!mode) {
    await git.write(['add', '--intent-to-add', '--', literal(path)])
    ;[mode, , stage] = await entryOf()
  }
  if (stage !== '0') throw new ToolError('GIT_CONFLICT', `${path} is in conflict.`, `Resolve it. ${STAGE_WHOLE}`)

  const chunks: Buffer[] = []
  await git.read([...WHOLE_FILE_PATCH, '--', literal(path)], { onStdout: (chunk) => chunks.push(chunk) })
  const patch = Buffer.concat(chunks).toString('latin1')
  if (/^(Binary files|deleted file mode) /m.test(patch))
    throw invalidArgument(`${path} is binary, or was a link, so its lines cannot be compared.`, STAGE_WHOLE)
  const { text, insertions, deletions } = withChosenLines(patch, isChosen)
  if (insertions + deletions === 0)
    throw invalidArgument(
      `${path} has no unstaged change at lines ${lines}.`,
      'git_diff with patch shows the changed lines.',
    )
  const blob = await git.write(['hash-object', '-w', '--stdin', '--no-filters'], { stdin: Buffer.from(text, 'latin1') })
  await git.write(['update-index', '--cacheinfo', `${mode},${blob.stdout.trim()},${path}`])
  return { insertions, deletions }
}
