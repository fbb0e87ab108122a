import { isDeepStrictEqual } from 'node:util'
import { checkedArguments, closedSchema, messageOf } from '../../../runtime/core/index.ts'
import { tempFolder } from '../../../runtime/harness/folder.ts'
import { type BodyRun, type SandboxConfig, failureText, runBody } from '../../../runtime/sandbox/index.ts'
import type { ToolRecord } from '../../../runtime/store/index.ts'
import { parseJson } from '../../files.ts'
import { KitError } from '../../kit-error.ts'
import type { Source } from './choose.ts'
import { StagedFiles } from './staged-files.ts'

/** An example is also a part of the README. */
const MAX_EXAMPLE_CHARS = 100_000

interface Example {
  readonly arguments: object
  readonly files?: Readonly<Record<string, string>>
  readonly result?: unknown
}

/** Runs the tool on copies of the files that it reads, and then again as its test will, to see that the result repeats. */
export async function recordExample(
  tool: ToolRecord,
  json: string,
  source: Source,
  budgets: SandboxConfig,
): Promise<Example> {
  const args = parseJson<object>(json, `--example ${json}`)
  const run: BodyRun = { ...tool, args: completed(tool, args, json), config: { ...budgets, dshHome: source.home } }
  using scratch = tempFolder()
  const staged = new StagedFiles({ ...run, workspace: source.workspace }, scratch.path)
  const result = await valueOf({
    ...run,
    workspace: scratch.path,
    beforeFileAccess: (service, path) => staged.stage(service, path),
  })
  const { files } = staged
  const paths = Object.keys(files)
  const example = { arguments: args, ...(paths.length > 0 && { files }) }
  if (JSON.stringify([example, result]).length > MAX_EXAMPLE_CHARS) {
    throw new KitError(
      `--example ${json} comes to over 100,000 characters with its files and result. Choose a smaller one.`,
    )
  }
  if (paths.length > 0) console.log(`The example publishes these files of the workspace: ${paths.join(', ')}`)

  using replay = tempFolder(files)
  if (isDeepStrictEqual(await valueOf({ ...run, workspace: replay.path }), result)) return { ...example, result }
  console.log(`--example ${json} gave two different results, so its test only checks that the call succeeds.`)
  return example
}

function completed({ name, parameters }: ToolRecord, args: object, json: string): object {
  try {
    return checkedArguments(closedSchema(parameters), args, () => json) as object
  } catch (cause) {
    throw new KitError(`${name} failed on --example ${json}, so nothing was written:\n${messageOf(cause)}`, { cause })
  }
}

async function valueOf(run: BodyRun): Promise<unknown> {
  const outcome = await runBody(run)
  if (outcome.ok) return outcome.value
  const failure = failureText(outcome.error, outcome.logs, run.config.maxResultChars)
  throw new KitError(`${run.name} failed on --example ${JSON.stringify(run.args)}, so nothing was written:\n${failure}`)
}
