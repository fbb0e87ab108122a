import { isDeepStrictEqual } from 'node:util'
import { checkedArguments, closedSchema, messageOf } from '../../../runtime/core/index.ts'
import { shellWord } from '../../../runtime/core/shell-word.ts'
import { type FileContent, tempFolder } from '../../../runtime/harness/folder.ts'
import {
  type BodyOutcome,
  type BodyRun,
  type SandboxConfig,
  failureText,
  runBody,
} from '../../../runtime/sandbox/index.ts'
import type { ToolRecord } from '../../../runtime/store/index.ts'
import { parseJson } from '../../files.ts'
import { KitError } from '../../kit-error.ts'
import type { Source } from './choose.ts'
import { type ChosenFiles, MAX_EXAMPLE_CHARS } from './chosen-files.ts'
import { ExampleFolder } from './example-folder.ts'

const NAMES_SHOWN = 10

export interface Example {
  readonly arguments: object
  readonly files?: Readonly<Record<string, FileContent>>
  readonly result?: unknown
}

export interface Recording {
  readonly tool: ToolRecord
  readonly source: Source
  readonly budgets: SandboxConfig
  readonly chosen: ChosenFiles
  /** Offers the user a file that the tool wants, and adds it to `chosen` if they agree. */
  offer(path: string): Promise<boolean>
}

/** An example with its arguments checked, and no code run. */
export function plannedExample(tool: ToolRecord, json: string): Example {
  const args = parseJson<object>(json, `--example ${json}`)
  completed(tool, args, json)
  return { arguments: args }
}

/** Runs the tool among the chosen files, and then again as its test will, to see that the result repeats. */
export async function recordExample(json: string, recording: Recording): Promise<Example> {
  const { tool, source, budgets, chosen } = recording
  const { name, code, scope, credentials, hosts } = tool
  const { arguments: args } = plannedExample(tool, json)
  const run: BodyRun = {
    name,
    code,
    scope,
    args: completed(tool, args, json),
    config: { ...budgets, dshHome: source.home },
    keys: { credentials, hosts },
    // Where the example's test will find them.
    credential: async (key) => process.env[key]?.trim() || undefined,
  }

  using folder = new ExampleFolder(source.workspace, chosen)
  const beforeFileAccess = async (service: string, path: string): Promise<void> => folder.beforeAccess(service, path)
  const outcome = await runBody({ ...run, workspace: folder.path, beforeFileAccess })
  if (folder.refused.size > 0) {
    for (const path of folder.refused) if (!(await recording.offer(path))) throw notChosen(name, [...folder.refused])
    return recordExample(json, recording)
  }
  if (folder.unlisted.size > 0) console.log(unlistedNote([...folder.unlisted]))

  const result = valueOf(outcome, run)
  const { files } = folder
  const example = { arguments: args, ...(Object.keys(files).length > 0 && { files }) }
  if (JSON.stringify([example, result]).length > MAX_EXAMPLE_CHARS) {
    throw new KitError(
      `--example ${json} comes to over 100,000 characters with its files and result. Choose a smaller one.`,
    )
  }
  if (credentials.length > 0) {
    const needs = `Its test needs ${credentials.join(' and ')} in the environment`
    console.log(`The result of --example ${json} may be private to your key, so it is left out. ${needs}.`)
    return example
  }

  using replay = tempFolder(files)
  const repeated = valueOf(await runBody({ ...run, workspace: replay.path }), run)
  if (isDeepStrictEqual(repeated, result)) return { ...example, result }
  console.log(`--example ${json} gave two different results, so its test only checks that the call succeeds.`)
  return example
}

function notChosen(tool: string, paths: string[]): KitError {
  const flags = paths.map((path) => `--example-file ${shellWord(path)}`).join(' ')
  return new KitError(
    `${tool} uses ${paths.join(', ')}, and the files of an example are published with the package. Nothing was written.\n` +
      `To publish that content, add: ${flags}\n` +
      `To publish a harmless file in its place, add: --example-file ${shellWord(`${paths[0]}=<other file>`)}`,
  )
}

function unlistedNote(paths: string[]): string {
  const more = paths.length > NAMES_SHOWN ? ` and ${paths.length - NAMES_SHOWN} more` : ''
  return `The example lists only files that you name with --example-file. It did not see: ${paths.slice(0, NAMES_SHOWN).join(', ')}${more}`
}

function completed({ name, parameters }: ToolRecord, args: object, json: string): object {
  try {
    return checkedArguments(closedSchema(parameters), args, () => json) as object
  } catch (cause) {
    throw new KitError(`${name} failed on --example ${json}, so nothing was written:\n${messageOf(cause)}`, { cause })
  }
}

function valueOf(outcome: BodyOutcome, run: BodyRun): unknown {
  if (outcome.ok) return outcome.value
  const failure = failureText(outcome.error, outcome.logs, run.config.maxResultChars)
  const names = run.keys?.credentials.join(', ')
  const hint = names ? `\nAn example takes ${names} from this shell's environment, not from dsh's store.` : ''
  throw new KitError(
    `${run.name} failed on --example ${JSON.stringify(run.args)}, so nothing was written:\n${failure}${hint}`,
  )
}
