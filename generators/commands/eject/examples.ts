import { shellWord } from '../../../runtime/core/shell-word.ts'
import { SANDBOX_DEFAULTS, type SandboxConfig } from '../../../runtime/sandbox/config.ts'
import type { ToolRecord } from '../../../runtime/store/index.ts'
import { KitError } from '../../kit-error.ts'
import type { Interview } from '../ask.ts'
import type { Source } from './choose.ts'
import { ChosenFiles } from './chosen-files.ts'
import { type Example, plannedExample, recordExample } from './example.ts'

export interface ExampleRequest {
  readonly tool: ToolRecord
  readonly source: Source
  readonly budgets?: Partial<SandboxConfig>
  /** The values of `--example` and of `--example-file`. */
  readonly calls: readonly string[]
  readonly fileChoices: readonly string[]
  readonly isDryRun: boolean
  readonly interview: Interview
  scan(texts: Record<string, unknown>): Promise<void>
}

/** The examples of an ejected tool. Each file is scanned before any code can read it. */
export async function examplesFor(request: ExampleRequest): Promise<Example[]> {
  const { tool, source, calls, interview, scan } = request
  const chosen = new ChosenFiles(source.workspace)
  async function choose(choices: readonly string[]): Promise<void> {
    for (const choice of choices) chosen.add(choice)
    await scan(Object.fromEntries(chosen.paths.map((path) => [`example's file ${path}`, chosen.textOf(path)])))
  }
  async function offer(path: string): Promise<boolean> {
    const flag = `example-file ${shellWord(path)}`
    const message = `${tool.name} uses ${path}. Publish its content with the package, as a part of the example?`
    const isChosen = (await interview.ask([{ flag, type: 'switch', message }]))[flag] === true
    if (isChosen) await choose([path])
    return isChosen
  }

  await choose(request.fileChoices)
  const planned = calls.map((json) => plannedExample(tool, json))
  await scan({ example: planned })
  if (request.isDryRun) {
    console.log('A dry run runs no code, so the examples have no result yet.')
    return planned
  }

  const recording = { tool, source, budgets: { ...SANDBOX_DEFAULTS, ...request.budgets }, chosen, offer }
  const examples: Example[] = []
  for (const json of calls) examples.push(await recordExample(json, recording))
  await scan({ example: examples.map(({ result }) => result) })
  const unused = chosen.paths.find((path) => !examples.some(({ files = {} }) => Object.hasOwn(files, path)))
  if (unused) throw new KitError(`No example uses ${unused}, so nothing was written. Remove its --example-file.`)
  if (chosen.paths.length > 0) console.log(`The examples publish these files: ${chosen.paths.join(', ')}`)
  return examples
}
